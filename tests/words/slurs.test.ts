import { bundledCategories, bundledLexicon } from "../../lib/words/bundled";
import { containsSlur } from "../../lib/words/slurs";

test.each([
  ["alone", "faggot"],
  ["in capitals", "KIKE"],
  ["in the plural", "Spics"],
  ["among words", "the big wop here"],
  ["in camel case", "BigChinkEnergy"],
  ["inside a word, if it is unmistakable", "xxniggerxx"],
  ["with accents", "fággöt"],
  ["spaced out", "s p i c"],
  ["split in two", "ki ke"],
  ["with separators", "n.i_g-g.e*r"],
  ["with digits for letters", "n1gg3r"],
  ["with symbols for letters", "$p!c"],
  ["with digits after it", "retard99"],
  ["with punctuation after it", "coon!"],
  ["with digits for letters and after it", "r3tard99"],
  ["with 1 for l", "po1ack"],
  ["drawn out", "faaaag"],
  ["with invisible characters", "go\u200Bok"],
  ["in full-width letters", "ｋｉｋｅ"],
  ["with Cyrillic look-alikes", "сооn"],
  ["beside an innocent phrase", "Van Dyke is a dyke"],
  ["ending an innocent word", "thisnigger"],
])("a slur is found %s", (_, name) => {
  expect(containsSlur(name)).toBe(true);
});

test.each([
  ...["Scunthorpe", "Nigel", "Nigeria", "Niger", "Dick Van Dyke", "VanDyke", "raccoon", "spice"],
  ...["Pakistan", "Japan", "Jaap", "Fagan", "Montenegro", "Maine Coon", "Gypsy Rose", "Abo Bakr"],
  ...["Chin K.", "Yi D", "S. Pic", "Room F49", "Player 480", "José", "李明", "", "🙂"],
])('"%s" passes', (name) => {
  expect(containsSlur(name)).toBe(false);
});

test("no common word, and no word of a category, is taken for a slur", () => {
  const words = [bundledLexicon("common").words(), ...bundledCategories().map((c) => c.words)];
  expect(words.flat().filter(containsSlur)).toEqual([]);
});

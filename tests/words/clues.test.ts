import { join } from "node:path";
import { bundledCategories, bundledLexicon } from "../../lib/words/bundled";
import { anyWordOf, readFilter } from "../../tools/words/filters";
import { givesAway } from "../../tools/words/give-away";

const common = bundledLexicon("common");
const cluesOf = (words, clue) => words.flatMap((word) => (clue(word) ? [[word, clue(word)]] : []));
const commonClues = cluesOf(common.words(), common.clue);
const allClues = [
  ...commonClues,
  ...bundledCategories().flatMap(({ words, clue }) => cluesOf(words, clue)),
];

test("four in five common words have a clue", () => {
  expect(commonClues.length / common.words().length).toBeGreaterThan(0.8);
});

test.each([
  ["the commonest sense", "moon", /satellite of the Earth/],
  ["our own, where WordNet's is rare", "chess", /board game/],
  ["a category's, where it has the word", "tiger", /^animals: .*stripes/],
  ["the noun's, for a plural", "doors", /barrier.* \(plural\)$/],
  ["the verb's, for a past tense", "borrowed", /temporarily \(past\)$/],
  ["the verb's, for an irregular form", "fell", /drop.* \(past\)$/],
  ["its own, for a form that is a word in its own right", "meeting", /gathering$/],
])("a clue is %s", (_, word, expected) => {
  expect(common.clue(word)).toMatch(expected);
});

test("the larger lists have the clues of common words, and no others", () => {
  const { clue } = bundledLexicon("standard");
  expect(clue("moon")).toBe(common.clue("moon"));
  expect(["alveolar", "not a word"].map(clue)).toEqual([undefined, undefined]);
});

test("no clue holds its word, or a word that begins with its stem", () => {
  const telling = allClues.filter(([word, clue]) => {
    const stem = word.replace(/(?<=.{4})(?:ing|ed|es|s|er|ly)$/, "");
    const text = clue.toLowerCase();
    return text.includes(word) || text.split(/[^a-z]+/).some((other) => other.startsWith(stem));
  });
  expect(telling).toEqual([]);
});

test("every clue is short and fit for a classroom", () => {
  const { isBarred } = readFilter(join(__dirname, "../../words"), "common");
  expect(allClues.filter(([, clue]) => clue.length > 100)).toEqual([]);
  expect(allClues.filter(([, clue]) => anyWordOf(clue.toLowerCase(), isBarred))).toEqual([]);
});

test.each([
  ["snow", "what a Snowman is made of", true],
  ["running", "to run fast", true],
  ["baker", "one who bakes", true],
  ["happiness", "being happy", true],
  ["unkind", "not kind", true],
  ["explosion", "when things explode", true],
  ["polar bear", "it bears the cold", true],
  ["cat", "a pet that purrs", false],
  ["theme", "the subject", false],
])('whether "%s" is given away by "%s": %s', (word, clue, expected) => {
  expect(givesAway(clue, word)).toBe(expected);
});

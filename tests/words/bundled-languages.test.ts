import { join } from "node:path";
import { withLongWord } from "../../lib/boggle/long-word";
import { seededRandom } from "../../lib/core/random";
import articles from "../../lib/words/articles.json";
import { bundledCategories, bundledLanguages, bundledLexicon } from "../../lib/words/bundled";
import { flagsOf } from "../../lib/words/flags";
import { hasBarredWord } from "../../lib/words/name-filter";
import { readFlags } from "../../tools/words/filters";
import { readArticles } from "../../tools/words/recipe";

const root = join(__dirname, "../../words");
const LANGUAGES = {
  es: { familiar: "sol mesa árboles niños comíamos", absent: "madrid arbol gilipollas" },
  fr: { familiar: "cœur nœuds écoles mangeaient", absent: "marseille ecole connard" },
  de: { familiar: "schon schön häuser fußball geburtstage", absent: "münchen jürgen arschloch" },
  nl: { familiar: "ijs fietsen huizen ideeën", absent: "utrecht ĳs klootzak" },
};

test("there are five languages", () => {
  expect(bundledLanguages()).toEqual(["en", "de", "es", "fr", "nl"]);
});

describe.each(Object.entries(LANGUAGES))("%s", (language, { familiar, absent }) => {
  const [common, standard] = ["common", "standard"].map((role) =>
    bundledLexicon(`${language}-${role}`),
  );
  const has = (word) => standard.dictionary().contains(word);

  test("standard has forms with their accents, which are not rare, and no town or obscenity", () => {
    expect(familiar.split(" ").filter((word) => !has(word) || standard.isRare(word))).toEqual([]);
    expect(absent.split(" ").filter(has)).toEqual([]);
    expect(standard.dictionary().size()).toBeGreaterThan(150_000);
  });

  test("common has 3,000 words of standard, none crude and many known to a child", () => {
    expect(common.words().length).toBeGreaterThanOrEqual(3_000);
    expect(common.words().filter((word) => !has(word) || common.isCrude(word))).toEqual([]);
    expect(common.words().filter((word) => common.familiarity(word) === 1).length).toBeGreaterThan(
      1_000,
    );
  });

  test("a word is looked up alike before and after the list is read whole", () => {
    jest.isolateModules(() => {
      const list = require("../../lib/words/bundled").bundledLexicon(`${language}-standard`);
      const all = standard.words();
      const words = [all[0], all.at(-1), ...familiar.split(" "), ...absent.split(" ")];
      expect(words.map(list.familiarity)).toEqual(words.map(standard.familiarity));
    });
  });

  test("a board's long word is a common one, if one is as short", () => {
    const plant = (longWord) =>
      withLongWord({ longWord, minLength: 3 }, standard, seededRandom(1)).include[0];
    expect(common.words()).toContain(plant(8));
    expect([plant(8).length, plant(12).length]).toEqual([8, 12]);
  });

  test("there are eight categories of 40 words, each with a clue", () => {
    const categories = bundledCategories(language);
    expect(categories.length).toBeGreaterThanOrEqual(8);
    for (const { words, clue } of categories) {
      expect(words.length).toBeGreaterThanOrEqual(40);
      expect(words.filter((word) => !clue(word))).toEqual([]);
    }
  });

  test("its obscenities are flagged in any of its regions, and refused in names", () => {
    const obscenity = absent.split(" ").at(-1);
    expect([flagsOf(`${language}-CH`).isCrude(obscenity), hasBarredWord(obscenity)]).toEqual([
      true,
      true,
    ]);
    expect(flagsOf("sv").isCrude(obscenity)).toBe(false);
  });

  test("the table of articles is as its recipe says", () => {
    expect(articles[language]).toBe(readArticles({ root, language }).join(" "));
  });
});

test("a German noun is shown with its capital", () => {
  for (const id of ["de-common", "de-standard"]) {
    const spellings = ["hund", "laufen"].map((word) => bundledLexicon(id).entry(word).spelling);
    expect(spellings).toEqual(["Hund", undefined]);
  }
});

test.each([
  ["es", "homosexual bisexuales lesbiana gay", "sexual"],
  ["fr", "homosexuelle bisexuels lesbienne gay", "sexuel"],
  ["de", "homosexuell lesbisch juden judentum", "judenfrage"],
  ["nl", "homoseksueel lesbisch joden", "seksueel"],
])(
  "in %s a neutral word for people is not crude, though one like it is",
  (language, neutral, crude) => {
    const { isCrude } = readFlags({ root, language });
    expect([...neutral.split(" "), crude].filter(isCrude)).toEqual([crude]);
  },
);

test("a name that looks like another language's obscenity passes", () => {
  const names = ["Jodi", "Mose", "Chie", "Reet", "Gogol", "Con", "Pedro", "Koch"];
  expect(names.filter(hasBarredWord)).toEqual([]);
});

import { join } from "node:path";
import { bundledCategories, bundledLexicon } from "../../lib/words/bundled";
import { givesAway } from "../../tools/words/english/give-away";
import { anyWordOf, readFilter } from "../../tools/words/filters";
import { readEntries, textFilesIn } from "../../tools/words/source-files";

const common = bundledLexicon("common");
const cluesOf = (words, clue) => words.flatMap((word) => (clue(word) ? [[word, clue(word)]] : []));
const commonClues = cluesOf(common.words(), common.clue);
const allClues = [
  ...commonClues,
  ...bundledCategories().flatMap(({ words, clue }) => cluesOf(words, clue)),
];

test("every word that Hangman draws from common has a clue that was written for it", () => {
  const folder = join(__dirname, "../../words/en/clues");
  const written = textFilesIn(folder).flatMap(({ path }) => readEntries(path));
  const drawn = common.words().filter(common.isBaseForm);
  expect(drawn.length).toBeGreaterThan(6_000);
  expect(drawn.filter((word) => !common.clue(word))).toEqual([]);
  expect(written.filter(({ word, note }) => !note || common.clue(word) !== note)).toEqual([]);
});

test.each([
  ["a plural", "doors", "door", "plural"],
  ["a past tense", "borrowed", "borrow", "past"],
  ["an irregular form", "fell", "fall", "past"],
])("%s has its base word's clue, and a label", (_, form, base, label) => {
  expect(common.clue(form)).toBe(`${common.clue(base)} (${label})`);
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
  const { isBarred } = readFilter(
    { root: join(__dirname, "../../words"), language: "en" },
    "common",
  );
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

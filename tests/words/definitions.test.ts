import { seededRandom } from "../../lib/core/random";
import { BoggleBoard, solveBoard } from "../../lib/index";
import { bundledLexicon } from "../../lib/words/bundled";
import { compileTable, textIn } from "../../lib/words/text-table";

const { definition, dictionary, isCrude, words } = bundledLexicon("standard");

test.each([
  ["pears", "plural of pear"],
  ["geese", "plural of goose"],
  ["oogonia", "plural of oogonium"],
  ["kneaded", "past of knead"],
  ["swam", "past of swim"],
  ["hoping", "form of hope"],
  ["hopping", "form of hop"],
  ["bigger", "comparative of big"],
])('"%s" is the %s', (form, lead) => {
  expect(definition(form)).toBe(`${lead}: ${definition(lead.split(" ").at(-1))}`);
});

test.each(["building", "seed", "the", "gay"])('"%s" has a definition of its own', (word) => {
  expect(definition(word)).toMatch(/^[^:]{10,}$/);
});

test("nine in ten of the words on a board have one", () => {
  const random = seededRandom(1);
  const found = Array.from({ length: 200 }, () => new BoggleBoard(4, { random }))
    .flatMap((board) => solveBoard(board, dictionary()).words.map(({ word }) => word))
    .filter((word) => !isCrude(word));
  expect(found.filter(definition).length / found.length).toBeGreaterThan(0.9);
});

test("a crude word has none, and none holds a crude word", () => {
  const texts = words().flatMap((word) =>
    definition(word) ? [`${word} ${definition(word)}`] : [],
  );
  expect(texts.filter((text) => isCrude(text.toLowerCase()))).toEqual([]);
});

test("a table finds each of its words, and no others", () => {
  const texts = new Map(
    ["a", "ab", "a b", "b", "é", "z", "😀", "ﬁ"].map((word) => [word, `${word}\t!`]),
  );
  const table = compileTable(texts);
  expect([...texts.keys()].map((word) => textIn(table, word))).toEqual([...texts.values()]);
  expect(["", "aa", "a\ta", "zz"].filter((word) => textIn(table, word))).toEqual([]);
  expect(textIn(compileTable(new Map()), "a")).toBeUndefined();
});

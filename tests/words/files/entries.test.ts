import fc from "fast-check";
import {
  addEntries,
  entriesFromJson,
  MAX_CLUE_LENGTH,
  subtractEntries,
} from "../../../lib/words/entries";

test("JSON words are normalised, distinct and sorted, and never taken apart", () => {
  const { entries, report } = entriesFromJson(
    ["Zoo", " a - b ", { word: "ZOO", clue: " one\r\ntwo\0 " }, "O’Clock", "=1+1"],
    "en",
  );
  expect(entries).toEqual([
    { word: "=1+1" },
    { word: "a - b" },
    { word: "o'clock", spelling: "O'Clock" },
    { word: "zoo", spelling: "Zoo", clue: "one\ntwo" },
  ]);
  expect(report).toMatchObject({ format: "json", repeats: 1, warningCount: 0 });
});

test("what cannot be a word is left out, and reported by its position", () => {
  const { entries, report } = entriesFromJson(["cat", " ", "a\0", "\uD800", "a".repeat(101)], "en");
  expect(entries).toEqual([{ word: "cat" }]);
  expect(report.warnings.map(({ line }) => line)).toEqual([2, 3, 4, 5]);
});

test("a long clue is cut between characters, and a second clue is reported", () => {
  const { entries, report } = entriesFromJson(
    [
      { word: "cat", clue: "😀".repeat(MAX_CLUE_LENGTH) },
      { word: "cat", clue: "a pet" },
    ],
    "en",
  );
  expect(entries).toEqual([{ word: "cat", clue: `${"😀".repeat(MAX_CLUE_LENGTH / 2 - 1)}…` }]);
  expect(report.warningCount).toBe(2);
});

test("a joiner stays only where it is spelling", () => {
  expect(entriesFromJson(["ca\u200Ct", "می\u200Cروم"], "fa").entries).toEqual([
    { word: "cat" },
    { word: "می\u200Cروم" },
  ]);
});

const list = fc
  .array(
    fc.record({ word: fc.stringMatching(/^[a-c]{1,2}$/), clue: fc.constantFrom("", "x", "y") }),
  )
  .map((words) => entriesFromJson(words, "en").entries);

test("adding keeps every word; a new clue replaces an old one, and no clue keeps it", () => {
  fc.assert(
    fc.property(list, list, (old, more) => {
      expect(addEntries(old, more)).toEqual(entriesFromJson([...more, ...old], "en").entries);
    }),
  );
});

test("subtracting goes by the word alone", () => {
  const pets = [{ word: "cat", clue: "purrs" }, { word: "dog" }];
  expect(subtractEntries(pets, [{ word: "cat" }, { word: "emu" }])).toEqual([{ word: "dog" }]);
});

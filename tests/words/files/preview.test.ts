import * as v from "valibot";
import { previewJson } from "../../../lib/words/entries";
import { listPreviewSchema, MAX_PREVIEW_ROWS } from "../../../lib/words/files/report";
import { outline, preview, read, refusal } from "./support";

const reason = expect.any(String);

test("a preview has the entries in the file's order, what was left out, and the columns", () => {
  const file = "Pets\nWord,Clue,Example\nZebra (n),striped,I saw one\n42,,\ncat,a pet,\ncat,purrs,";
  expect(v.parse(listPreviewSchema, preview(file))).toEqual({
    entries: [
      { line: 3, word: "zebra", spelling: "Zebra", clue: "striped" },
      { line: 5, word: "cat", clue: "a pet" },
    ],
    leftOut: [
      { line: 1, kind: "row", text: "Pets", reason },
      { line: 2, kind: "column", text: "Example", reason },
      { line: 3, kind: "note", text: "(n)", reason },
      { line: 4, kind: "row", text: "42", reason },
      { line: 6, kind: "repeat", text: "cat", reason },
      { line: 6, kind: "clue", text: "purrs", reason },
    ],
    size: 2,
    truncated: false,
    columns: [
      {
        number: 1,
        heading: "Word",
        samples: ["Zebra (n)", "42", "cat"],
        use: "word",
        choice: "Word",
      },
      {
        number: 2,
        heading: "Clue",
        samples: ["striped", "a pet", "purrs"],
        use: "clue",
        choice: "Clue",
      },
      { number: 3, heading: "Example", samples: ["I saw one"], use: null, choice: "Example" },
    ],
    report: read(file).report,
  });
});

test("a long file is cut, and its size is still the whole list's", () => {
  const lines = (count) => Array.from({ length: count }, (_, at) => `w${at}x`).join("\n");
  expect(preview(lines(MAX_PREVIEW_ROWS)).truncated).toBe(false);
  const { entries, size, truncated } = preview(lines(MAX_PREVIEW_ROWS + 1));
  expect([entries.length, size, truncated]).toEqual([MAX_PREVIEW_ROWS, MAX_PREVIEW_ROWS + 1, true]);
  expect(preview(`cat\n${"?\n".repeat(MAX_PREVIEW_ROWS + 1)}`).truncated).toBe(true);
});

test.each([
  ["cat, dog, emu\nfox, gnu, hen", "column", "cat | dog | emu | fox | gnu | hen"],
  ["cat,gato,chat\ndog,perro,chien", "column", "cat=gato | dog=perro"],
  ["term,semester\ncat,feline", "column", "cat=feline"],
  ["a small pet,cat\na large bird,emu", "column", "cat=a small pet | emu=a large bird"],
  ["Tame,cat\n,dog\nWild,emu\n,fox", "column", "cat{Tame} | dog{Tame} | emu{Wild} | fox{Wild}"],
  ["a,b;c\nd,e;f", "separator", "a,b=c | d,e=f"],
  ["cat-a pet\nemu-a bird", "separator", "cat=a pet | emu=a bird"],
  ["cat dog emu fox", "separator", "cat | dog | emu | fox"],
])("a file with two readings gives the likelier and says so: %j", (file, field, entries) => {
  expect(refusal(() => read(file)).field).toBe(field);
  expect(outline(file).join(" | ")).toBe(entries);
  const { report, size } = preview(file);
  expect(report.doubts).toEqual([{ field, reason: expect.not.stringContaining("`") }]);
  expect(read(file, { guess: true })).toMatchObject({
    report,
    entries: { length: size },
  });
});

describe.each([
  "cat,gato\ndog,perro",
  "Word;Clue\ncat;gato\ndog;perro",
  "term,semester\ncat,gato\ndog,perro",
  "1.\tcat - gato\n2.\tdog - perro",
  "cat\n: gato\ndog\n: perro",
  "#separator:tab\n#guid column:1\nx1\tcat\tgato\nx2\tdog\tperro",
  "word,clue\r\ncat,gato\r\ndog,perro\r\n",
])("the columns of %j", (file) => {
  const choiceOf = (wanted) => preview(file).columns.find(({ use }) => use === wanted).choice;

  test("can be swapped, and choosing the clues as words swaps them too", () => {
    const column = choiceOf("clue");
    expect(outline(file, { column, clueColumn: choiceOf("word") })).toEqual([
      "gato=cat",
      "perro=dog",
    ]);
    expect(outline(file, { column })).toEqual(["gato=cat", "perro=dog"]);
  });

  test("are never dropped in silence", () => {
    const { entries, leftOut, columns, report } = preview(file, { clueColumn: "none" });
    expect(entries.map(({ clue }) => clue)).toEqual([undefined, undefined]);
    const dropped = { reason: expect.stringContaining(`Column ${columns.at(-1).number}`) };
    expect(leftOut).toContainEqual(expect.objectContaining({ ...dropped, kind: "column" }));
    expect(report.warnings).toContainEqual(expect.objectContaining(dropped));
  });
});

test("a file with no word is shown, so that another column can be picked", () => {
  expect(preview("1,cat\n2,dog", { column: "1" })).toMatchObject({
    size: 0,
    columns: { length: 2 },
  });
});

test("words in JSON are previewed in their own order", () => {
  expect(previewJson(["Zoo", "", "ant"], "en")).toMatchObject({
    entries: [
      { line: 1, word: "zoo", spelling: "Zoo" },
      { line: 3, word: "ant" },
    ],
    leftOut: [{ line: 2, kind: "row" }],
    size: 2,
  });
});

import fc from "fast-check";
import { addEntries, checkListSize, entriesFromJson } from "../../../lib/words/entries";
import { exportedBytes, makeListCsv } from "../../../lib/words/files/export";
import { labelOf } from "../../../lib/words/files/labels";
import { LIMITS } from "../../../lib/words/files/limits";
import { encode, read, refusal, xlsx } from "./support";

const listOf = (words, language = "en") => entriesFromJson(words, language).entries;

const AWKWARD = [
  ...["word", "clue", "=", "+", "-", "@", "'", '"', ",", ";", "|", "\t", "\n", "\r", " ", "1. "],
  ...[" - ", ": ", "/", "#", "<b>", "&amp;", "7", "é", "İ", "Σ", "猫", "😀", "\u0301", "\u200D"],
  ...["\uFEFF", "sep=", "#separator:", "[", "{", "*", "a", "B", "\u00A0", "\u2028", "Ã©", "\\"],
];
const awkwardText = (maxLength) =>
  fc.oneof(
    fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength }),
    fc.string({ unit: "binary", maxLength }),
  );

describe("an export", () => {
  test("reads back as the same list, whatever it holds", () => {
    const texts = fc.array(awkwardText(3), { maxLength: 3 });
    const entry = fc.record(
      { word: awkwardText(4), clue: awkwardText(6), also: texts, groups: texts },
      { requiredKeys: ["word"] },
    );
    fc.assert(
      fc.property(fc.array(entry), fc.constantFrom("en", "tr", "el", "lt"), (words, language) => {
        const entries = listOf(words, language);
        const csv = makeListCsv(entries);
        expect(read(csv, { language }).entries).toEqual(entries);
        expect(exportedBytes(entries)).toBe(Buffer.byteLength(csv));
      }),
      { numRuns: 1000 },
    );
  });

  test("keeps each group's sense of a word, however the list was added to", () => {
    const row = fc.record({
      word: fc.constantFrom("Essen", "essen", "ESSEN", "tor"),
      clue: fc.constantFrom("", "meal", "to eat"),
      also: fc.subarray(["x", "y"]),
      groups: fc.shuffledSubarray(["A", "B", "C", "D"], { maxLength: 2 }),
    });
    fc.assert(
      fc.property(fc.array(row), fc.array(row), (rows, more) => {
        const entries = addEntries(listOf(rows), listOf(more));
        for (const { groups = [] } of entries) expect(groups).toEqual([...new Set(groups)]);
        expect(read(makeListCsv(entries)).entries).toEqual(entries);
        expect(listOf(entries)).toEqual(entries);
      }),
      { numRuns: 500 },
    );
  });

  test.each([
    [[]],
    [["word"]],
    [[{ word: "word", clue: "clue" }]],
    [["#x", "1. a", "42", "a - b"]],
  ])("of %j reads back, also without its BOM", (words) => {
    expect(read(makeListCsv(listOf(words)).slice(1)).entries).toEqual(listOf(words));
  });

  test("has capitals, and columns for alternatives and groups only when they are used", () => {
    const csvOf = (words) => makeListCsv(listOf(words, "de")).slice(1);
    expect(csvOf(["Straße"])).toBe("word,clue\r\nStraße,\r\n");
    expect(csvOf([{ word: "Tür", groups: ["A", "B"] }])).toBe(
      'word,clue,groups\r\nTür,,"A\nB"\r\n',
    );
    expect(csvOf([{ word: "grey", also: ["gray"] }])).toBe("word,clue,also\r\ngrey,,gray\r\n");
  });

  test("keeps its alternatives and groups when a spreadsheet has reordered it", () => {
    const file = 'word,clue,also,groups\nzoo,,,"1\nWeek 2"\ngrey,dull,gray,\n';
    expect(read(file).entries).toEqual([
      { word: "grey", clue: "dull", also: ["gray"] },
      { word: "zoo", groups: ["1", "Week 2"] },
    ]);
  });

  test("at the size limit uploads again, and one byte more does not", () => {
    const entries = Array.from({ length: 8191 }, (_, index) => ({
      word: `w${String(index).padStart(8, "0")}`,
      clue: "x".repeat(500),
    }));
    const spare = LIMITS["bytes (4 MB) as CSV"] - exportedBytes(entries);
    entries.push({ word: "z", clue: "x".repeat(spare - "z,\r\n".length) });
    const csv = makeListCsv(entries);
    expect(Buffer.byteLength(csv)).toBe(LIMITS["bytes (4 MB) as CSV"]);
    expect(read(csv).entries).toEqual(entries);
    entries.at(-1).word = "zz";
    expect(refusal(() => checkListSize(entries)).code).toBe("too_large");
    expect(refusal(() => read(makeListCsv(entries))).code).toBe("too_large");
  });
});

describe("any list reads back the same", () => {
  const stem = fc.stringMatching(/^[a-z]{2,4}[éñüça]?[a-z]{1,3}$/).filter((text) => !labelOf(text));
  const word = fc.oneof(
    { weight: 4, arbitrary: stem },
    fc.tuple(stem, fc.constantFrom(" ", "-", "'"), stem).map((parts) => parts.join("")),
  );
  const clue = fc
    .tuple(stem, fc.constantFrom(" ", ", ", "; ", ": ", ' "x" ', " - "), stem, stem)
    .map(([first, mark, second, third]) => `${first}${mark}${second} ${third}`);
  const list = fc.uniqueArray(fc.record({ word, clue }), {
    minLength: 3,
    selector: (entry) => entry.word,
  });
  const quote = (cell) => `"${cell.replaceAll('"', '""')}"`;
  const each = (write) => (entries) => entries.map(write);
  const under = (top, write) => (entries) => [...top, ...entries.map(write)];

  const WITHOUT_CLUES = {
    lines: each(({ word }) => word),
    capitals: each(({ word }) => `  ${word.toUpperCase()} `),
    numbered: each(({ word }, index) => `${index + 1}. ${word}`),
    bulleted: under(["Things to learn"], ({ word }) => `•\t${word}`),
    inline: (entries) => [entries.map(({ word }) => word).join(", ")],
    hunspell: (entries) => [entries.length, ...entries.map(({ word }) => `${word}/SM`)],
  };
  const WITH_CLUES = {
    commas: each(({ word, clue }) => `${word},${quote(clue)}`),
    semicolons: under(["term;meaning"], ({ word, clue }) => `${quote(word)};${quote(clue)}`),
    tabs: each(({ word, clue }) => `${word}\t${clue}`),
    pipes: each(({ word, clue }) => `${word}|${clue}`),
    reversed: under(["A title", "", "Clue,Word"], ({ word, clue }) => `${quote(clue)},${word}`),
    dashes: each(({ word, clue }) => `${word} - ${clue}`),
    colons: each(({ word, clue }) => `${word}: ${clue}`),
    anki: under(
      ["#separator:tab", "#html:true", "#guid column:1"],
      ({ word, clue }, index) => `g${index}\t<b>${word}</b>\t${quote(clue)}`,
    ),
  };
  const lineEnd = fc.constantFrom("\n", "\r\n", "\r");
  const encoder = fc.constantFrom(
    (text) => Buffer.from(text),
    (text) => Buffer.from(`\uFEFF${text}`),
    (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
    (text) => Buffer.from(text, "utf16le").swap16(),
    (text) => encode(text, "windows-1252"),
  );

  test.each(Object.entries({ ...WITHOUT_CLUES, ...WITH_CLUES }))("as %s", (name, write) => {
    fc.assert(
      fc.property(list, lineEnd, encoder, fc.nat(5), (entries, end, toBytes, blankLine) => {
        const expected = name in WITH_CLUES ? entries : entries.map(({ word }) => word);
        expect(
          read(
            toBytes(
              write(entries)
                .toSpliced(name === "anki" ? 3 : blankLine, 0, "")
                .join(end),
            ),
          ).entries,
        ).toEqual(listOf(expected));
      }),
    );
  });

  test("as a sheet", () => {
    fc.assert(
      fc.property(list, (entries) => {
        const sheet = xlsx(entries.map(({ word, clue }) => [word, clue]));
        expect(read(sheet).entries).toEqual(listOf(entries));
      }),
    );
  });
});

test("any bytes, with any options, give a clean list or a Problem that blames no unsent option", () => {
  const sheet = xlsx([
    ["word", "clue"],
    ["cat", "a pet"],
  ]);
  const text = fc.string({ unit: fc.constantFrom(...AWKWARD, "\n", ","), size: "medium" });
  const file = fc.oneof(
    fc.uint8Array({ size: "medium" }),
    text,
    text.map((notes) => `#guid column:1\n${notes}`),
    fc.tuple(fc.nat(sheet.length - 1), fc.nat(255)).map(([at, byte]) => sheet.with(at, byte)),
  );
  const column = fc.constantFrom("1", "2", "word", "all", "none");
  const options = fc.record(
    {
      separator: fc.constantFrom("tab", "space", "dash", "none", ",", "\\", "]", "😀"),
      encoding: fc.constantFrom("utf-16", "shift_jis", "latin1"),
      column,
      clueColumn: column,
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(file, fc.oneof(fc.constant({}), options), (bytes, chosen) => {
      let entries = [];
      try {
        entries = read(bytes, chosen).entries;
      } catch (error) {
        if (error.name !== "Problem") throw error;
        if (error.code === "invalid_request") expect(Object.keys(chosen)).toContain(error.field);
      }
      expect(listOf(entries)).toEqual(entries);
    }),
    { numRuns: 1000 },
  );
});

import fc from "fast-check";
import { parseBoard } from "../../lib/boggle/board-input";
import { Problem } from "../../lib/core/problem";
import { problemOf } from "./fixtures";

const read = (board, language = "en") =>
  parseBoard(board, language)
    .map((row) => row.join(" "))
    .join("/");

test.each([
  "perslatgsineters",
  "PERS LATG SINE TERS",
  "pers,latg,sine,ters",
  "pers/latg/sine/ters",
  " pers / latg / sine / ters /",
  "PERS\r\nLATG\r\nSINE\r\nTERS\r\n",
  "P E R S\nL A T G\n\nS I N E\nters",
  "p e r s l a t g s i n e t e r s",
])("%j is the same board", (text) => {
  expect(read(text)).toBe("P E R S/L A T G/S I N E/T E R S");
});

test.each([
  ["qite", "Qu I/T E"],
  ["QUITE", "Qu I/T E"],
  ["quit", "Qu U/I T"],
  ["Qu I T E", "Qu I/T E"],
  ["qui te", "Qu I/T E"],
  ["qui/tea", "Qu U I/T E A"],
  ["quab/qua/def", "Qu A B/Qu U A/D E F"],
  ["th e/- in", "Th E/ In"],
  ["abc def", "A B C/D E F"],
  ["cat/", "C A T"],
])("%j reads as %j", (text, rows) => {
  expect(read(text)).toBe(rows);
});

test.each(["qui/que", "quaquabcde", "ab cd ef gh", "ququ/abc"])(
  "%j has two readings, and is refused",
  (text) => {
    expect(problemOf(() => read(text))).toMatchObject({
      code: "invalid_request",
      field: "board",
      message: expect.stringContaining("two readings"),
    });
  },
);

test.each([
  [" / ", /empty/],
  [[[]], /empty/],
  ["abcde", /neither a square/],
  ["a b c", /neither a square/],
  ["abc/de", /same length/],
  [[["a", "b"], ["c"]], /Row 2/],
  ["ab1d", /row 2, column 1/],
  [[["abc"]], /one or two letters/],
  ["a".repeat(33 * 33), /1089 cells/],
  ["a".repeat(10_000), /at most 8192/],
])("bad board %# is refused with its cause", (board, cause) => {
  expect(problemOf(() => read(board))).toMatchObject({
    field: "board",
    message: expect.stringMatching(cause),
  });
});

test("rows come in any case, with Q for Qu and an empty string for blocked", () => {
  expect(parseBoard([["q", "QU", "tH", "", " e "]], "en")).toEqual([["Qu", "Qu", "Th", "", "E"]]);
});

test.each([
  ["tr", "iıİI", "İ I/İ I"],
  ["de", "maße", "M A/ß E"],
  ["es", "nin\u0303o", "N I/Ñ O"],
  ["el", "ΦΩΣ/φως", "Φ Ω Σ/Φ Ω Σ"],
])("cells take the capitals of %s", (language, text, rows) => {
  expect(read(text, language)).toBe(rows);
});

test("any text is refused, or gives a board that reads back the same", () => {
  const unit = fc.constantFrom(..."aqQuUéß\u0301İ- /\n,1");
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 9 }), (text) => {
      let board: string[][];
      try {
        board = parseBoard(text, "en");
      } catch (error) {
        return error instanceof Problem;
      }
      expect(parseBoard(board, "en")).toEqual(board);
      return true;
    }),
    { numRuns: 2000 },
  );
});

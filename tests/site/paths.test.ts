import fc from "fast-check";
import { solveBoard } from "../../lib/boggle/solver";
import { Dictionary } from "../../lib/words/dictionary";
import { pathOf, spell, stepTo, trace } from "../../web/boggle/paths";

const rowsOf = (text) => text.split("/").map((row) => row.split(" "));

test("the page traces just the words that the solver finds", () => {
  const letter = fc.constantFrom("A", "B", "C", "Qu", "");
  const three = (item) => fc.array(item, { minLength: 3, maxLength: 3 });
  const word = fc.array(fc.constantFrom("a", "b", "c", "qu"), { minLength: 3, maxLength: 6 });
  fc.assert(
    fc.property(three(three(letter)), word, (board, parts) => {
      fc.pre(board.flat().some(Boolean));
      const typed = parts.join("");
      const isOnBoard = solveBoard(board, Dictionary.from([typed])).words.length > 0;
      expect(spell(board, trace(board, typed, "en"), "en")).toBe(isOnBoard ? typed : "");
    }),
  );
});

test.each([
  ["en", "Qu I/T E", "q", [0]],
  ["en", "Qu I/T E", "qi", []],
  ["fr", "E T/E S", "ÉTÉ", [0, 1, 2]],
  ["es", "A N/Ñ O", "año", [0, 2, 3]],
  ["de", "F U/S S", "Fuß", [0, 1, 2, 3]],
  ["de", "F U/ß S", "fuss", [0, 1, 2]],
  ["de", "B A/R T", "baer", [0, 1, 2]],
  ["en", "B A/R T", "baer", [0, 1, 2]],
  ["en", "D O S/X O E/X X S", "does", [0, 1, 5, 2]],
  ["de", "S A/E N", "säen", [0, 1, 2, 3]],
  ["es", "C A/R T", "caer", []],
  ["fr", "O E/U F", "œuf", [0, 1, 2, 3]],
  ["tr", "İ I/K Ş", "ışi", [1, 3, 0]],
  ["el", "Φ Ω/Σ Α", "φως", [0, 1, 2]],
])("in %s, on %s, %s is at %j", (language, board, typed, path) => {
  expect(trace(rowsOf(board), typed, language)).toEqual(path);
});

test("a board of equal letters cannot keep a trace going for ever", () => {
  const board = Array.from({ length: 32 }, () => Array(32).fill("A"));
  expect(trace(board, `${"a".repeat(60)}b`, "en")).toEqual([]);
});

test("a path grows by a touching cell, never round the edge, and is cut back by its own", () => {
  const path = pathOf(
    [
      [2, 0],
      [3, 0],
    ],
    4,
  );
  expect(stepTo(path, 6, 4)).toEqual([2, 3, 6]);
  expect(stepTo(path, 4, 4)).toBeUndefined();
  expect(stepTo(path, 2, 4)).toEqual([2]);
});

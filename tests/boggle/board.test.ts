import { BoggleBoard } from "../../lib/boggle/board";
import { diceFor, rollDice, spareDice } from "../../lib/boggle/dice";
import { countLetters } from "../../lib/boggle/letter-pool";
import { seededRandom } from "../../lib/core/random";
import { seeds } from "./fixtures";

/** Counts the letters of a board whose "random" numbers sweep [0, 1) evenly. */
function sweep(size, letters) {
  let calls = 0;
  const random = () => (calls++ + 0.5) / size ** 2;
  return countLetters(new BoggleBoard(size, { letters, random }).rows().flat());
}

describe("BoggleBoard", () => {
  test("the default size is 4", () => {
    expect(BoggleBoard.DEFAULT_SIZE).toBe(4);
    expect(new BoggleBoard().size()).toBe(4);
  });

  test.each([1, 2, 7, 40])("a board of size %i has that many rows and columns", (size) => {
    const board = new BoggleBoard(size);
    expect(board.size()).toBe(size);
    expect(board.rows().map((row) => row.length)).toEqual(Array(size).fill(size));
  });

  test.each(["weighted", "uniform"])("every %s cell is a capital, or Qu for Q", (letters) => {
    const board = new BoggleBoard(30, { letters, random: seededRandom(1) });
    for (const [y, row] of board.rows().entries()) {
      for (const [x, cell] of row.entries()) {
        expect(cell).toMatch(/^([A-PR-Z]|Qu)$/);
        expect(board.getCell(x, y)).toBe(cell);
      }
    }
  });

  test("letters follow the Loggle weights by default", () => {
    const per96 = [...sweep(24)].map(([letter, count]) => `${letter}${count / 6}`).join(" ");
    expect(per96).toBe(
      "A8 B3 C3 D4 E10 F2 G3 H3 I7 J1 K2 L5 M3 N5 O6 P3 Qu1 R4 S5 T5 U4 V2 W2 X1 Y3 Z1",
    );
  });

  test("uniform letters are equally likely", () => {
    expect([...sweep(26, "uniform").values()]).toEqual(Array(26).fill(26));
  });

  test.each([
    [-1, 0],
    [0, 4],
    [4, 0],
    [0.5, 0],
    [Number.NaN, 0],
    ["length", 0],
  ])("(%p, %p) is off the board", (x, y) => {
    expect(() => new BoggleBoard().getCell(x, y)).toThrow(RangeError);
  });

  test.each([0, -1, 2.5, Number.NaN, 1001])("%p is not a size", (size) => {
    expect(() => new BoggleBoard(size)).toThrow(RangeError);
  });

  test.each(["dice", "constructor"])("%p is not a choice of letters", (letters) => {
    expect(() => new BoggleBoard(4, { letters })).toThrow(/"weighted" or "uniform"/);
  });

  test("changing its rows does not change the board", () => {
    const board = new BoggleBoard();
    board.rows()[0][0] = "!";
    expect(board.getCell(0, 0)).not.toBe("!");
  });
});

describe("dice", () => {
  test.each([4, 5, 6])("size %i has a six-sided die for each cell, each rolled once", (size) => {
    const dice = diceFor(size);
    expect(dice.map((die) => die.length)).toEqual(Array(size * size).fill(6));
    for (const seed of seeds(20)) {
      const faces = rollDice(size, seededRandom(seed)).flat();
      const lowered = faces.map((face) => face.toLowerCase());
      expect(spareDice(dice, lowered)).toEqual([]);
    }
  });

  test("the largest set has two-letter and blocked faces", () => {
    const faces = seeds(50).flatMap((seed) => rollDice(6, seededRandom(seed)).flat());
    expect(faces).toEqual(expect.arrayContaining(["Qu", "Th", "An", ""]));
  });

  test("a face moves to another die to make room, but no die shows two", () => {
    const dice = [["a", "b"], ["a"], ["c"]];
    expect(spareDice(dice, ["a", "b"])).toEqual([["c"]]);
    expect(spareDice(dice, ["a", "a", "b"])).toBeUndefined();
  });

  test("other sizes have no dice", () => {
    expect(() => rollDice(7, Math.random)).toThrow(RangeError);
  });
});

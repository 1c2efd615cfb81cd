import { pick, type Random } from "../core/random";
import { DEFAULT_LANGUAGE } from "../words/letters";
import { displayCell } from "./cells";
import { ENGLISH_WEIGHTS, type LetterPool, poolOf } from "./letter-pool";

export interface BoggleBoardOptions {
  /** `weighted` (the default) favours common English letters; `uniform` favours none. */
  letters?: "weighted" | "uniform";
  /** A source of numbers in [0, 1). Default: `Math.random`. */
  random?: Random;
}

const LARGEST_SIZE = 1000;

const POOLS: Record<string, LetterPool> = {
  weighted: poolOf(ENGLISH_WEIGHTS),
  uniform: [...ENGLISH_WEIGHTS.keys()],
};

/** A square board of random letters. Every cell is drawn by itself: no word is promised. */
export class BoggleBoard {
  /** The side of the classic board. */
  static readonly DEFAULT_SIZE = 4;

  private readonly cells: string[][];

  /**
   * @param size The number of rows and of columns, from 1 to 1,000.
   * @throws RangeError for any other size, or an unknown `letters`.
   */
  constructor(size: number = BoggleBoard.DEFAULT_SIZE, options: BoggleBoardOptions = {}) {
    const { letters = "weighted", random = Math.random } = options;
    if (!Number.isInteger(size) || size < 1 || size > LARGEST_SIZE) {
      throw new RangeError(`size must be a whole number from 1 to ${LARGEST_SIZE}, not ${size}.`);
    }
    const pool = Object.hasOwn(POOLS, letters) ? POOLS[letters] : undefined;
    if (!pool) throw new RangeError(`letters must be "weighted" or "uniform", not "${letters}".`);
    this.cells = BoggleBoard.generate(size, pool, random);
  }

  /**
   * Draws each cell from a pool, with replacement. Weighting is in how the pool is built: a letter
   * goes in once for each unit of its weight, so the Loggle pool of 96 holds ten E's and one Z, and
   * one evenly chosen index gives E ten times as often as Z. The uniform pool holds each letter once.
   */
  private static generate(size: number, pool: LetterPool, random: Random): string[][] {
    return Array.from({ length: size }, () =>
      Array.from({ length: size }, () => displayCell(pick(pool, random), DEFAULT_LANGUAGE)),
    );
  }

  /** The number of rows, and of columns. */
  size(): number {
    return this.cells.length;
  }

  /**
   * The cell in column `x` and row `y`, from 0 at the top left: "A" to "Z", but "Qu" for Q.
   * @throws RangeError off the board.
   */
  getCell(x: number, y: number): string {
    const cell = Number.isInteger(x) && Number.isInteger(y) ? this.cells[y]?.[x] : undefined;
    if (cell === undefined) {
      const last = this.size() - 1;
      throw new RangeError(`(${x}, ${y}) is off the board: x and y run from 0 to ${last}.`);
    }
    return cell;
  }

  /** A copy of the cells, top row first. */
  rows(): string[][] {
    return this.cells.map((row) => [...row]);
  }
}

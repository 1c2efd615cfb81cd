import { pick, type Random, shuffled } from "../core/random";
import type { Candidate } from "./candidate";
import { indexOf, neighboursOn } from "./cells";
import type { Draft, Lean, LetterSource } from "./letter-source";
import { type Budget, findPath, NO_WAY } from "./path-finding";
import type { Planting } from "./planting";

/** Writing over a cell that a word needs, against 1 for a dead cell. */
const PRICE_IN_USE = 4;
const TRIM_CHOICES = 12;

/** The small changes that a search makes to a board. None touches a planted word. */
export class Mutations {
  readonly #pinned: Readonly<Draft>;
  readonly #free: readonly number[];
  readonly #size: number;
  readonly #source: LetterSource;
  readonly #random: Random;

  constructor({ draft, size }: Planting, source: LetterSource, random: Random) {
    this.#pinned = draft;
    this.#free = [...draft.keys()].filter((cell) => draft[cell] === undefined);
    this.#size = size;
    this.#source = source;
    this.#random = random;
  }

  get arePossible(): boolean {
    return this.#free.length > 0;
  }

  swap({ cells }: Candidate): string[] {
    const a = pick(this.#free, this.#random);
    const b = pick(this.#free, this.#random);
    return cells.with(a, cells[b] as string).with(b, cells[a] as string);
  }

  /** Redraws up to `count` cells: rather idle ones for more words, busy ones for fewer. */
  redraw(board: Candidate, count: number, lean: Lean): string[] {
    const draft: Draft = [...board.cells];
    for (let drawn = 0; drawn < count; drawn++) {
      const cell = this.#cellToRedraw(board, lean);
      draft[cell] = this.#pinned[cell];
    }
    return this.#source.fill(draft, lean);
  }

  #cellToRedraw({ words, uses }: Candidate, lean: Lean): number {
    if (lean === "fewer") {
      return indexOf(pick(pick(words, this.#random).path, this.#random), this.#size);
    }
    const a = pick(this.#free, this.#random);
    const b = lean === "more" ? pick(this.#free, this.#random) : a;
    return (uses[a] as number) < (uses[b] as number) ? a : b;
  }

  /** Loses about `excess` words, by putting a rare letter in a cell that has about that many. */
  trim({ cells, uses }: Candidate, excess: number): string[] {
    const misfit = (cell: number): number => Math.abs((uses[cell] as number) - excess);
    const draft: Draft = [...cells];
    const choices = Array.from({ length: TRIM_CHOICES }, () => pick(this.#free, this.#random));
    draft[choices.reduce((a, b) => (misfit(b) < misfit(a) ? b : a))] = undefined;
    return this.#source.fill(draft, "fewer");
  }

  /** Redraws dead cells, which loses no word, and at times a neighbour that may be the cause. */
  revive({ cells, dead }: Candidate, count: number): string[] {
    const draft: Draft = [...cells];
    for (const cell of shuffled(dead, this.#random).slice(0, count)) draft[cell] = undefined;
    if (this.#random() < 0.3) {
      const around = neighboursOn(this.#size)[pick(dead, this.#random)] ?? [];
      const neighbour = pick(around, this.#random);
      draft[neighbour] = this.#pinned[neighbour];
    }
    return this.#source.fill(draft, "neither");
  }

  /** Writes words, given as their cells, on the board: on dead cells where it can. */
  sow({ cells, uses }: Candidate, words: readonly (readonly string[])[], budget: Budget): string[] {
    let draft: Draft = cells.map((cell, at) => (uses[at] === 0 ? undefined : cell));
    const fixed = [...this.#pinned];
    for (const letters of words) {
      if (budget.steps <= 0) break;
      const prices = draft.map((cell, at) => {
        if (fixed[at] !== undefined) return NO_WAY;
        return cell === undefined ? 1 : PRICE_IN_USE;
      });
      const path = findPath(letters, draft, prices, budget, this.#random);
      if (!path || !this.#source.canShow(written(fixed, path, letters))) continue;
      Object.assign(fixed, written(fixed, path, letters));
      draft = written(draft, path, letters);
    }
    // Dice that the new words need are taken from the old ones.
    const spare = this.#source.canShow(draft) ? [] : shuffled(this.#free, this.#random);
    for (const cell of spare) {
      draft[cell] = fixed[cell];
      if (this.#source.canShow(draft)) break;
    }
    return this.#source.fill(draft, "neither");
  }
}

function written(
  draft: Readonly<Draft>,
  path: readonly number[],
  letters: readonly string[],
): Draft {
  const result = [...draft];
  for (const [place, cell] of path.entries()) result[cell] = letters[place];
  return result;
}

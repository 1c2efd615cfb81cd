import { pick, type Random, shuffled } from "../core/random";
import { BoggleBoard } from "./board";
import { type Die, diceFor, rollDice, spareDice } from "./dice";
import { ENGLISH_WEIGHTS, type LetterPool, type LetterWeights, poolOf } from "./letter-pool";
import type { Letters } from "./settings";

/** A board in the making, row by row and in lower case; `undefined` is a cell still to be filled. */
export type Draft = (string | undefined)[];

/** Which way new letters should move the number of words. */
export type Lean = "more" | "fewer" | "neither";

/** Where the letters of one board come from. */
export interface LetterSource {
  /** A whole board, drawn fairly. */
  deal(): string[];
  /** Whether the cells that are set can be on the board together. */
  canShow(draft: Readonly<Draft>): boolean;
  /** Completes a draft that `canShow` accepts. */
  fill(draft: Readonly<Draft>, lean: Lean): string[];
}

/** The commonest letter's share of a pool; the rarest still has one place. */
const POOL_SCALE = 100;

/** Without `listWeights`, the letters are English. */
export function letterSource(
  letters: Letters,
  size: number,
  listWeights: LetterWeights | undefined,
  random: Random,
): LetterSource {
  if (letters === "dice") return diceSource(size, random);
  const weights = listWeights ?? ENGLISH_WEIGHTS;
  const powers: Record<Lean, number> = {
    more: 2,
    fewer: -3,
    neither: letters === "uniform" ? 0 : 1,
  };
  const pools: Partial<Record<Lean, LetterPool>> = {};
  const fill = (draft: Readonly<Draft>, lean: Lean): string[] => {
    const pool = pools[lean] ?? raisedPool(weights, powers[lean]);
    pools[lean] = pool;
    return draft.map((cell) => cell ?? pick(pool, random));
  };
  return {
    deal: () =>
      listWeights
        ? fill(emptyDraft(size), "neither")
        : lowerCase(new BoggleBoard(size, { letters, random }).rows()),
    canShow: () => true,
    fill,
  };
}

export function emptyDraft(size: number): Draft {
  return Array(size * size).fill(undefined);
}

function raisedPool(weights: LetterWeights, power: number): LetterPool {
  const raised = [...weights].map(([letter, weight]) => [letter, weight ** power] as const);
  const most = raised.reduce((most, [, weight]) => Math.max(most, weight), 0);
  return poolOf(
    raised.map(([letter, weight]) => [letter, Math.ceil((POOL_SCALE * weight) / most)]),
  );
}

/** Keeps no die in any cell: a board is a roll as long as each face can be given a die. */
function diceSource(size: number, random: Random): LetterSource {
  const dice = diceFor(size);
  const facesOf = (draft: Readonly<Draft>): string[] => draft.filter((cell) => cell !== undefined);
  return {
    deal: () => lowerCase(rollDice(size, random)),
    canShow: (draft) => spareDice(dice, facesOf(draft)) !== undefined,
    fill(draft) {
      const spare = shuffled(spareDice(shuffled(dice, random), facesOf(draft)) ?? [], random);
      return draft.map((cell) => cell ?? pick(spare.pop() as Die, random));
    },
  };
}

function lowerCase(rows: string[][]): string[] {
  return rows.flat().map((cell) => cell.toLowerCase());
}

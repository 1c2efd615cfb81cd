import type { Random } from "../core/random";
import { DIRECTIONS, neighboursOn } from "./cells";
import type { Draft } from "./letter-source";

/** The work that making one board may still take, in steps. */
export interface Budget {
  steps: number;
}

/** Paths tried for one word; the cheapest by then is taken. */
const MAX_BRANCHES = 300;
const STEPS_PER_BRANCH = 60;
const STEPS_PER_BOUND = 12;
/** Chance added to each price, so that paths wind and no two boards are alike. */
const JITTER = 0.5;
/** Savings below this are rounding errors. */
const TOLERANCE = 1e-9;

/** The price of a cell that must not change. */
export const NO_WAY = Number.POSITIVE_INFINITY;

/**
 * Finds a cheap path for a word's cells on a square draft. A cell that shows the right letter is
 * free; writing on any other costs its price.
 */
export function findPath(
  letters: readonly string[],
  draft: Readonly<Draft>,
  prices: readonly number[],
  budget: Budget,
  random: Random,
): number[] | undefined {
  if (letters.length > draft.length) return undefined;
  const neighbours = neighboursOn(Math.sqrt(draft.length));
  const jittered = prices.map((price) => price + JITTER * random());
  const costOf = (place: number, cell: number): number =>
    draft[cell] === letters[place] ? 0 : (jittered[cell] as number);
  const bounds = lowerBounds(letters.length, neighbours, costOf);

  const path: number[] = [];
  let best: number[] | undefined;
  let bestCost = NO_WAY;
  let branches = 0;
  const extend = (choices: readonly number[], cost: number): void => {
    const place = path.length;
    const bound = bounds[place];
    if (!bound) {
      best = [...path];
      bestCost = cost;
      return;
    }
    const untried = choices.filter((cell) => !path.includes(cell));
    while (untried.length > 0 && branches < MAX_BRANCHES) {
      const cell = takeLowest(untried, bound);
      if (cost + (bound[cell] as number) >= bestCost - TOLERANCE) return;
      branches++;
      budget.steps -= STEPS_PER_BRANCH + untried.length + place * DIRECTIONS.length;
      path.push(cell);
      extend(neighbours[cell] ?? [], cost + costOf(place, cell));
      path.pop();
    }
  };
  extend([...draft.keys()], 0);
  budget.steps -= (letters.length + 2) * draft.length * STEPS_PER_BOUND;
  return best;
}

/** For each place in the word and each cell: the least that the rest costs, if cells may repeat. */
function lowerBounds(
  length: number,
  neighbours: readonly (readonly number[])[],
  costOf: (place: number, cell: number) => number,
): number[][] {
  const bounds: number[][] = [];
  for (let place = length - 1; place >= 0; place--) {
    const [next] = bounds;
    bounds.unshift(
      neighbours.map((around, cell) => {
        if (!next) return costOf(place, cell);
        let rest = NO_WAY;
        for (const other of around)
          if ((next[other] as number) < rest) rest = next[other] as number;
        return costOf(place, cell) + rest;
      }),
    );
  }
  return bounds;
}

function takeLowest(cells: number[], values: readonly number[]): number {
  const lowest = cells.reduce((a, b) => ((values[b] as number) < (values[a] as number) ? b : a));
  cells.splice(cells.indexOf(lowest), 1);
  return lowest;
}

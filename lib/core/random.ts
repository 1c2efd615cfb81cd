import { randomInt } from "node:crypto";

/** A source of numbers in [0, 1), like `Math.random`. */
export type Random = () => number;

const RESOLUTION = 2 ** 47;

/** For whatever is hidden from players: `Math.random` can be predicted from its past output. */
export const secureRandom: Random = () => randomInt(RESOLUTION) / RESOLUTION;

/** A repeatable source (a Weyl sequence through an integer mixer), for tests and benchmarks. */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

export function randomIndex(length: number, random: Random): number {
  return Math.floor(random() * length);
}

export function pick<T>(items: ArrayLike<T>, random: Random): T {
  if (items.length === 0) throw new RangeError("There is nothing to pick from.");
  return items[randomIndex(items.length, random)] as T;
}

export function shuffled<T>(items: Iterable<T>, random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomIndex(last + 1, random);
    [result[last], result[other]] = [result[other] as T, result[last] as T];
  }
  return result;
}

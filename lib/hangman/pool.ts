import { type Random, randomIndex } from "../core/random";

/** Words to draw from, as their places in a lexicon. Each group has one shape, and may be empty. */
export type Pool = readonly (readonly number[])[];

export function sizeOf(pool: Pool): number {
  return pool.reduce((size, group) => size + group.length, 0);
}

/** One of a pool that is not empty, each as likely as another. */
export function pickFrom(pool: Pool, random: Random): number {
  let place = randomIndex(sizeOf(pool), random);
  for (const group of pool) {
    if (place < group.length) return group[place] as number;
    place -= group.length;
  }
  throw new RangeError("The pool is empty.");
}

/** Letters to draw from, each repeated as often as it should come up. */
export type LetterPool = readonly string[];

/** How often each letter comes up, relative to the others. */
export type LetterWeights = ReadonlyMap<string, number>;

/** The Loggle distribution: 96 tiles. */
// biome-ignore format: a table
export const ENGLISH_WEIGHTS: LetterWeights = new Map(Object.entries({
  a: 8, b: 3, c: 3, d: 4, e: 10, f: 2, g: 3, h: 3, i: 7, j: 1, k: 2, l: 5, m: 3,
  n: 5, o: 6, p: 3, qu: 1, r: 4, s: 5, t: 5, u: 4, v: 2, w: 2, x: 1, y: 3, z: 1,
}));

/** The weights are whole numbers. */
export function poolOf(weights: Iterable<readonly [string, number]>): LetterPool {
  return [...weights].flatMap(([letter, weight]) => Array<string>(weight).fill(letter));
}

/** How often each letter occurs. */
export function countLetters(letters: Iterable<string>): LetterWeights {
  const counts = new Map<string, number>();
  for (const letter of letters) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return counts;
}

import type { Random } from "../core/random";
import { SECOND } from "../core/time";
import type { Lexicon } from "../words/lexicon";

export const LEVELS = ["easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** A computer's whole game, drawn up in advance. The clock decides how much of it has happened. */
export interface Script<Entry> {
  log: Entry[];
  /** For each entry, the milliseconds from the start, in rising order. */
  times: number[];
}

export interface ComputerTerms {
  level: Level;
  /** The time limit; null is untimed. */
  seconds: number | null;
  /** The word list that the settings name, or the default one. */
  lexicon: Lexicon;
}

/** The game as it stands this long after the start. */
export function logAfter<Entry>({ log, times }: Script<Entry>, elapsedMs: number): Entry[] {
  return log.filter((_, move) => (times[move] as number) <= elapsedMs);
}

/** A time to think, in milliseconds: `seconds` on average, mostly less, and now and then far more. */
export function thinkingTime(seconds: number, random: Random): number {
  return Math.round(seconds * SECOND * (0.4 + 2.4 * random() ** 3));
}

/** The items in random order, in which one of twice the weight is twice as likely to come next. */
export function byLot<Item>(
  items: readonly Item[],
  weightOf: (item: Item) => number,
  random: Random,
): Item[] {
  return items
    .map((item) => ({ item, wait: -Math.log(1 - random()) / weightOf(item) }))
    .sort((a, b) => a.wait - b.wait)
    .map(({ item }) => item);
}

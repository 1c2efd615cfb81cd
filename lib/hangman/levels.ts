import { type Random, randomIndex } from "../core/random";
import { readBundledFile } from "../words/bundled-files";
import type { Lexicon } from "../words/lexicon";
import { oncePer } from "../words/once";
import { compileDifficulty, RATINGS } from "./difficulty";
import { keep, type Pool, sizeOf, traitsOf } from "./pool";
import { DIFFICULTIES, type Difficulty } from "./settings";

/** A longer uploaded list is never rated whole: each draw rates a sample of the words that fit. */
export const MAX_RATED_WORDS = 30_000;
const SAMPLE_SIZE = 6_000;

/** Where a child knows too few of the words that fit, `easy` is made up to this many. */
const FEWEST_EASY_WORDS = 10;

/**
 * The words of `pool` that are of one level. `easy` is the easiest third of those that a child
 * knows. The others are the middle and the hardest third of them all, less any that are easy.
 * A level is relative to the pool, so that each exists for any length or category.
 */
export function wordsOfLevel(
  level: Difficulty,
  pool: Pool,
  lexicon: Lexicon,
  random: Random,
): Pool {
  const isSampled = !lexicon.bundledId && lexicon.words().length > MAX_RATED_WORDS;
  const words = isSampled ? sampleOf(pool, random) : pool;
  const ratings = isSampled ? rateOnly(words.flat(), lexicon) : ratingsOf(lexicon);
  const ratingOf = (index: number): number => ratings[index] as number;
  const { isKnownToChild } = traitsOf(lexicon);
  const third = sizeOf(words) / DIFFICULTIES.length;

  const known = sizeOf(keep(words, isKnownToChild));
  const easyCount = Math.max(known / DIFFICULTIES.length, Math.min(third, FEWEST_EASY_WORDS));
  const knownFirst = (index: number): number =>
    ratingOf(index) + (isKnownToChild(index) ? 0 : RATINGS);
  const easy = ranked(words, knownFirst, 0, easyCount);
  if (level === "easy") return easy;

  const place = DIFFICULTIES.indexOf(level);
  const ofLevel = ranked(words, ratingOf, place * third, (place + 1) * third);
  const easyWords = new Set(easy.flat());
  const notEasy = keep(ofLevel, (index) => !easyWords.has(index));
  return sizeOf(notEasy) > 0 ? notEasy : ofLevel;
}

/** The words from one rank up to another, and at least one. A score is under twice `RATINGS`. */
function ranked(pool: Pool, scoreOf: (index: number) => number, from: number, to: number): Pool {
  // Counting gives each word its rank without sorting a list that may be very long.
  const counts = new Uint32Array(2 * RATINGS);
  for (const group of pool) for (const index of group) (counts[scoreOf(index)] as number)++;
  let size = 0;
  const nextRanks = counts.map((count) => {
    size += count;
    return size - count;
  });
  const start = Math.floor(from);
  const end = Math.max(Math.floor(to), start + 1);
  return keep(pool, (index) => {
    const rank = (nextRanks[scoreOf(index)] as number)++;
    return rank >= start && rank < end;
  });
}

function sampleOf(pool: Pool, random: Random): Pool {
  const stride = Math.ceil(sizeOf(pool) / SAMPLE_SIZE);
  let place = randomIndex(stride, random);
  return keep(pool, () => place++ % stride === 0);
}

function rateOnly(indexes: readonly number[], lexicon: Lexicon): Uint8Array {
  const words = lexicon.words();
  const sample = indexes.map((index) => words[index] as string);
  const ratings = new Uint8Array(words.length);
  compileDifficulty({ ...lexicon, words: () => sample }).forEach((rating, place) => {
    ratings[indexes[place] as number] = rating;
  });
  return ratings;
}

const ratingsOf = oncePer(
  (lexicon: Lexicon): Uint8Array =>
    lexicon.bundledId
      ? readBundledFile(`${lexicon.bundledId}.difficulty`)
      : compileDifficulty(lexicon),
);

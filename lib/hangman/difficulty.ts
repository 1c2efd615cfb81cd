import type { Lexicon } from "../words/lexicon";
import { groupByShape } from "./spelling";
import { MISS, WordGroup } from "./word-group";

/** A rating fits in a byte. */
export const RATINGS = 256;

/** What each part adds to a word's rating. */
const PER_EXPERT_MISS = 12;
const PER_NOVICE_MISS = 4;
const FOR_OBSCURITY = 60;
const MAX_EXPERT_MISSES = 9;
const MAX_NOVICE_MISSES = 20;

/** The expert's guesses for one word, which keeps the work linear in the size of the list. */
const MAX_EXPERT_GUESSES = 26;

/**
 * A rating for each of `lexicon.words()`, higher for harder. It adds up the misses of an expert who
 * knows the list, those of a novice who only knows which letters are common, and how obscure the
 * word is.
 */
export function compileDifficulty(lexicon: Lexicon): Uint8Array {
  const words = lexicon.words();
  return rateWords(words, lexicon.language, (index) => lexicon.familiarity(words[index] as string));
}

/** `compileDifficulty`, for words whose familiarity is known by their place. */
export function rateWords(
  words: readonly string[],
  language: string,
  familiarityAt: (index: number) => number,
): Uint8Array {
  const ratings = new Uint8Array(words.length);
  const groups = [...groupByShape(words).values()].map((indexes) => {
    const members = indexes.map((index) => words[index] as string);
    return { indexes, group: new WordGroup(members, language) };
  });
  const ranks = letterRanks(groups.map(({ group }) => group));

  for (const { indexes, group } of groups) {
    const expert = expertMisses(group);
    const groupRanks = group.letters.map((letter) => ranks.get(letter) as number);
    indexes.forEach((index, word) => {
      ratings[index] =
        PER_EXPERT_MISS * (expert[word] as number) +
        PER_NOVICE_MISS * noviceMisses(group.lettersIn(word), groupRanks) +
        FOR_OBSCURITY * (1 - familiarityAt(index));
    });
  }
  return ratings;
}

/** Plays every word at once, always guessing the commonest letter among the words that still fit. */
function expertMisses(group: WordGroup): Uint8Array {
  const result = new Uint8Array(group.words.length);
  const guessed = group.flags();
  const play = (words: number[], guesses: number, misses: number): void => {
    const goesOn = words.length > 1 && guesses < MAX_EXPERT_GUESSES && misses < MAX_EXPERT_MISSES;
    const letter = goesOn ? group.commonest(words, guessed)[0] : undefined;
    if (letter === undefined) {
      for (const word of words) result[word] = misses;
      return;
    }
    guessed[letter] = 1;
    for (const [placing, family] of group.split(words, letter)) {
      play(family, guesses + 1, placing === MISS ? misses + 1 : misses);
    }
    guessed[letter] = 0;
  };
  play(group.all(), 0, 0);
  return result;
}

/** Guessing from the commonest letter down, all up to the word's rarest are tried. */
function noviceMisses(letters: Int32Array, ranks: readonly number[]): number {
  const rarest = letters.reduce((rank, letter) => Math.max(rank, ranks[letter] as number), 0);
  return Math.min(rarest + 1 - letters.length, MAX_NOVICE_MISSES);
}

/** Each letter's place, from 0, by the number of words that hold it. */
function letterRanks(groups: readonly WordGroup[]): Map<string, number> {
  const totals = new Map<string, number>();
  for (const group of groups) {
    for (const word of group.all()) {
      for (const code of group.lettersIn(word)) {
        const letter = group.letters[code] as string;
        totals.set(letter, (totals.get(letter) ?? 0) + 1);
      }
    }
  }
  const ranked = [...totals].sort(([, a], [, b]) => b - a);
  return new Map(ranked.map(([letter], rank) => [letter, rank]));
}

import { MISS, type WordGroup } from "./word-group";

/** The work of one move. A step is one look at one word. */
const MAX_STEPS = 150_000;

/** The steps that a position costs beside its words. */
const STEPS_PER_POSITION = 8;

/** How many of the commonest letters are tried at a position, and for how many guesses ahead. */
const BREADTH = 6;
const MAX_DEPTH = 4;

/**
 * The guess that loses the fewest of these words. Each of the commonest letters is tried, and the
 * games are then played to their end by always guessing the commonest letter. While steps are
 * left, the trying goes one guess deeper. A letter is only preferred once it is shown to lose
 * fewer words, so running out of steps falls back on the commonest.
 */
export function bestLetter(
  group: WordGroup,
  candidates: readonly number[],
  guessed: Uint8Array,
  lives: number,
): number | undefined {
  let steps = 0;

  /** The words lost from here with the best guess found, or `bound` if that is no fewer. */
  function losses(words: number[], lives: number, depth: number, bound: number): number {
    if (lives === 0) return words.length;
    // Every miss rules out a word, so there cannot be enough of them.
    if (words.length <= lives) return 0;
    if (steps > MAX_STEPS) return bound;
    const letters = group.commonest(words, guessed).slice(0, depth > 0 ? BREADTH : 1);
    let fewest = letters.length > 0 ? bound : 0;
    for (const letter of letters) {
      fewest = Math.min(fewest, lossesAfter(letter, words, lives, depth - 1, fewest));
      if (fewest === 0) break;
    }
    return fewest;
  }

  function lossesAfter(
    letter: number,
    words: readonly number[],
    lives: number,
    depth: number,
    bound: number,
  ): number {
    if (steps > MAX_STEPS) return bound;
    steps += words.length + STEPS_PER_POSITION;
    guessed[letter] = 1;
    let lost = 0;
    for (const [placing, family] of group.split(words, letter)) {
      lost += losses(family, placing === MISS ? lives - 1 : lives, depth, bound - lost);
      if (lost >= bound) break;
    }
    guessed[letter] = 0;
    return lost;
  }

  const letters = group.commonest(candidates, guessed).slice(0, BREADTH);
  let best = letters[0];
  let fewest = candidates.length;
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    for (const letter of letters) {
      const lost = lossesAfter(letter, candidates, lives, depth, fewest);
      if (lost < fewest) [best, fewest] = [letter, lost];
      if (fewest === 0) return best;
    }
  }
  return best;
}

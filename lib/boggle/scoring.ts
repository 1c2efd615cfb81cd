const POINTS_BY_LENGTH = [1, 1, 1, 1, 1, 2, 3, 5];
const LONG_WORD_POINTS = 11;

/**
 * What a word scores: 1 for up to 4 letters, 2 for 5, 3 for 6, 5 for 7, and 11 for 8 or more.
 * "Qu" is one cell but two letters.
 */
export function pointsFor(letterCount: number): number {
  return letterCount < POINTS_BY_LENGTH.length
    ? (POINTS_BY_LENGTH[letterCount] as number)
    : LONG_WORD_POINTS;
}

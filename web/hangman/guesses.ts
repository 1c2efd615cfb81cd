import type { HangmanGame } from "../api";
import { charactersOf, isLetter, sameLettersIn } from "../games/letters";

export const HIDDEN = "*";

type Known = Pick<HangmanGame, "userWord" | "alphabet" | "language">;

function lettersIn(text: string): string[] {
  return charactersOf(text).filter((character) => character === HIDDEN || isLetter(character));
}

/**
 * Why a guess looks like a slip, which should not cost a strike unasked. It may still be right:
 * a list can accept another spelling, and a word can have a letter from another language.
 */
export function doubtAbout(
  guess: string,
  { userWord, alphabet, language }: Known,
): string | undefined {
  const same = sameLettersIn(language);
  const isForeign = (letter: string): boolean =>
    letter !== HIDDEN && alphabet.length > 0 && !alphabet.some((key) => same(key, letter));
  const letters = lettersIn(guess);
  const whole = lettersIn(userWord);
  if (letters.some(isForeign) && !whole.some(isForeign)) {
    return "is not in this game's alphabet. Check your keyboard's language.";
  }
  // An article may be left out.
  const afterArticle = lettersIn(userWord.replace(/^.*?[ '’]/, ""));
  if (isLetter(guess) || [whole.length, afterArticle.length].includes(letters.length)) return;
  return `is neither one letter nor all ${whole.length} of them.`;
}

/** The server takes nothing else, even when asked twice. */
export function isGuessable(guess: string): boolean {
  return !guess.includes(HIDDEN) && lettersIn(guess).length > 0;
}

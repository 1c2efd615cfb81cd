import { DEFAULT_LANGUAGE, isLetter, splitCharacters } from "../words/letters";
import { keysIn } from "../words/scripts";
import type { KeyOf } from "./keys";

/** What stands for a hidden letter in a user word. */
export const BLANK = "*";

/**
 * The word as the player first sees it: a `*` for each letter. Spaces, hyphens and whatever else
 * is not a letter show from the start.
 *
 * @example makeUserWord("dog") // "***"
 */
export function makeUserWord(theWord: string): string {
  if (/^[a-z]*$/.test(theWord)) return BLANK.repeat(theWord.length);
  return splitCharacters(theWord)
    .map((character) => (isLetter(character) ? BLANK : character))
    .join("");
}

/**
 * Whether the guessed letter is in the word, in either case and with any accent that the language
 * does not count as a letter of its own. A consonant is there whatever vowel sign it carries.
 *
 * @param language A language tag; English by default.
 * @example isInWord("x", "xylophone") // true
 */
export function isInWord(
  guess: string,
  theWord: string,
  language: string = DEFAULT_LANGUAGE,
): boolean {
  return splitCharacters(theWord).some(matcher(guess, keysIn(language)));
}

/**
 * The user word with every occurrence of the guessed letter revealed, as `theWord` spells it.
 * Letters match as in {@link isInWord}.
 *
 * @param language A language tag; English by default.
 * @example updateUserWord("e", "****h", "fetch") // "*e**h"
 */
export function updateUserWord(
  guess: string,
  userWord: string,
  theWord: string,
  language: string = DEFAULT_LANGUAGE,
): string {
  return reveal(guess, userWord, theWord, keysIn(language));
}

export function reveal(guess: string, userWord: string, theWord: string, keyOf: KeyOf): string {
  const matches = matcher(guess, keyOf);
  const shown = splitCharacters(userWord);
  let updated = "";
  splitCharacters(theWord).forEach((character, place) => {
    updated += matches(character) ? character : (shown[place] ?? BLANK);
  });
  return updated;
}

/**
 * The letters guessed so far with this one added, or unchanged if it is among them.
 *
 * @param language A language tag; English by default.
 * @example updateGuesses("tabg", "f") // "tabgf"
 */
export function updateGuesses(
  guesses: string,
  guess: string,
  language: string = DEFAULT_LANGUAGE,
): string {
  return addGuess(guesses, guess, keysIn(language));
}

export function addGuess(guesses: string, guess: string, keyOf: KeyOf): string {
  return splitCharacters(guesses).some(matcher(guess, keyOf)) ? guesses : guesses + guess;
}

/**
 * The user word for the screen: characters spaced out, and `_` for each hidden letter.
 *
 * @example displayUserWord("fe***") // "f e _ _ _"
 */
export function displayUserWord(userWord: string): string {
  return splitCharacters(userWord.trim())
    .map((character) => (character === BLANK ? "_" : character))
    .join(" ");
}

/**
 * The strikes and the guessed letters for the screen, with a tab between them.
 *
 * @example displayGuesses(3, "bcd") // "Strikes: 3\tGuesses: b c d"
 */
export function displayGuesses(strikes: number, guesses: string): string {
  return `Strikes: ${strikes}\tGuesses: ${splitCharacters(guesses).join(" ")}`;
}

function matcher(guess: string, keyOf: KeyOf): (character: string) => boolean {
  const key = keyOf(guess);
  return (character) => keyOf(character) === key;
}

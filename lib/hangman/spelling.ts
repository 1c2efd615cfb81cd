import { invalid } from "../core/problem";
import { baseForm, isLetter, normalizeWord, splitCharacters } from "../words/letters";
import { BLANK, guessFor, makeUserWord } from "./words";

/** Checks a guessed letter, and gives the base letter that it counts as. */
export function parseLetter(typed: string, language: string, field: string): string {
  const letter = guessFor(typed, language);
  if (!isLetter(letter)) throw invalid(field, `${field} must be a single letter, such as "e".`);
  return letter;
}

/** Checks a secret or a guessed word, and normalises it. */
export function parseWord(typed: string, language: string): string {
  const word = normalizeWord(typed, language);
  if (!isPlayable(word)) {
    throw invalid("word", `word must have a letter, and no "${BLANK}" or control character.`);
  }
  return word;
}

export function isPlayable(word: string): boolean {
  return !word.includes(BLANK) && makeUserWord(word).includes(BLANK) && !/\p{Cc}/u.test(word);
}

/** What a whole-word guess must get right: "o’clock" and "oclock" both name "o'clock". */
export function lettersOf(word: string, language: string): string {
  return splitCharacters(baseForm(word, language)).filter(isLetter).join("");
}

export function countBlanks(userWord: string): number {
  return userWord.split(BLANK).length - 1;
}

/** The places in `words` of the playable ones, by the user word that they start as. */
export function groupByShape(words: readonly string[]): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  words.forEach((word, index) => {
    if (isPlayable(word)) addTo(groups, makeUserWord(word), index);
  });
  return groups;
}

export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

import { alphabetOf } from "./alphabets";
import { knownBase } from "./collation";
import { DEFAULT_LANGUAGE, usableLanguage } from "./language-tags";
import { once } from "./once";

export { DEFAULT_LANGUAGE };

/** The longest word or phrase, in characters. */
export const MAX_WORD_LENGTH = 100;

const PLAIN_WORD = /^[a-z]*$/;
/** Small Latin letters, which no language's casing or composing changes. */
const NORMAL_WORD = /^[a-zß-öø-ÿœ]*$/;
/** Latin, Greek and Cyrillic without combining marks: each code unit is a whole character. */
const UNMARKED = /^[ -\u02ff\u0370-\u0482]*$/;
/** Chinese characters and Korean syllables: thousands of letters, none with a case or an accent. */
const OWN_BASE = /^[\p{Unified_Ideograph}가-힣]+$/u;
/** More than the distinct letters that an evil puzzle can hold. */
const MAX_REMEMBERED = 16_000;
const MAX_LANGUAGES = 16;

/** The form in which words are kept and compared: trimmed, single-spaced, lower case, NFC. */
export function normalizeWord(word: string, language: string = DEFAULT_LANGUAGE): string {
  if (NORMAL_WORD.test(word)) return word;
  const spaced = word.trim().replace(/\s+/g, " ");
  // The locale-aware call loads ICU data, which English does not need.
  const lower =
    language === DEFAULT_LANGUAGE
      ? spaced.toLowerCase()
      : spaced.toLocaleLowerCase(usableLanguage(language));
  return lower.normalize("NFC");
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** Splits text into characters, each with its combining marks. */
export function splitCharacters(text: string): string[] {
  return UNMARKED.test(text) ? text.split("") : (text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? []);
}

/** Whether this is one letter, with any combining marks. The apostrophe "ʼ" is not. */
export function isLetter(character: string): boolean {
  return /^(?!ʼ)\p{L}\p{M}*$/u.test(character);
}

/** Whether text is of a script that has neither case nor accents. */
export function isOwnBase(text: string): boolean {
  return OWN_BASE.test(text);
}

const folders = new Map<string, (character: string) => string>();

/**
 * The lower-case letter that stands for `letter` in a language, by its collation rules:
 * "é" is "e" in French and "ς" is "σ" in Greek, but "ñ" is itself in Spanish.
 * What is not one letter stands for itself.
 */
export function baseLetter(letter: string, language: string): string {
  if (language === DEFAULT_LANGUAGE && PLAIN_WORD.test(letter)) return letter;
  return isOwnBase(letter) ? letter : folderFor(language)(letter);
}

/** `baseLetter` of each character, and far quicker for text that needs no folding. */
export function baseLetters(characters: readonly string[], language: string): readonly string[] {
  const text = characters.join("");
  const isFolded = (language === DEFAULT_LANGUAGE && PLAIN_WORD.test(text)) || isOwnBase(text);
  return isFolded ? characters : characters.map((character) => baseLetter(character, language));
}

/** A normalised word with each letter replaced by its base letter. */
export function baseForm(word: string, language: string): string {
  if (language === DEFAULT_LANGUAGE && PLAIN_WORD.test(word)) return word;
  return baseLetters(splitCharacters(word), language).join("");
}

/** Maps a letter to its base letter, and any other character to itself. */
function folderFor(language: string): (character: string) => string {
  return remembered(folders, MAX_LANGUAGES, language, makeFolder);
}

function makeFolder(language: string): (character: string) => string {
  const alphabet = alphabetOf(language);
  const bases = new Map<string, string>();
  const collation = once(() => {
    // The second language keeps the host's own locale from deciding for an unknown one.
    const locales = [usableLanguage(language), DEFAULT_LANGUAGE];
    const { compare } = new Intl.Collator(locales, { sensitivity: "base" });
    return { compare, sorted: [...alphabet].sort(compare) };
  });
  const findBase = (character: string): string => {
    if (alphabet.includes(character) || !isLetter(character)) return character;
    const letter = normalizeWord(character, language);
    const known = knownBase(letter, language);
    if (known !== undefined) return known;
    const { compare, sorted } = collation();
    const listed = firstEqual(sorted, letter, compare);
    if (listed !== undefined) return listed;
    const bare = letter.normalize("NFD").replace(/\p{M}/gu, "").normalize("NFC");
    // A word's last "Σ" is lowered to "ς" in every language, so every language must fold it.
    const fallback = bare === "ς" ? "σ" : bare;
    return fallback !== letter && compare(fallback, letter) === 0 ? fallback : letter;
  };
  return (character) => remembered(bases, MAX_REMEMBERED, character, findBase);
}

/** By halving, since a collator's comparisons are slow. */
function firstEqual(
  sorted: readonly string[],
  letter: string,
  compare: Intl.Collator["compare"],
): string | undefined {
  let found: string | undefined;
  for (let low = 0, high = sorted.length; low < high; ) {
    const middle = (low + high) >> 1;
    const order = compare(sorted[middle] as string, letter);
    if (order === 0) found = sorted[middle];
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  return found;
}

/** A cache that is emptied when it is full. */
export function remembered<T>(
  cache: Map<string, T>,
  limit: number,
  key: string,
  compute: (key: string) => T,
): T {
  let value = cache.get(key);
  if (value === undefined) {
    if (cache.size >= limit) cache.clear();
    value = compute(key);
    cache.set(key, value);
  }
  return value;
}

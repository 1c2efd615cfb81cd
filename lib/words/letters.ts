import { alphabetOf } from "./alphabets";

export const DEFAULT_LANGUAGE = "en";

/** The longest word or phrase, in characters. */
export const MAX_WORD_LENGTH = 100;

const PLAIN_WORD = /^[a-z]*$/;
/** Latin, Greek and Cyrillic without combining marks: each code unit is a whole character. */
const UNMARKED = /^[ -\u02ff\u0370-\u0482]*$/;
const MAX_REMEMBERED = 10_000;
const MAX_LANGUAGES = 16;

/** The form in which words are kept and compared: trimmed, single-spaced, lower case, NFC. */
export function normalizeWord(word: string, language: string = DEFAULT_LANGUAGE): string {
  if (PLAIN_WORD.test(word)) return word;
  const spaced = word.trim().replace(/\s+/g, " ");
  // The locale-aware call loads ICU data, which English does not need.
  const lower =
    language === DEFAULT_LANGUAGE ? spaced.toLowerCase() : spaced.toLocaleLowerCase(language);
  return lower.normalize("NFC");
}

/** Splits text into characters, each with its combining marks. */
export function splitCharacters(text: string): string[] {
  return UNMARKED.test(text) ? text.split("") : (text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? []);
}

/** Whether this is one letter, with any combining marks. The apostrophe "ʼ" is not. */
export function isLetter(character: string): boolean {
  return /^(?!ʼ)\p{L}\p{M}*$/u.test(character);
}

const folders = new Map<string, (character: string) => string>();

/**
 * The lower-case letter that stands for `letter` in a language, by its collation rules:
 * "é" is "e" in French and "ς" is "σ" in Greek, but "ñ" is itself in Spanish.
 * What is not one letter stands for itself.
 */
export function baseLetter(letter: string, language: string): string {
  if (language === DEFAULT_LANGUAGE && PLAIN_WORD.test(letter)) return letter;
  return folderFor(language)(letter);
}

/** A normalised word with each letter replaced by its base letter. */
export function baseForm(word: string, language: string): string {
  if (language === DEFAULT_LANGUAGE && PLAIN_WORD.test(word)) return word;
  return splitCharacters(word).map(folderFor(language)).join("");
}

/** Maps a letter to its base letter, and any other character to itself. */
function folderFor(language: string): (character: string) => string {
  return remembered(folders, MAX_LANGUAGES, language, makeFolder);
}

function makeFolder(language: string): (character: string) => string {
  const alphabet = alphabetOf(language);
  const bases = new Map<string, string>();
  let collator: Intl.Collator | undefined;
  const findBase = (character: string): string => {
    if (alphabet.includes(character) || !isLetter(character)) return character;
    const letter = normalizeWord(character, language);
    // The second language keeps the host's own locale from deciding for an unknown one.
    collator ??= new Intl.Collator([language, DEFAULT_LANGUAGE], { sensitivity: "base" });
    const { compare } = collator;
    const bare = letter.normalize("NFD").replace(/\p{M}/gu, "").normalize("NFC");
    // A word's last "Σ" is lowered to "ς" in every language, so every language must fold it.
    const fallback = bare === "ς" ? "σ" : bare;
    return [...alphabet, fallback].find((base) => compare(base, letter) === 0) ?? letter;
  };
  return (character) => remembered(bases, MAX_REMEMBERED, character, findBase);
}

function remembered<T>(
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

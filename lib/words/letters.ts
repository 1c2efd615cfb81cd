import { alphabetOf } from "./alphabets";

export const DEFAULT_LANGUAGE = "en";

/** The longest word or phrase, in characters. */
export const MAX_WORD_LENGTH = 100;

const PLAIN_WORD = /^[a-z]*$/;
const MAX_REMEMBERED = 10_000;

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
  return PLAIN_WORD.test(text) ? text.split("") : (text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? []);
}

/** Whether this is one letter, with any combining marks. The apostrophe "ʼ" is not. */
export function isLetter(character: string): boolean {
  return /^(?!ʼ)\p{L}\p{M}*$/u.test(character);
}

const baseLetters = new Map<string, string>();
const collators = new Map<string, Intl.Collator>();

/**
 * The letter that stands for a lower-case `letter` in a language, by its collation rules:
 * "é" is "e" in French and "ς" is "σ" in Greek, but "ñ" is itself in Spanish.
 */
export function baseLetter(letter: string, language: string): string {
  if (language === DEFAULT_LANGUAGE && PLAIN_WORD.test(letter)) return letter;
  return remembered(baseLetters, `${language} ${letter}`, () => {
    const { compare } = remembered(
      collators,
      language,
      // The fallback keeps the host's own locale from deciding for an unknown language.
      () => new Intl.Collator([language, DEFAULT_LANGUAGE], { sensitivity: "base" }),
    );
    const bare = letter.normalize("NFD").replace(/\p{M}/gu, "").normalize("NFC");
    // A word's last "Σ" is lowered to "ς" in every language, so every language must fold it.
    const fallback = bare === "ς" ? "σ" : bare;
    return (
      [...alphabetOf(language), fallback].find((base) => compare(base, letter) === 0) ?? letter
    );
  });
}

/** A normalised word with each letter replaced by its base letter. */
export function baseForm(word: string, language: string): string {
  if (language === DEFAULT_LANGUAGE && PLAIN_WORD.test(word)) return word;
  return splitCharacters(word)
    .map((character) => (isLetter(character) ? baseLetter(character, language) : character))
    .join("");
}

function remembered<T>(cache: Map<string, T>, key: string, compute: () => T): T {
  let value = cache.get(key);
  if (value === undefined) {
    if (cache.size >= MAX_REMEMBERED) cache.clear();
    value = compute();
    cache.set(key, value);
  }
  return value;
}

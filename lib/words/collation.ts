// A collator takes about 15 ms to load, which a cold start would feel. So the build asks it about
// each bundled language's letters, and games ask it only about what those answers leave open.
import { DEFAULT_LANGUAGE } from "./language-tags";

/** What a language's collator says of its letters beyond a to z. */
export interface Collation {
  /** Each letter's base letter. */
  bases: Record<string, string>;
  /**
   * What a letter sorts as among code units: "ß" as "ss", and "ñ" as "n~", after every "n". Set only
   * where a to z are 26 letters that sort as they do in English.
   */
  sortsAs?: Record<string, string>;
}

export type Compare = (a: string, b: string) => number;

export const NOT_PLAIN = /[^a-z]/gu;
const PLAIN_LETTER = /^[a-z]$/;

const collations = new Map<string, Collation>();

export function rememberCollation(language: string, collation: Collation): void {
  collations.set(language, collation);
}

export function knownBase(letter: string, language: string): string | undefined {
  const { bases, sortsAs } = collations.get(language) ?? {};
  return sortsAs && PLAIN_LETTER.test(letter) ? letter : bases?.[letter];
}

export function byCodeUnit(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** Undefined if `sortsAs` lacks one of the word's letters. */
export function sortKey(word: string, sortsAs: Record<string, string>): string | undefined {
  const others = word.match(NOT_PLAIN);
  if (others === null) return word;
  if (!others.every((letter) => letter in sortsAs)) return undefined;
  return word.replace(NOT_PLAIN, (letter) => sortsAs[letter] as string);
}

/** Compares words that are written in base letters, as the language's dictionaries do. */
export function alphabetically(language: string): Compare {
  if (language === DEFAULT_LANGUAGE) return byCodeUnit;
  const sortsAs = collations.get(language)?.sortsAs;
  let collator: Intl.Collator | undefined;
  return (a, b) => {
    if (a === b) return 0;
    const [keyA, keyB] = sortsAs ? [sortKey(a, sortsAs), sortKey(b, sortsAs)] : [];
    if (keyA && keyB && keyA !== keyB) return byCodeUnit(keyA, keyB);
    collator ??= new Intl.Collator([language, DEFAULT_LANGUAGE]);
    return collator.compare(a, b);
  };
}

import { primaryLanguage } from "../../lib/words/language-tags";

/** Each character with its combining marks. */
export function charactersOf(text: string): string[] {
  return text.match(/\P{M}\p{M}*/gu) ?? [];
}

export function isLetter(text: string): boolean {
  return /^\p{L}\p{M}*$/u.test(text);
}

/** A list can have a tag that `Intl` would throw on, such as "en-x". */
export function localeOf(language: string): string {
  try {
    return Intl.getCanonicalLocales(language)[0] ?? "en";
  } catch {
    return "en";
  }
}

/** Compares as the games do: "É" is "e" in French, but "ñ" is not "n" in Spanish. */
export function sameLettersIn(language: string): (a: string, b: string) => boolean {
  const { compare } = new Intl.Collator([localeOf(language), "en"], { sensitivity: "base" });
  return (a, b) => compare(a, b) === 0;
}

/** A letter whose capital is two letters, such as "ß", stays as it is. */
export function capital(letter: string, language: string): string {
  const upper = letter.toLocaleUpperCase(localeOf(language));
  return upper.length > letter.length ? letter : upper;
}

/** Whether two typed letters may stand for the first one with an umlaut, as "ae" does for "ä". */
export function spellsUmlaut(pair: string, language: string): boolean {
  return primaryLanguage(language) === "de" && /^[aou]e$/i.test(pair);
}

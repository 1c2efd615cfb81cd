import { usableLanguage } from "../../lib/words/language-tags";

/** A letter whose capital is two letters, such as "ß", stays as it is. */
export function capital(letter: string, language: string): string {
  const upper = letter.toLocaleUpperCase(usableLanguage(language));
  return upper.length > letter.length ? letter : upper;
}

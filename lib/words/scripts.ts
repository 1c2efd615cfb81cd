import { scriptOfLanguage } from "./alphabets";
import { DEFAULT_LANGUAGE } from "./language-tags";
import { baseLetter, isLetter, isOwnBase, remembered, splitCharacters } from "./letters";
import { once } from "./once";

export const LATIN_SCRIPT = "Latn";
const FIRST_NOT_LATIN = /[^\0-\u036f]/;

/** Scripts that write a vowel as a sign on its consonant. */
const WITH_VOWEL_SIGNS =
  "Beng Deva Gujr Guru Khmr Knda Laoo Mlym Mymr Orya Sinh Taml Telu Thai Tibt".split(" ");
const OTHERS = "Arab Armn Cyrl Geor Grek Hang Hani Hebr".split(" ");

const MAX_LANGUAGES = 16;
const MAX_REMEMBERED = 16_000;
const keysByLanguage = new Map<string, Map<string, string>>();

/** A group for each script, named after it. */
const scriptPattern = once(() => {
  const groups = [...WITH_VOWEL_SIGNS, ...OTHERS].map((name) => `(?<${name}>\\p{sc=${name}})`);
  return new RegExp(`^(?:${groups.join("|")}|(?<Jpan>\\p{sc=Hira}|\\p{sc=Kana}))`, "u");
});

/** A letter's script as a language tag names it, such as "Cyrl". An unknown one counts as Latin. */
export function scriptOf(letter: string): string {
  if (!FIRST_NOT_LATIN.test(letter)) return LATIN_SCRIPT;
  const groups = scriptPattern().exec(letter)?.groups ?? {};
  return Object.keys(groups).find((script) => groups[script] !== undefined) ?? LATIN_SCRIPT;
}

export function hasVowelSigns(script: string): boolean {
  return WITH_VOWEL_SIGNS.includes(script);
}

/** The script of most of a text's letters, or undefined if they are all Latin. */
export function mainScriptOf(text: string): string | undefined {
  if (!FIRST_NOT_LATIN.test(text)) return undefined;
  const counts = new Map<string, number>();
  for (const script of splitCharacters(text).filter(isLetter).map(scriptOf)) {
    counts.set(script, (counts.get(script) ?? 0) + 1);
  }
  const scripts = [...counts].sort(([, a], [, b]) => b - a).map(([script]) => script);
  return scripts.some((script) => script !== LATIN_SCRIPT) ? scripts[0] : undefined;
}

/** Whose rules a script's letters follow: a Hebrew list that names no language is still Hebrew. */
export function languageFor(script: string, language: string): string {
  const isStated = script === LATIN_SCRIPT || scriptOfLanguage(language) !== LATIN_SCRIPT;
  return isStated ? language : `${DEFAULT_LANGUAGE}-${script}`;
}

/** Gives the guess that reveals a character: "e" for the French "é", "क" for the Hindi "कि". */
export function keysIn(language: string): (character: string) => string {
  const keys = remembered(keysByLanguage, MAX_LANGUAGES, language, () => new Map());
  const find = (character: string): string => {
    const script = scriptOf(character);
    const base = baseLetter(character, languageFor(script, language));
    return hasVowelSigns(script) && isLetter(base) ? base.replace(/\p{M}/gu, "") : base;
  };
  return (character) =>
    isOwnBase(character) ? character : remembered(keys, MAX_REMEMBERED, character, find);
}

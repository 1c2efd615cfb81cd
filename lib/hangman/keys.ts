// A "key" is the guess that reveals a character: "e" for the French "é", "क" for the Hindi "कि".
import { alphabetOf, keysWithoutSigns } from "../words/alphabets";
import { baseLetter, baseLetters } from "../words/letters";
import type { Lexicon } from "../words/lexicon";
import { oncePer } from "../words/once";
import { keysIn, LATIN_SCRIPT, languageFor, mainScriptOf } from "../words/scripts";

export type KeyOf = (character: string) => string;

export interface Writing {
  language: string;
  /** Set if some letter is not Latin: the script of most of them. */
  script?: string | undefined;
}

/** Enough words to tell their script. */
const SCRIPT_SAMPLE = 50;

export function writingOf(words: readonly string[], language: string): Writing {
  const stride = Math.ceil(words.length / SCRIPT_SAMPLE);
  const script = mainScriptOf(words.filter((_, index) => index % stride === 0).join(" "));
  return script ? { language, script } : { language };
}

export const writingOfList = oncePer((list: Lexicon) => writingOf(list.words(), list.language));

/** Puzzles of formats 1 and 2 have no `script`, and their logs were judged by base letters. */
export function keysOf({ language, script }: Writing): KeyOf {
  return script ? keysIn(language) : (character) => baseLetter(character, language);
}

/** The key of each character, and far quicker where those are their base letters. */
export function keysFor(characters: readonly string[], writing: Writing): readonly string[] {
  const { language, script } = writing;
  return script ? characters.map(keysIn(language)) : baseLetters(characters, language);
}

export function keyboardOf({ language, script = LATIN_SCRIPT }: Writing): string[] {
  return keysWithoutSigns(script) ?? alphabetOf(languageFor(script, language));
}

import { invalid, Problem } from "../core/problem";
import { languageTag, type Optional, optional } from "../core/schemas";
import { bundledLanguages, listFor } from "../words/bundled";
import { primaryLanguage } from "../words/language-tags";
import type { Lexicon } from "../words/lexicon";
import type { Defaults } from "./settings";

export interface ListChoice {
  wordList?: string | undefined;
  language?: string | undefined;
}

export function languageField({ wordList }: Defaults): Optional<string> {
  return optional(
    `Plays with this language's bundled list: \`es\` is \`es-${wordList}\`. Default: \`en\`.`,
    languageTag,
  );
}

/** The id of the list that is named, or else of the language's own, or else of the default one. */
export function chosenList({ wordList, language }: ListChoice, defaults: Defaults): string {
  if (wordList !== undefined || language === undefined) return wordList ?? defaults.wordList;
  const id = listFor(language, defaults.wordList);
  if (id === undefined) throw notBundled(language);
  return id;
}

export function notBundled(language: string): Problem {
  const cure = `Use one of ${bundledLanguages().join(", ")}, or upload a word list of your own.`;
  const detail = `No words are bundled for the language ${language}. ${cure}`;
  return new Problem("unsatisfiable", detail, { field: "language" });
}

/** A list has a language of its own, which `language` cannot change. */
export function checkLanguage({ wordList, language }: ListChoice, list: Lexicon): void {
  if (wordList === undefined || language === undefined) return;
  if (primaryLanguage(language) === primaryLanguage(list.language)) return;
  const detail = `This word list's language is ${list.language}. Leave out language, or wordList.`;
  throw invalid("language", detail);
}

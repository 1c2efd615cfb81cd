import type { VNode } from "preact";
import type { WordList } from "../api";
import { stored, useStore } from "../state/store";
import { pageLanguage, t } from "../text";
import { Select } from "../ui/fields";
import { languageOptions } from "../ui/languages";
import { ownAmong, wordLanguagesOf } from "./word-source";

/** One choice for every game. Until it is made, the words follow the page's language. */
const choice = stored("word-language", "");

/** The language of the bundled words, and the field to choose it in, if there are several. */
export function useWordLanguage(lists: WordList[]): [language: string, field: VNode | null] {
  const languages = wordLanguagesOf(lists);
  const chosen = useStore(choice);
  const language = languages.includes(chosen) ? chosen : (ownAmong(languages) ?? pageLanguage());
  if (languages.length < 2) return [language, null];
  const field = (
    <Select
      label={t("games.wordLanguage")}
      options={languageOptions(languages)}
      value={language}
      onChange={choice.set}
    />
  );
  return [language, field];
}

import { isSpellable, letterCount } from "../../lib/boggle/cells";
import { withoutArticle } from "../../lib/words/articles";
import { normalizeWord } from "../../lib/words/letters";
import type { WordEntry } from "../api";

export function spellingOf({ word, spelling }: WordEntry): string {
  return spelling ?? word;
}

/** What a board spells for an entry, if it can: "Igel" for "der Igel". */
export function boardWordOf(entry: WordEntry, language: string): string | undefined {
  return [spellingOf(entry), ...(entry.also ?? [])]
    .map((name) => withoutArticle(name, language))
    .find((name) => letterCount(name) > 1 && isSpellable(normalizeWord(name, language)));
}

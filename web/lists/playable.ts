import { withoutArticle } from "../../lib/words/articles";
import type { WordEntry } from "../api";

/** Two letters or more and nothing else, with a "u" after each "q" because they share a tile. */
function fitsOnBoard(word: string): boolean {
  return /^(\p{L}\p{M}*){2,}$/u.test(word) && !/ʼ|q(?!u)/i.test(word);
}

export function spellingOf({ word, spelling }: WordEntry): string {
  return spelling ?? word;
}

/** What a board spells for an entry, if it can: "Igel" for "der Igel". */
export function boardWordOf(entry: WordEntry, language: string): string | undefined {
  return [spellingOf(entry), ...(entry.also ?? [])]
    .map((name) => withoutArticle(name, language))
    .find(fitsOnBoard);
}

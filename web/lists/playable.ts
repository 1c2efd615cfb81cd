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

/** Which game cannot play an entry, and why. */
export function flagOf(entry: WordEntry, language: string): string | undefined {
  const { word } = entry;
  if (!/\p{L}/u.test(word)) return "Neither game can play this: it has no letter.";
  if (word.includes("*")) return "Neither game can play this: it has a star.";
  if (boardWordOf(entry, language)) return undefined;
  return `Hangman only: a Boggle board cannot hold ${obstacleIn(withoutArticle(word, language))}.`;
}

function obstacleIn(word: string): string {
  if (word.includes(" ")) return "a phrase";
  const [mark] = /[^\p{L}\p{M}]|ʼ/u.exec(word) ?? [];
  if (mark) return `“${mark}”`;
  return /q(?!u)/.test(word) ? "a q without a u" : "a single letter";
}

import { withoutArticle } from "../../lib/words/articles";
import type { WordEntry } from "../api";
import { spellingOf } from "../lists/playable";

/** From this length a word is given away by a longer one that holds it: "snow" by "snowman". */
const TELLING_LENGTH = 4;
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]/u;

/** An entry's clue with its answer blanked out. There is none if nothing else is left. */
export function maskedClue(entry: WordEntry, language: string): string | undefined {
  const names = [spellingOf(entry), ...(entry.also ?? [])].map((name) =>
    withoutArticle(name, language),
  );
  const parts = names.flatMap((name) => name.split(" "));
  const clue = [...names, ...parts.filter(({ length }) => length >= TELLING_LENGTH)].reduce(
    (text, name) => text.replace(patternOf(name), "$1___"),
    entry.clue ?? "",
  );
  return /[^_\s.,;:!?]/.test(clue) ? clue : undefined;
}

/** Its first group is what comes before the word, and is kept. */
function patternOf(name: string): RegExp {
  const literal = name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  if (UNSPACED.test(name)) return new RegExp(`()${literal}`, "giu");
  const word = name.length < TELLING_LENGTH ? `${literal}s?` : `\\p{L}*${literal}\\p{L}*`;
  return new RegExp(`(^|\\P{L})${word}(?!\\p{L})`, "giu");
}

import { Problem } from "../../core/problem";
import { cleanWord } from "../../words/entries";
import type { Lexicon, WordEntry } from "../../words/lexicon";
import { countThrough, positionOf } from "../../words/sorted";
import { type Page, type PageRequest, page } from "../paging";
import { entryOf } from "./lexicons";
import type { EntryView } from "./schemas";

/** The cursor is the last word, so an edit between two pages skips and repeats nothing. */
export function pageOfWords(lexicon: Lexicon, { after, limit }: PageRequest): Page<WordEntry> {
  const words = lexicon.words();
  const start = after === undefined ? 0 : countThrough(after, words);
  const shown = words.slice(start, start + limit);
  return page(
    shown.map((word) => entryOf(lexicon, word)),
    start + limit < words.length ? shown.at(-1) : undefined,
  );
}

export function lookUpWord(lexicon: Lexicon, typed: string): EntryView {
  const word = cleanWord(typed, lexicon.language);
  if (positionOf(word, lexicon.words()) < 0) {
    throw new Problem("not_found", "The list does not have this word.");
  }
  const definition = lexicon.definition(word);
  return { ...entryOf(lexicon, word), ...(definition !== undefined && { definition }) };
}

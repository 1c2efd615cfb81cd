import { readBundledFile } from "./bundled-files";
import { Dictionary } from "./dictionary";
import type { Lexicon } from "./lexicon";
import { once } from "./once";
import { positionOf } from "./sorted";

export interface BundledList {
  id: string;
  name: string;
  language: string;
  size: number;
}

export interface BundledCategory {
  id: string;
  name: string;
  /** Normalised, in code unit order. Some are phrases, or are in no list. */
  words: readonly string[];
  /** For the sense that the word has in this category: "bat" is an animal here, not a club. */
  clue(word: string): string | undefined;
}

/** A `.familiarity` file has a byte for each word of its list; this value stands for 1. */
export const MOST_FAMILIAR = 100;

export const bundledLists: () => readonly BundledList[] = once(() => readJson("lists.json"));

export const bundledCategories: () => readonly BundledCategory[] = once(() =>
  readJson<Omit<BundledCategory, "clue">[]>("categories.json").map((category) => ({
    ...category,
    clue: clueReader(`${category.id}.category-clues`, () => category.words),
  })),
);

const lexicons = once(() => new Map(bundledLists().map((list) => [list.id, openLexicon(list)])));

/** The id may come from a request: only the index's own ids ever name a file. */
export function bundledLexicon(id: string): Lexicon | undefined {
  return lexicons().get(id);
}

function openLexicon({ id, language }: BundledList): Lexicon {
  const words = once(() => readLines(`${id}.words`));
  const familiarities = once(() => readBundledFile(`${id}.familiarity`));
  return {
    bundledId: id,
    language,
    words,
    clue: clueReader(`${id}.clues`, words),
    familiarity: (word) => (familiarities()[positionOf(word, words())] ?? 0) / MOST_FAMILIAR,
    dictionary: once(() => Dictionary.bundled(id)),
  };
}

/** A file of clues has a line for each word, empty where there is none. */
function clueReader(file: string, words: () => readonly string[]): Lexicon["clue"] {
  const clues = once(() => readLines(file));
  return (word) => clues()[positionOf(word, words())] || undefined;
}

function readLines(file: string): string[] {
  return readBundledFile(file).toString().split("\n");
}

function readJson<T>(file: string): T {
  return JSON.parse(readBundledFile(file).toString());
}

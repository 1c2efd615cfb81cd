import { readBundledFile, readBundledLines } from "./bundled-files";
import { Dictionary } from "./dictionary";
import { flagsOf } from "./flags";
import type { Lexicon } from "./lexicon";
import { once } from "./once";
import { positionOf } from "./sorted";
import { textIn } from "./text-table";

/** The lists that the build makes from its recipe. Each holds the one before. */
export const BUILT_IN_LISTS = ["kids", "common", "familiar", "standard", "full"] as const;
export type BuiltInList = (typeof BUILT_IN_LISTS)[number];

export interface BundledList {
  id: string;
  name: string;
  language: string;
  size: number;
}

/** A row of `lists.json`. */
export interface IndexedList extends BundledList {
  hasClues: boolean;
}

export interface BundledCategory {
  id: string;
  name: string;
  /** Normalised, in code unit order. Some are phrases, or are in no list. */
  words: readonly string[];
  /** For the sense that the word has in this category: "bat" is an animal here, not a club. */
  clue(word: string): string | undefined;
}

/** A `.traits` file has a byte for each word of its list: this bit, and the word's familiarity. */
export const BASE_FORM = 0x80;
/** Stands for a familiarity of 1. */
export const MOST_FAMILIAR = 100;

/** Leads the id of a built-in list whose name an operator's list has taken. */
export const HIDDEN = "_";

const index = once(() => readJson<IndexedList[]>("lists.json"));

export const bundledLists: () => readonly BundledList[] = once(() =>
  index().filter(({ id }) => !id.startsWith(HIDDEN)),
);

export const bundledCategories: () => readonly BundledCategory[] = once(() =>
  readJson<Omit<BundledCategory, "clue">[]>("categories.json").map((category) => {
    const clues = once(() => readBundledFile(`${category.id}.category-clues`));
    return { ...category, clue: (word) => textIn(clues(), word) };
  }),
);

const lexicons = once(() => new Map(index().map((list) => [list.id, openLexicon(list)])));

/** The id may come from a request: only the index's own ids ever name a file. */
export function bundledLexicon(id: string): Lexicon | undefined {
  return id.startsWith(HIDDEN) ? undefined : lexicons().get(id);
}

/** The recipe's list, even where an operator's own has its name. */
export function builtInLexicon(id: BuiltInList): Lexicon {
  return lexicons().get(HIDDEN + id) ?? (lexicons().get(id) as Lexicon);
}

function openLexicon({ id, language, hasClues }: IndexedList): Lexicon {
  const words = once(() => readBundledLines(`${id}.words`));
  const traits = once(() => readBundledFile(`${id}.traits`));
  const traitsOf = (word: string): number => traits()[positionOf(word, words())] ?? 0;
  const clueOf = (word: string): string | undefined =>
    hasClues && positionOf(word, words()) >= 0 ? lookUp(`${language}.clues`, word) : undefined;
  return {
    bundledId: id,
    language,
    words,
    entry(word) {
      const clue = clueOf(word);
      return clue === undefined ? { word } : { word, clue };
    },
    clue: clueOf,
    definition: (word) => lookUp(`${language}.definitions`, word),
    familiarity: (word) => (traitsOf(word) & ~BASE_FORM) / MOST_FAMILIAR,
    isBaseForm: (word) => (traitsOf(word) & BASE_FORM) !== 0,
    isRare: (word) => !builtInLexicon("familiar").dictionary().contains(word),
    ...flagsOf(language),
    dictionary: once(() => Dictionary.bundled(id)),
  };
}

/** A language's lists share its tables. */
const tables = new Map<string, Buffer>();

function lookUp(file: string, word: string): string | undefined {
  const table = tables.get(file) ?? readBundledFile(file);
  tables.set(file, table);
  return textIn(table, word);
}

function readJson<T>(file: string): T {
  return JSON.parse(readBundledFile(file).toString());
}

import {
  BUILT_IN_LISTS,
  type BuiltInList,
  builtInId,
  ROLES,
  type Role,
} from "../../lib/words/bundled";
import { DEFAULT_LANGUAGE } from "../../lib/words/language-tags";
import { anyWordOf, readFilter, type WordTest } from "./filters";
import { type Folder, pathIn } from "./folder";
import {
  checkWord,
  type Entry,
  entryOf,
  readLines,
  sourceError,
  type TextFile,
  textFilesIn,
} from "./source-files";
import { spellingIn } from "./spelling";

/** The built-in lists that an operator's file cannot replace, since games use them by default. */
const FIXED_LISTS = ["common", "standard", "full"];

const PHRASE = /[^\p{L}\p{M}]/u;

/** A word carries its own facts: looking each up in a table of 500,000 would slow the build. */
export interface ListedWord {
  word: string;
  /** From 0 to 1. */
  familiarity: number;
  isBaseForm: boolean;
  /** With the capitals that it is shown with. */
  spelling?: string | undefined;
  /** Whether it is a form of a word that the operator blocks. */
  isBlocked?: boolean;
}

export interface SourceList {
  id: string;
  /** Normalised, distinct, in code unit order. */
  words: string[];
  /** One for each of `words`. */
  rows: readonly ListedWord[];
}

export interface ListFile extends TextFile {
  language: string;
}

/**
 * The lists that the operator has added: in the root, or in a language's `lists/`. One in the root
 * is in the default language, unless it takes the name of another's built-in list.
 */
export function operatorListFiles(root: string, languages: readonly string[]): ListFile[] {
  const ownerOf = (id: string): string | undefined =>
    languages.find((language) => ROLES.some((role) => builtInId(language, role) === id));
  const files = [
    ...textFilesIn(root).map((file) => ({
      ...file,
      language: ownerOf(file.id) ?? DEFAULT_LANGUAGE,
    })),
    ...languages.flatMap((language) =>
      textFilesIn(pathIn({ root, language }, "lists")).map((file) => ({ ...file, language })),
    ),
  ];
  for (const { id, path, language } of files) {
    if (id === "allow" || id === "block") {
      throw sourceError(path, `this would be a list to play. Put its words in ${id}.list.`);
    }
    const owner = BUILT_IN_LISTS.some((name) => name === id) ? DEFAULT_LANGUAGE : ownerOf(id);
    if (FIXED_LISTS.includes(id) || (owner ?? language) !== language) {
      throw sourceError(path, `"${id}" is a built-in list. Rename the file, or use allow.list.`);
    }
    const first = files.find((other) => other.id === id) as ListFile;
    if (first.path !== path)
      throw sourceError(path, `${first.path} has that name too. Rename one.`);
  }
  return files;
}

/** The candidates that a level's filter lets through. A phrase is barred by any of its words. */
export function builtInList(
  folder: Folder,
  level: BuiltInList,
  candidates: readonly ListedWord[],
): SourceList {
  const { allowed, isBarred } = readFilter(folder, level);
  const isLeftOut: WordTest = (word) =>
    PHRASE.test(word) && !allowed.has(word) ? anyWordOf(word, isBarred) : isBarred(word);
  const rows = candidates
    .filter(({ word, isBlocked }) => !isBlocked && !isLeftOut(word))
    .sort((a, b) => (a.word < b.word ? -1 : 1));
  return {
    id: builtInId(folder.language, level as Role),
    words: rows.map(({ word }) => word),
    rows,
  };
}

export function readOperatorList({ id, path }: TextFile, folder: Folder): SourceList {
  const entries = readLines(path).map(({ text, place }) => entryOf(text, place, folder.language));
  for (const { word, place } of entries) checkWord(word, place);
  const spellings = spellingsIn(entries);
  const words = usableWords(entries, readFilter(folder, "full").isBarred, path);
  const rows = words.map((word) => ({
    word,
    familiarity: 1,
    isBaseForm: true,
    spelling: spellingIn(folder).keepsCapitals ? spellings.get(word) : undefined,
  }));
  return { id, words, rows };
}

/** The words of a file that are not barred, distinct and sorted. There must be one. */
export function usableWords(entries: readonly Entry[], isBarred: WordTest, path: string): string[] {
  const usable = entries.map(({ word }) => word).filter((word) => !anyWordOf(word, isBarred));
  if (usable.length === 0) {
    throw sourceError(path, "it has no word that is not blocked. Add one, or remove the file.");
  }
  return [...new Set(usable)].sort();
}

/** The words that are written with capitals, and never without: "essen" outweighs "Essen". */
export function spellingsIn(entries: readonly Entry[]): Map<string, string> {
  const spellings = new Map(entries.map(({ word, written }) => [word, written]));
  for (const { word, written } of entries) if (word === written) spellings.delete(word);
  return spellings;
}

import { normalizeWord } from "../../lib/words/letters";
import { anyWordOf, readFilter, type WordTest } from "./filters";
import { checkWord, readLines, sourceError, textFilesIn } from "./source-files";

/** The built-in lists that an operator's file cannot replace, since games use them by default. */
const FIXED_LISTS = ["common", "standard", "full"];

export interface SourceList {
  id: string;
  /** Normalised, distinct, in code unit order. */
  words: string[];
  /** From 0 to 1. */
  familiarity(word: string): number;
  isBaseForm: WordTest;
}

/** A list for each `.txt` file that the operator has put in the folder. */
export function operatorLists(sourceDirectory: string): SourceList[] {
  const { isBarred } = readFilter(sourceDirectory, "full");
  return textFilesIn(sourceDirectory).map(({ id, path }) => {
    if (id === "allow" || id === "block") {
      throw sourceError(path, `this would be a list to play. Put its words in ${id}.list.`);
    }
    if (FIXED_LISTS.includes(id)) {
      throw sourceError(path, `"${id}" is a built-in list. Rename the file, or use allow.list.`);
    }
    const words = readLines(path).map(({ text, place }) => checkWord(normalizeWord(text), place));
    return {
      id,
      words: usableWords(words, isBarred, path),
      familiarity: () => 1,
      isBaseForm: () => true,
    };
  });
}

/** The words of a file that are not barred, distinct and sorted. There must be one. */
export function usableWords(words: string[], isBarred: WordTest, path: string): string[] {
  const usable = words.filter((word) => !anyWordOf(word, isBarred));
  if (usable.length === 0) {
    throw sourceError(path, "it has no word that is not blocked. Add one, or remove the file.");
  }
  return sortedSet(usable);
}

export function sortedSet(words: Iterable<string>): string[] {
  return [...new Set(words)].sort();
}

import { join } from "node:path";
import { anyWordOf, readFilter } from "./filters";
import { checkClue } from "./give-away";
import { usableWords } from "./lists";
import { checkWord, readEntries, textFilesIn } from "./source-files";

export interface SourceCategory {
  id: string;
  words: string[];
  clues: Map<string, string>;
}

/** A category for each file of `word` or `word: clue` lines, held to the standard of `common`. */
export function readCategories(sourceDirectory: string): SourceCategory[] {
  const { isBarred } = readFilter(sourceDirectory, "common");
  return textFilesIn(join(sourceDirectory, "categories")).map(({ id, path }) => {
    const words: string[] = [];
    const clues = new Map<string, string>();
    for (const entry of readEntries(path)) {
      const { word, note: clue, place } = entry;
      words.push(checkWord(word, place));
      checkClue(entry);
      if (clue !== undefined && !anyWordOf(clue.toLowerCase(), isBarred)) clues.set(word, clue);
    }
    return { id, words: usableWords(words, isBarred, path), clues };
  });
}

import { join } from "node:path";
import { anyWordOf, readFilter } from "./filters";
import { givesAway } from "./give-away";
import { usableWords } from "./lists";
import { checkWord, readEntries, sourceError, textFilesIn } from "./source-files";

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
    for (const { word, note: clue, place } of readEntries(path)) {
      words.push(checkWord(word, place));
      if (clue === undefined || anyWordOf(clue.toLowerCase(), isBarred)) continue;
      if (givesAway(clue, word)) {
        throw sourceError(
          place,
          `the clue holds "${word}" or its stem. Reword or remove the clue.`,
        );
      }
      clues.set(word, clue);
    }
    return { id, words: usableWords(words, isBarred, path), clues };
  });
}

import { anyWordOf, readFilter } from "./filters";
import { type Folder, filesIn } from "./folder";
import { spellingsIn, usableWords } from "./lists";
import { checkWord, type Entry, nameOf, readEntries, readText, sourceError } from "./source-files";
import { spellingIn } from "./spelling";

const NAME_LINE = /^[ \t]*#[ \t]*name[ \t]*:[ \t]*(\S.*)/im;

export interface SourceCategory {
  id: string;
  name: string;
  words: string[];
  spellings: Map<string, string>;
  clues: Map<string, string>;
}

/** A category for each file of `word` or `word: clue` lines, held to the standard of `common`. */
export function readCategories(folder: Folder): SourceCategory[] {
  const { isBarred } = readFilter(folder, "common");
  return filesIn(folder, "categories").map(({ id, path }) => {
    const entries = readEntries(path, folder.language);
    const clues = new Map<string, string>();
    for (const entry of entries) {
      const { word, note: clue, place } = entry;
      checkWord(word, place);
      checkClue(entry, folder);
      if (clue !== undefined && !anyWordOf(clue.toLowerCase(), isBarred)) clues.set(word, clue);
    }
    return {
      id,
      name: NAME_LINE.exec(readText(path))?.[1]?.trim() ?? nameOf(id),
      words: usableWords(entries, isBarred, path),
      spellings: spellingsIn(entries),
      clues,
    };
  });
}

/** Refuses a `word: clue` line whose clue gives the word away. */
export function checkClue({ word, note: clue, place }: Entry, folder: Folder): void {
  if (clue !== undefined && spellingIn(folder).givesAway(clue, word)) {
    throw sourceError(
      place,
      `the clue holds "${word}" or a part of it. Reword or remove the clue.`,
    );
  }
}

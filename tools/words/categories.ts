import { anyWordOf, readFilter } from "./filters";
import { type Folder, filesIn } from "./folder";
import { spellingsIn, usableWords } from "./lists";
import { checkWord, type Entry, nameOf, readEntries, readText, sourceError } from "./source-files";

const NAME_LINE = /^[ \t]*#[ \t]*name[ \t]*:[ \t]*(\S.*)/im;

export interface SourceCategory {
  id: string;
  name: string;
  words: string[];
  spellings: Map<string, string>;
  clues: Map<string, string>;
}

/** Whether a clue holds its word, by the rules of one language. */
export type GivesAway = (clue: string, word: string) => boolean;

/** A category for each file of `word` or `word: clue` lines, held to the standard of `common`. */
export function readCategories(folder: Folder, givesAway: GivesAway): SourceCategory[] {
  const { isBarred } = readFilter(folder, "common");
  return filesIn(folder, "categories").map(({ id, path }) => {
    const entries = readEntries(path, folder.language);
    const clues = new Map<string, string>();
    for (const entry of entries) {
      const { word, note: clue, place } = entry;
      checkWord(word, place);
      checkClue(entry, givesAway);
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
export function checkClue({ word, note: clue, place }: Entry, givesAway: GivesAway): void {
  if (clue !== undefined && givesAway(clue, word)) {
    throw sourceError(
      place,
      `the clue holds "${word}" or a part of it. Reword or remove the clue.`,
    );
  }
}

/** The categories' clues for use outside them, each led by its category's name. */
export function labelledClues(
  categories: readonly SourceCategory[],
  labelOf: (name: string) => string = (name) => name,
): [word: string, clue: string][] {
  return categories.flatMap(({ name, clues }) =>
    [...clues].map(([word, clue]): [string, string] => [word, `${labelOf(name)}: ${clue}`]),
  );
}

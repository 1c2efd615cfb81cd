import { checkClue, type SourceCategory } from "./categories";
import { anyWordOf, readFilter, readFlags, type WordTest } from "./filters";
import { type Folder, readRecipeEntries } from "./folder";
import type { Dictionary } from "./source";
import { notesOf } from "./source-files";
import { spellingIn } from "./spelling";

export const MAX_CLUE_LENGTH = 100;

const AS_WRITTEN: Dictionary = {
  written: new Map(),
  cluesOf: (word, written) => [written.get(word) ?? []].flat(),
  definitionOf(word, written, { isFit }) {
    const text = written.get(word);
    return text !== undefined && isFit(text) ? text : undefined;
  },
};

/** A clue for each of `words` that has a fit one: from `clues.txt`, the dictionary or a category. */
export function compileClues(
  folder: Folder,
  words: readonly string[],
  categories: readonly SourceCategory[],
  dictionary: Dictionary = AS_WRITTEN,
): Map<string, string> {
  const { givesAway, labelOf } = spellingIn(folder);
  const { isBarred } = readFilter(folder, "common");
  const own = readRecipeEntries(folder, "clues");
  for (const entry of own) checkClue(entry, folder);
  const withheld = new Set(own.filter(({ note }) => note === undefined).map(({ word }) => word));
  const labelled = categories.flatMap(({ name, clues }) =>
    [...clues].map(([word, clue]) => [word, `${labelOf(name)}: ${clue}`] as const),
  );
  const written = new Map([...labelled, ...dictionary.written, ...notesOf(own)]);

  const clues = new Map<string, string>();
  for (const word of words.filter((word) => !withheld.has(word))) {
    const clue = dictionary
      .cluesOf(word, written)
      .find(
        (text) =>
          text.length <= MAX_CLUE_LENGTH &&
          !givesAway(text, word) &&
          !anyWordOf(text.toLowerCase(), isBarred),
      );
    if (clue !== undefined) clues.set(word, clue);
  }
  return clues;
}

/** A definition for each of `words` that has a fit one: from `definitions.txt` or the dictionary. */
export function compileDefinitions(
  folder: Folder,
  words: readonly string[],
  dictionary: Dictionary = AS_WRITTEN,
): Map<string, string> {
  const { isCrude } = readFlags(folder);
  const isObscene = readFilter(folder, "standard").isBarred;
  const isUnfit: WordTest = (word) => isCrude(word) || isObscene(word);
  const isFit = (text: string): boolean =>
    !text
      .toLowerCase()
      .split(/\P{L}+/u)
      .some(isUnfit);
  const fitness = { isFit, isObscene };
  const own = notesOf(readRecipeEntries(folder, "definitions"));
  const written = new Map([...dictionary.written, ...own]);

  const definitions = new Map<string, string>();
  for (const word of words) {
    const text = dictionary.definitionOf(word, written, fitness);
    if (text !== undefined && !isUnfit(word)) definitions.set(word, text);
  }
  return definitions;
}

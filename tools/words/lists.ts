import { normalizeWord } from "../../lib/words/letters";
import { anyWordOf, LEVELS, type Level, readFilter, type WordTest } from "./filters";
import { readGameWords, readTiers } from "./packages";
import { checkWord, readLines, readRecipe, sourceError, textFilesIn } from "./source-files";

const FIRST_TIER = 10;
const COMMON_TIER = 20;
const COMMON_MIN_LENGTH = 3;
const UNFAMILIAR_TIER = 35;
const ADDED_TIER = 50;
/** Here SCOWL mixes in symbols and names, and its shortest words are dialect or foreign. */
const LAST_TIER = 70;
const LAST_TIER_MIN_LENGTH = 4;
/** Past SCOWL's last tier. */
const OBSCURE_TIER = 100;

export interface SourceList {
  id: string;
  /** Normalised, distinct, in code unit order. */
  words: string[];
  /** From 0 to 1. */
  familiarity(word: string): number;
}

/** `common`, `standard` and `full`, by the recipe that words/README.md describes. */
export function builtInLists(sourceDirectory: string): Record<Level, SourceList> {
  const tiers = readTiers();
  const gameWords = readGameWords();
  const notWords = new Set(readRecipe(sourceDirectory, "not-words"));
  const tierOf = (word: string): number => tiers.get(word) ?? OBSCURE_TIER;
  const promote = (file: string, tier: number): void => {
    for (const word of readRecipe(sourceDirectory, file)) {
      tiers.set(word, Math.min(tierOf(word), tier));
    }
  };
  for (const word of readRecipe(sourceDirectory, "unfamiliar")) tiers.set(word, UNFAMILIAR_TIER);
  promote("add-standard", ADDED_TIER);
  promote("add-common", COMMON_TIER);
  const isStandard = (word: string): boolean =>
    !notWords.has(word) &&
    (tierOf(word) < LAST_TIER || (gameWords.has(word) && word.length >= LAST_TIER_MIN_LENGTH));

  const standard = [...tiers.keys()].filter(isStandard);
  const candidates: Record<Level, string[]> = {
    common: standard.filter(
      (word) => tierOf(word) <= COMMON_TIER && word.length >= COMMON_MIN_LENGTH,
    ),
    standard,
    full: [...standard, ...gameWords],
  };
  const listOf = (id: Level): SourceList => {
    const { allowed, isBarred } = readFilter(sourceDirectory, id);
    return {
      id,
      words: sortedSet([...candidates[id], ...allowed].filter((word) => !isBarred(word))),
      familiarity: (word) => (OBSCURE_TIER - tierOf(word)) / (OBSCURE_TIER - FIRST_TIER),
    };
  };
  return { common: listOf("common"), standard: listOf("standard"), full: listOf("full") };
}

/** A list for each `.txt` file that the operator has put in the folder. */
export function operatorLists(sourceDirectory: string): SourceList[] {
  const { isBarred } = readFilter(sourceDirectory, "full");
  return textFilesIn(sourceDirectory).map(({ id, path }) => {
    if (id === "allow" || id === "block") {
      throw sourceError(path, `this would be a list to play. Put its words in ${id}.list.`);
    }
    if (LEVELS.includes(id as Level)) {
      throw sourceError(path, `"${id}" is a built-in list. Rename the file, or use allow.list.`);
    }
    const words = readLines(path).map(({ text, place }) => checkWord(normalizeWord(text), place));
    return { id, words: usableWords(words, isBarred, path), familiarity: () => 1 };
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

function sortedSet(words: Iterable<string>): string[] {
  return [...new Set(words)].sort();
}

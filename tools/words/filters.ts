import { join } from "node:path";
import { formsOf } from "./inflections";
import { checkWord, readEntries, readRecipe, sourceError } from "./source-files";

/** The built-in lists. Each contains the one before. */
export const LEVELS = ["common", "standard", "full"] as const;
export type Level = (typeof LEVELS)[number];

export type WordTest = (word: string) => boolean;

/** What may and may not be in the list of one level. */
export interface Filter {
  /** The operator's own additions. */
  allowed: ReadonlySet<string>;
  /** By the operator's `block.list`. */
  isBlocked: WordTest;
  /** By the operator, or by the recipe unless the operator allows it. */
  isBarred: WordTest;
}

/** The recipe's files that keep words out of a level, and so out of the smaller ones. */
const BARRED_BY: Record<Level, string[]> = {
  common: ["not-for-class"],
  standard: ["obscenities"],
  full: ["slurs"],
};

export function readFilter(sourceDirectory: string, level: Level): Filter {
  const rank = LEVELS.indexOf(level);
  const allowed = new Set(
    readRules(join(sourceDirectory, "allow.list"), "standard")
      .filter((rule) => rule.rank <= rank)
      .map(({ word, place }) => checkWord(word, place)),
  );
  const isBlocked = matcherOf(
    readRules(join(sourceDirectory, "block.list"), "full")
      .filter((rule) => rule.rank >= rank)
      .map(({ word }) => word),
  );
  const files = LEVELS.slice(rank).flatMap((wider) => BARRED_BY[wider]);
  const isListed = matcherOf(files.flatMap((file) => readRecipe(sourceDirectory, file)));
  const innocent = new Set(readRecipe(sourceDirectory, "innocent"));
  return {
    allowed,
    isBlocked,
    isBarred: (word) =>
      isBlocked(word) || (!allowed.has(word) && !innocent.has(word) && isListed(word)),
  };
}

/** A pattern matches a word and its regular forms; with `*`, any letters in that place. */
export function matcherOf(patterns: readonly string[]): WordTest {
  const words = new Set(patterns.filter((pattern) => !pattern.includes("*")).flatMap(formsOf));
  const wildcards = patterns
    .filter((pattern) => pattern.includes("*"))
    .map((pattern) => `^${pattern.replace(/[\\^$.+?()[\]{}|]/g, "\\$&")}$`)
    .map((source) => source.replace(/^\^\*|\*\$$/g, "").replace(/\*+/g, ".*"));
  const wildcard = wildcards.length > 0 ? new RegExp(wildcards.join("|")) : undefined;
  return (word) => words.has(word) || (wildcard?.test(word) ?? false);
}

/** Whether a phrase, or any word in it, passes the test. */
export function anyWordOf(phrase: string, test: WordTest): boolean {
  return test(phrase) || phrase.split(/\P{L}+/u).some(test);
}

function readRules(path: string, usual: Level): { word: string; rank: number; place: string }[] {
  return readEntries(path).map(({ word, note = usual, place }) => {
    const rank = LEVELS.indexOf(note as Level);
    if (rank < 0) throw sourceError(place, `after the colon, write one of ${LEVELS.join(", ")}.`);
    checkWord(word.replaceAll("*", ""), place);
    return { word, rank, place };
  });
}

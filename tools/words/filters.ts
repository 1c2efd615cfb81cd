import { join } from "node:path";
import { BUILT_IN_LISTS, type BuiltInList } from "../../lib/words/bundled";
import type { Flags } from "../../lib/words/flags";
import { formsOf } from "./inflections";
import { checkWord, readEntries, readRecipe, sourceError } from "./source-files";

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
const BARRED_BY: Record<BuiltInList, string[]> = {
  kids: ["grim"],
  common: ["not-for-class", "crude"],
  familiar: [],
  standard: ["obscenities"],
  full: ["slurs"],
};

/** The patterns that the operator's `block.list` keeps out of a level. */
export function readBlocked(sourceDirectory: string, level: BuiltInList): string[] {
  return readRules(join(sourceDirectory, "block.list"), "full")
    .filter(({ rank }) => rank >= BUILT_IN_LISTS.indexOf(level))
    .map(({ word }) => word);
}

export function readFilter(sourceDirectory: string, level: BuiltInList): Filter {
  const rank = BUILT_IN_LISTS.indexOf(level);
  const allowed = new Set(
    readRules(join(sourceDirectory, "allow.list"), "standard")
      .filter((rule) => rule.rank <= rank)
      .map(({ word, place }) => checkWord(word, place)),
  );
  const isBlocked = matcherOf(readBlocked(sourceDirectory, level));
  const files = BUILT_IN_LISTS.slice(rank).flatMap((wider) => BARRED_BY[wider]);
  const isListed = listedIn(files, sourceDirectory);
  return {
    allowed,
    isBlocked,
    isBarred: (word) => isBlocked(word) || (!allowed.has(word) && isListed(word)),
  };
}

/**
 * What family-safe games and dailies leave out, and the words that the recipe names for it, which
 * an uploaded list may hold though no bundled one does.
 */
export function readFlags(sourceDirectory: string): Flags & { listed: string[] } {
  const crude = ["crude", "obscenities", "slurs"];
  const grim = ["grim", "not-for-class"];
  // What the operator puts before a class is fit for a family.
  const { allowed } = readFilter(sourceDirectory, "common");
  const isCrude = listedIn(crude, sourceDirectory);
  const isGrim = listedIn([...grim, ...crude], sourceDirectory);
  return {
    isCrude: (word) => !allowed.has(word) && isCrude(word),
    isGrim,
    listed: [...crude, ...grim]
      .flatMap((file) => readRecipe(sourceDirectory, file))
      .flatMap((pattern) => formsOf(pattern.replaceAll("*", ""))),
  };
}

/** Whether one of the recipe's files has the word. `innocent.txt` excuses all but `crude.txt`. */
function listedIn(files: readonly string[], sourceDirectory: string): WordTest {
  const isListed = matcherOf(files.flatMap((file) => readRecipe(sourceDirectory, file)));
  const crude = files.includes("crude") ? readRecipe(sourceDirectory, "crude") : [];
  const innocent = new Set(
    readRecipe(sourceDirectory, "innocent").filter((word) => !crude.includes(word)),
  );
  return (word) => !innocent.has(word) && isListed(word);
}

/** A pattern matches a word and its regular forms; with `*`, any letters in that place. */
export function matcherOf(patterns: readonly string[]): WordTest {
  const words = new Set(patterns.filter((pattern) => !pattern.includes("*")).flatMap(formsOf));
  const wildcards = wildcardsOf(patterns);
  const wildcard = wildcards.length > 0 ? new RegExp(wildcards.join("|")) : undefined;
  return (word) => words.has(word) || (wildcard?.test(word) ?? false);
}

/** The patterns that have a `*`, as regular expressions. */
export function wildcardsOf(patterns: readonly string[]): string[] {
  return patterns
    .filter((pattern) => pattern.includes("*"))
    .map((pattern) => `^${pattern.replace(/[\\^$.+?()[\]{}|]/g, "\\$&")}$`)
    .map((source) => source.replace(/^\^\*|\*\$$/g, "").replace(/\*+/g, ".*"));
}

/** Whether a phrase, or any word in it, passes the test. */
export function anyWordOf(phrase: string, test: WordTest): boolean {
  return test(phrase) || phrase.split(/\P{L}+/u).some(test);
}

function readRules(
  path: string,
  usual: BuiltInList,
): { word: string; rank: number; place: string }[] {
  return readEntries(path).map(({ word, note = usual, place }) => {
    const rank = BUILT_IN_LISTS.indexOf(note as BuiltInList);
    if (rank < 0)
      throw sourceError(place, `after the colon, write one of ${BUILT_IN_LISTS.join(", ")}.`);
    checkWord(word.replaceAll("*", ""), place);
    return { word, rank, place };
  });
}

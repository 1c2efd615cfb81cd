import { join } from "node:path";
import { BUILT_IN_LISTS, type BuiltInList } from "../../lib/words/bundled";
import type { Flags } from "../../lib/words/flags";
import { type Folder, isDefault, readRecipe } from "./folder";
import { checkWord, readEntries, sourceError } from "./source-files";
import { spellingIn } from "./spelling";

export type WordTest = (word: string) => boolean;

/** The files of a recipe that say which words are barred, flagged or refused in names. */
export const FILTER_FILES = [
  "slurs",
  "obscenities",
  "crude",
  "not-for-class",
  "grim",
  "innocent",
  "not-in-names",
  "innocent-names",
  "hate",
  "peoples",
  "affixes",
];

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
export function readBlocked(folder: Folder, level: BuiltInList): string[] {
  return readRules(folder, "block.list", "full")
    .filter(({ rank }) => rank >= BUILT_IN_LISTS.indexOf(level))
    .map(({ word }) => word);
}

export function readFilter(folder: Folder, level: BuiltInList): Filter {
  const rank = BUILT_IN_LISTS.indexOf(level);
  const allowed = new Set(
    (isDefault(folder) ? readRules(folder, "allow.list", "standard") : [])
      .filter((rule) => rule.rank <= rank)
      .map(({ word, place }) => checkWord(word, place)),
  );
  const isBlocked = matcherOf(readBlocked(folder, level), folder);
  const files = BUILT_IN_LISTS.slice(rank).flatMap((wider) => BARRED_BY[wider]);
  const isListed = listedIn(files, folder);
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
export function readFlags(folder: Folder): Flags & { listed: string[] } {
  const crude = ["crude", "obscenities", "slurs"];
  const grim = ["grim", "not-for-class"];
  // What the operator puts before a class is fit for a family.
  const { allowed } = readFilter(folder, "common");
  const isCrude = listedIn(crude, folder);
  const isGrim = listedIn([...grim, ...crude], folder);
  return {
    isCrude: (word) => !allowed.has(word) && isCrude(word),
    isGrim,
    listed: [...crude, ...grim]
      .flatMap((file) => readRecipe(folder, file))
      .flatMap((pattern) => spellingIn(folder).formsOf(pattern.replaceAll("*", ""))),
  };
}

/** Whether one of the recipe's files has the word. `innocent.txt` excuses all but `crude.txt`. */
function listedIn(files: readonly string[], folder: Folder): WordTest {
  const isListed = matcherOf(
    files.flatMap((file) => readRecipe(folder, file)),
    folder,
  );
  const crude = files.includes("crude") ? readRecipe(folder, "crude") : [];
  const isInnocent = matcherOf(readRecipe(folder, "innocent"));
  return (word) => isListed(word) && (!isInnocent(word) || crude.includes(word));
}

/** A pattern matches a word, and given a folder its regular forms. `*` stands for any letters. */
export function matcherOf(patterns: readonly string[], folder?: Folder): WordTest {
  const words = new Set(
    patterns
      .filter((pattern) => !pattern.includes("*"))
      .flatMap((word) => (folder ? spellingIn(folder).formsOf(word) : word)),
  );
  const wildcards = wildcardsOf(patterns);
  // Those that are tied to the start are grouped, so as not to be tried at every letter.
  const leading = wildcards.filter((source) => source.startsWith("^"));
  const others = wildcards.filter((source) => !source.startsWith("^"));
  const sources = leading.length > 0 ? [`^(?:${leading.join("|")})`, ...others] : others;
  const wildcard = sources.length > 0 ? new RegExp(sources.join("|")) : undefined;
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
  { root, language }: Folder,
  file: string,
  usual: BuiltInList,
): { word: string; rank: number; place: string }[] {
  return readEntries(join(root, file), language).map(({ word, note = usual, place }) => {
    const rank = BUILT_IN_LISTS.indexOf(note as BuiltInList);
    if (rank < 0)
      throw sourceError(place, `after the colon, write one of ${BUILT_IN_LISTS.join(", ")}.`);
    checkWord(word.replaceAll("*", ""), place);
    return { word, rank, place };
  });
}

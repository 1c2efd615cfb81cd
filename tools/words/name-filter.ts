import { bareText, type NameFilterData } from "../../lib/words/name-filter";
import { formsOf } from "./english/inflections";
import { readBlocked, readFilter, wildcardsOf } from "./filters";
import { type Folder, readRecipe } from "./folder";

/** A shorter word is too often someone's initials. */
const MIN_LENGTH = 3;

/** A language's say in which names are refused. */
export interface NameWords {
  barred: string[];
  /** Its names and ordinary words, which no other language may refuse. */
  innocent: string[];
}

/** A language's slurs and obscenities. A wildcard stands for the `spoken` words that it matches. */
export function barredNames(folder: Folder, spoken: readonly string[]): string[] {
  const { isBarred, isBlocked } = readFilter(folder, "standard");
  const listed = ["slurs", "obscenities", "not-in-names"].flatMap((file) =>
    readRecipe(folder, file),
  );
  return [
    ...listed.filter((pattern) => !pattern.includes("*")),
    ...[...stemsOf(listed), ...spoken].filter((word) => isBarred(word) && !isBlocked(word)),
  ];
}

function stemsOf(patterns: readonly string[]): string[] {
  return patterns.map((pattern) => pattern.replaceAll("*", ""));
}

/** What players' names are checked against: the default language's rules, and others' words. */
export function compileNameFilter(
  folder: Folder,
  languages: readonly NameWords[] = [],
): NameFilterData {
  const read = (name: string): string[] => readRecipe(folder, name);
  const innocent = read("innocent-names");
  // Too many real names begin or end with an obscenity: Harshit, Wankhede, Slutsky.
  const obscenities = read("obscenities").map((word) =>
    /^\*.*\*$/.test(word) ? word : word.replaceAll("*", ""),
  );
  const listed = [...read("slurs"), ...obscenities, ...read("not-in-names")];
  const blocked = readBlocked(folder, "full");
  const names = obscenities.filter((word) => innocent.includes(word) && !blocked.includes(word));
  const barred = [...listed.filter((word) => !innocent.includes(word)), ...names, ...blocked].map(
    bare,
  );
  const passing = new Set([...innocent, ...languages.flatMap((words) => words.innocent)].map(bare));
  const foreign = languages
    .flatMap((words) => words.barred.map(bare))
    .filter((word) => word.length >= MIN_LENGTH && !passing.has(word));
  return {
    words: [...new Set([...stemsOf(barred).flatMap(formsOf), ...foreign])],
    patterns: wildcardsOf(barred),
    names: names.flatMap(formsOf),
    innocent: innocent.filter((phrase) => !listed.includes(phrase)),
  };
}

function bare(phrase: string): string {
  return bareText(phrase).replace(/[^\p{L}\d*]/gu, "");
}

import { bareText, type NameFilterData } from "../../lib/words/name-filter";
import { readBlocked, wildcardsOf } from "./filters";
import { formsOf } from "./inflections";
import { readRecipe } from "./source-files";

/** What players' names are checked against. */
export function compileNameFilter(sourceDirectory: string): NameFilterData {
  const read = (name: string): string[] => readRecipe(sourceDirectory, name);
  const innocent = read("innocent-names");
  // Too many real names begin or end with an obscenity: Harshit, Wankhede, Slutsky.
  const obscenities = read("obscenities").map((word) =>
    /^\*.*\*$/.test(word) ? word : word.replaceAll("*", ""),
  );
  const listed = [...read("slurs"), ...obscenities, ...read("not-in-names")];
  const blocked = readBlocked(sourceDirectory, "full");
  const names = obscenities.filter((word) => innocent.includes(word) && !blocked.includes(word));
  const barred = [...listed.filter((word) => !innocent.includes(word)), ...names, ...blocked].map(
    (phrase) => bareText(phrase).replace(/[^\p{L}\d*]/gu, ""),
  );
  return {
    words: [...new Set(barred.flatMap((word) => formsOf(word.replaceAll("*", ""))))],
    patterns: wildcardsOf(barred),
    names: names.flatMap(formsOf),
    innocent: innocent.filter((phrase) => !listed.includes(phrase)),
  };
}

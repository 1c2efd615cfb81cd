import { bareText, type NameFilterData, OPEN_STEM, type Stem } from "../../lib/words/name-filter";
import { matcherOf, readBlocked, readFilter, wildcardsOf } from "./filters";
import { type Folder, readRecipe } from "./folder";
import { spellingIn } from "./spelling";

/** A shorter word is too often someone's initials. */
const MIN_LENGTH = 3;

/** A wildcard with its `*` at one end or both. */
const STEM = /^(?:\*[^*]+\*?|[^*]+\*)$/;

const TYPED_OUT: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue", ß: "ss", œ: "oe" };

interface NameRules extends Pick<NameFilterData, "hate" | "peoples" | "affixes"> {
  stems: Stem[];
}

/** A language's say in which names are refused. */
export interface NameWords extends NameRules {
  barred: string[];
  /** Its names and everyday words, which no other language may refuse. */
  innocent: string[];
  /** More of its words, which are not refused for a stem that they happen to hold. */
  ordinary?: string[];
}

/** `dictionary` has the words that make compounds with the language's stems. */
export function nameRulesOf(folder: Folder, dictionary: string): NameRules {
  const read = (file: string): string[] => readRecipe(folder, file).flatMap(typingsOf);
  const wildcards = new Set(barredPatterns(folder).flatMap(typingsOf));
  return {
    stems: [...wildcards]
      .filter((pattern) => STEM.test(pattern))
      .map((pattern) => ({
        text: pattern.replaceAll("*", ""),
        mayFollow: pattern.startsWith("*"),
        mayLead: pattern.endsWith("*"),
        dictionary,
      })),
    hate: read("hate"),
    peoples: read("peoples"),
    affixes: readRecipe(folder, "affixes").flatMap((affix) =>
      typingsOf(affix).map((text) => (affix.startsWith("-") ? `${text}$` : `^${text}`)),
    ),
  };
}

/** A language's barred words, with those of `words` that its wildcards match. */
export function barredNames(folder: Folder, words: readonly string[]): string[] {
  const { isBarred, isBlocked } = readFilter(folder, "standard");
  const listed = barredPatterns(folder);
  const isListed = matcherOf(listed);
  return [
    ...listed.filter((pattern) => !pattern.includes("*")),
    ...stemsOf(readRecipe(folder, "not-in-names")),
    ...[...stemsOf(listed), ...words.filter(isListed)].filter(
      (word) => isBarred(word) && !isBlocked(word),
    ),
  ].flatMap(typingsOf);
}

function barredPatterns(folder: Folder): string[] {
  return ["slurs", "obscenities", "not-in-names"].flatMap((file) => readRecipe(folder, file));
}

function stemsOf(patterns: readonly string[]): string[] {
  return patterns.map((pattern) => pattern.replaceAll("*", ""));
}

/** What players' names are checked against: the default language's rules, and others' words. */
export function compileNameFilter(
  folder: Folder,
  languages: readonly NameWords[] = [],
): NameFilterData {
  const { formsOf } = spellingIn(folder);
  const read = (name: string): string[] => readRecipe(folder, name);
  const fromAll = <T>(part: (words: NameWords) => T[]): T[] => [
    ...new Set(languages.flatMap(part)),
  ];
  const innocent = read("innocent-names");
  // Too many real names begin or end with an obscenity: Harshit, Wankhede. These are only stems.
  const obscenities = read("obscenities").map((word) =>
    /^\*.*\*$/.test(word) ? word : word.replaceAll("*", ""),
  );
  const listed = [...read("slurs"), ...obscenities, ...read("not-in-names")];
  const blocked = readBlocked(folder, "full");
  const names = obscenities.filter((word) => innocent.includes(word) && !blocked.includes(word));
  const barred = [...listed.filter((word) => !innocent.includes(word)), ...names, ...blocked].map(
    bare,
  );
  const passing = new Set([...innocent, ...fromAll((words) => words.innocent)].map(bare));
  const stems = fromAll((words) => words.stems);
  const open = stems.filter(({ text }) => text.length >= OPEN_STEM);
  const isOpenlyBarred = matcherOf(
    open.map(
      ({ text, mayFollow, mayLead }) => `${mayFollow ? "*" : ""}${text}${mayLead ? "*" : ""}`,
    ),
  );
  const foreign = fromAll((words) => words.barred).filter(
    (word) => word.length >= MIN_LENGTH && !passing.has(word),
  );
  const isForeign = new Set(foreign);
  const anyStem = matcherOf(stems.map(({ text }) => `*${text}*`));
  const spared = [...passing, ...fromAll(({ ordinary = [] }) => ordinary).map(bare)];
  return {
    words: [
      ...new Set([
        ...stemsOf(barred).flatMap(formsOf),
        ...open.map(({ text }) => text).filter((word) => isForeign.has(word)),
        ...foreign.filter((word) => !isOpenlyBarred(word)),
      ]),
    ].sort(),
    patterns: wildcardsOf(barred),
    stems,
    spared: [...new Set(spared.filter((word) => anyStem(word) && !isForeign.has(word)))],
    hate: fromAll((words) => words.hate),
    peoples: fromAll((words) => words.peoples),
    affixes: fromAll((words) => words.affixes),
    names: names.flatMap(formsOf),
    innocent: innocent.filter((phrase) => !listed.includes(phrase)),
  };
}

/** "Türke" is also typed "Turke" and "Tuerke". */
function typingsOf(phrase: string): string[] {
  const typedOut = phrase.replace(/[äöüßœ]/g, (letter) => TYPED_OUT[letter] ?? letter);
  return [...new Set([phrase, typedOut].map(bare))];
}

function bare(phrase: string): string {
  return bareText(phrase).replace(/[^\p{L}\d*@]/gu, "");
}

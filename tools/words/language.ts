import { builtInId } from "../../lib/words/bundled";
import { normalizeWord } from "../../lib/words/letters";
import { bareText } from "../../lib/words/name-filter";
import { labelledClues, readCategories } from "./categories";
import type { Language } from "./compile";
import { familiesOf } from "./families";
import { anyWordOf, FILTER_FILES, matcherOf, readFilter } from "./filters";
import { checkFileNames, type Folder, readRecipe, readRecipeEntries } from "./folder";
import { type SourceList, sortedSet, spellingsIn } from "./lists";
import { barredNames } from "./name-filter";
import { checkLicence } from "./packages";
import { packagesOf, readRecipeFile, readSource } from "./recipe";
import { checkWord, type Entry, sourceError } from "./source-files";

const FILES = [...FILTER_FILES, "common", "add-standard", "not-words"];

/** A word of `common` is taken to be known to a child if it is among this many most spoken. */
const CHILD_RANK = 5_000;
/** The familiarity of the other words of `common` and their forms, and of other spoken words. */
const COMMON = 0.75;
const LEAST_SPOKEN = 0.45;
const MOST_SPOKEN = 0.6;
/** That of a form of a spoken word, and of a word that nothing vouches for. */
const RELATED = 0.45;
const RARE = 0.2;

/** A shorter word is inside too many others by chance. */
const MIN_PART = 4;

/** A language that is made from its folder's `recipe.json`, as docs/languages.md describes. */
export function readLanguage(folder: Folder): Language {
  const { language } = folder;
  checkFileNames(folder, FILES);
  const recipe = readRecipeFile(folder);
  const packages = packagesOf(recipe);
  packages.forEach(checkLicence);
  const categories = readCategories(folder, givesAway);
  const common = readWords(folder, "common");
  const chosen = [...common, ...readWords(folder, "add-standard")];
  const chosenWords = new Set(chosen.map(({ word }) => word));

  const normal = (word: string): string => normalizeWord(word, language);
  const names = new Set(recipe.names.flatMap(readSource).map(normal));
  const spoken = (recipe.frequencies ? readSource(recipe.frequencies) : []).map(normal);
  const ranks = new Map(spoken.map((word, rank) => [word, rank]));
  const filter = readFilter(folder, "standard");
  const isNotWord = matcherOf(readRecipe(folder, "not-words"), folder);
  const commonWords = new Set(common.map(({ word }) => word));

  const familiarities = new Map<string, number>();
  const raise = (word: string, level: number): void => {
    if (level > (familiarities.get(word) ?? 0)) familiarities.set(word, level);
  };
  const stems = new Set(chosenWords);
  const capitals = new Map<string, string>();
  const small = new Set<string>();
  const blocked = new Set<string>();
  const isName = (word: string): boolean => names.has(normal(word));
  for (const family of familiesOf(recipe, new Set(chosen.map(({ written }) => written)), isName)) {
    const stem = normal(family.stem ?? "");
    if (stem && isNotWord(stem) && !chosenWords.has(stem)) continue;
    stems.add(stem);
    const isBlocked = stem !== "" && filter.isBlocked(stem);
    const isSpoken = ranks.has(stem) && !names.has(stem);
    const level = commonWords.has(stem) ? COMMON : isSpoken ? RELATED : RARE;
    for (const form of family.forms) {
      const word = normal(form);
      raise(word, level);
      if (isBlocked) blocked.add(word);
      if (word !== form) capitals.set(word, form);
      else if (recipe.nounForms) small.add(word);
    }
  }
  for (const word of chosenWords) raise(word, commonWords.has(word) ? COMMON : RELATED);
  const inCategories = new Set(categories.flatMap(({ words }) => words));
  for (const [word, rank] of ranks) {
    if (!familiarities.has(word) || names.has(word)) continue;
    raise(word, MOST_SPOKEN - ((MOST_SPOKEN - LEAST_SPOKEN) * rank) / spoken.length);
  }
  for (const word of commonWords) {
    if ((ranks.get(word) ?? CHILD_RANK) < CHILD_RANK) raise(word, 1);
  }
  for (const word of inCategories) if (familiarities.has(word)) raise(word, 1);

  for (const word of small) capitals.delete(word);
  for (const word of commonWords) capitals.delete(word);
  const spellings = new Map([...capitals, ...spellingsIn(chosen)]);
  const known = [...familiarities.keys()];
  const words = known
    .filter((word) => chosenWords.has(word) || !isNotWord(word))
    .filter((word) => !blocked.has(word) && !filter.isBarred(word))
    .sort();
  if (words.length === 0) throw sourceError(recipe.words, "it gave no words.");
  const familiarity = (word: string): number => familiarities.get(word) ?? 0;
  const standard: SourceList = {
    id: builtInId(language, "standard"),
    words,
    familiarity,
    isBaseForm: (word) => stems.has(word),
    spellings,
    ratesBaseFormsOnly: true,
  };
  const { isBarred } = readFilter(folder, "common");
  const fitForClass = sortedSet(commonWords).filter(
    (word) => !blocked.has(word) && !anyWordOf(word, isBarred),
  );
  const commonList = { ...standard, id: builtInId(language, "common"), words: fitForClass };
  return {
    packages,
    lists: [...(fitForClass.length > 0 ? [commonList] : []), standard],
    categories,
    known,
    ...(recipe.frequencies && { familiar: words.filter((word) => familiarity(word) > RARE) }),
    clues: new Map(labelledClues(categories).filter(([word, clue]) => !givesAway(clue, word))),
    names: { barred: barredNames(folder, spoken), innocent: [...names, ...fitForClass] },
  };
}

function readWords(folder: Folder, file: string): Entry[] {
  const entries = readRecipeEntries(folder, file, ",");
  for (const { word, place } of entries) checkWord(word, place);
  return entries;
}

/** Whether a word of the clue is the word, or begins or ends with a part of it. */
export function givesAway(clue: string, phrase: string): boolean {
  const wordsOf = (text: string): string[] => bareText(text.toLowerCase()).match(/\p{L}+/gu) ?? [];
  const [clueWords, parts] = [wordsOf(clue), wordsOf(phrase)];
  if (` ${clueWords.join(" ")} `.includes(` ${parts.join(" ")} `)) return true;
  return parts.some(
    (part) =>
      part.length >= MIN_PART &&
      clueWords.some((word) => word.startsWith(part) || word.endsWith(part)),
  );
}

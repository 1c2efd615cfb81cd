import { builtInId, type Role } from "../../lib/words/bundled";
import { bareText } from "../../lib/words/name-filter";
import { labelledClues, readCategories } from "./categories";
import type { Language } from "./compile";
import { anyWordOf, FILTER_FILES, readFilter } from "./filters";
import { checkFileNames, type Folder, readRecipe } from "./folder";
import type { SourceList } from "./lists";
import { barredNames } from "./name-filter";
import { checkLicence } from "./packages";
import { packagesOf, readRecipeFile } from "./recipe";
import { sourceError } from "./source-files";
import { type Facts, RARE, readWordPool } from "./word-pool";

const FILES = [...FILTER_FILES, "common", "add-standard", "not-words"];

/** A shorter word is inside too many others by chance. */
const MIN_PART = 4;

/** A language that is made from its folder's `recipe.json`, as docs/languages.md describes. */
export function readLanguage(folder: Folder): Language {
  checkFileNames(folder, FILES);
  const recipe = readRecipeFile(folder);
  const packages = packagesOf(recipe);
  if (!recipe.acceptGpl) packages.forEach(checkLicence);
  const categories = readCategories(folder, givesAway);
  const pool = readWordPool(folder, recipe);
  const factsOf = (word: string): Facts => pool.facts.get(word) as Facts;
  const inCategories = new Set(categories.flatMap(({ words }) => words));

  const listOf = (role: Role, candidates: readonly string[]): SourceList => {
    const { isBarred } = readFilter(folder, role);
    const isAllowed = (word: string): boolean =>
      !factsOf(word).isBlocked &&
      !(pool.common.has(word) ? anyWordOf(word, isBarred) : isBarred(word));
    return {
      id: builtInId(folder.language, role),
      words: candidates.filter(isAllowed).sort(),
      familiarity: (word) => (inCategories.has(word) ? 1 : factsOf(word).familiarity),
      isBaseForm: (word) => factsOf(word).isBaseForm,
      spelling: (word) => factsOf(word).spelling,
      ratesBaseFormsOnly: true,
    };
  };
  const known = [...pool.facts.keys()];
  const [common, standard] = [listOf("common", [...pool.common]), listOf("standard", known)];
  if (standard.words.length === 0) throw sourceError(recipe.words, "it gave no words.");
  return {
    packages,
    lists: common.words.length > 0 ? [common, standard] : [standard],
    categories,
    known,
    ...(recipe.frequencies && {
      familiar: standard.words.filter((word) => standard.familiarity(word) > RARE),
    }),
    clues: new Map(labelledClues(categories).filter(([word, clue]) => !givesAway(clue, word))),
    names: {
      barred: barredNames(folder, pool.spoken),
      innocent: [...pool.names, ...common.words, ...readRecipe(folder, "innocent-names")],
    },
  };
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

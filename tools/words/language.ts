import { builtInId, familiarId, type Role } from "../../lib/words/bundled";
import { bareText } from "../../lib/words/name-filter";
import { labelledClues, readCategories, type SourceCategory } from "./categories";
import { anyWordOf, FILTER_FILES, readFilter, readFlags } from "./filters";
import { checkFileNames, type Folder, readRecipe } from "./folder";
import type { Summary } from "./indexes";
import type { SourceList } from "./lists";
import { barredNames, nameRulesOf } from "./name-filter";
import { checkLicence } from "./packages";
import { packagesOf, readRecipeFile } from "./recipe";
import { sourceError } from "./source-files";
import { type Facts, RARE, readWordPool } from "./word-pool";

/** What a folder comes to. */
export interface Language {
  packages: string[];
  lists: SourceList[];
  categories: SourceCategory[];
  /** Every word that may need a flag or a definition. */
  known: readonly string[];
  /** The words that are not rare, where no list of its own says so. */
  familiar?: string[];
  clues: Map<string, string>;
  define?(words: readonly string[]): Map<string, string>;
  names: Summary["names"];
}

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
  for (const word of categories.flatMap(({ words }) => words)) {
    if (pool.facts.has(word)) factsOf(word).familiarity = 1;
  }

  const listOf = (role: Role, candidates: readonly Facts[]): SourceList => {
    const { isBarred } = readFilter(folder, role);
    const isAllowed = ({ word, isBlocked }: Facts): boolean =>
      !isBlocked && !(pool.common.has(word) ? anyWordOf(word, isBarred) : isBarred(word));
    const rows = candidates.filter(isAllowed).sort((a, b) => (a.word < b.word ? -1 : 1));
    const words = rows.map(({ word }) => word);
    return { id: builtInId(folder.language, role), words, rows, ratesBaseFormsOnly: true };
  };
  const common = listOf("common", [...pool.common].map(factsOf));
  const standard = listOf("standard", [...pool.facts.values()]);
  if (standard.words.length === 0) throw sourceError(recipe.words, "it gave no words.");
  const { isCrude } = readFlags(folder);
  const known = [...pool.facts.keys()];
  const familiar =
    recipe.frequencies &&
    standard.rows.filter((row) => row.familiarity > RARE).map(({ word }) => word);
  return {
    packages,
    lists: common.words.length > 0 ? [common, standard] : [standard],
    categories,
    known,
    ...(familiar && { familiar }),
    clues: new Map(labelledClues(categories).filter(([word, clue]) => !givesAway(clue, word))),
    names: {
      ...nameRulesOf(folder, familiar ? familiarId(folder.language) : standard.id),
      barred: barredNames(folder, known.concat(pool.spoken)),
      ordinary: (familiar || standard.words).filter((word) => !isCrude(word)),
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

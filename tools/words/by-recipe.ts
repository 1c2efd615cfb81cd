import { normalizeWord } from "../../lib/words/letters";
import { familiesOf } from "./families";
import { matcherOf, readFilter, readFlags } from "./filters";
import { type Folder, readRecipe, readRecipeEntries } from "./folder";
import { type ListedWord, spellingsIn } from "./lists";
import { barredNames } from "./name-filter";
import { checkLicence } from "./packages";
import { packagesOf, type Recipe, readRecipeFile, readSource } from "./recipe";
import type { Description } from "./source";
import { checkWord, type Entry, sourceError } from "./source-files";

/** A word of `common` is taken to be known to a child if it is among this many most spoken. */
const CHILD_RANK = 5_000;

/** Familiarities: of other words of `common` and their forms, and of other spoken words. */
const COMMON = 0.75;
const MOST_SPOKEN = 0.6;
const LEAST_SPOKEN = 0.45;
/** Of a word that nothing vouches for. */
const RARE = 0.2;

interface Facts extends ListedWord {
  /** As it is shown. A word that is written both with and without a capital is shown without. */
  spelling: string;
  isBlocked: boolean;
}

/** What a recipe's packages and its folder's files say about words, before any is barred. */
interface WordPool {
  facts: ReadonlyMap<string, Facts>;
  common: ReadonlySet<string>;
  /** Most often first, with names and much else that is no word. */
  spoken: readonly string[];
  names: readonly string[];
}

/** A language that is made from its folder's `recipe.json`, as docs/languages.md describes. */
export const BY_RECIPE: Description = {
  files: ["common"],
  read(folder, categories) {
    const recipe = readRecipeFile(folder);
    const packages = packagesOf(recipe);
    if (!recipe.acceptGpl) packages.forEach(checkLicence);
    const { facts, common, spoken, names } = readWordPool(folder, recipe);
    if (facts.size === 0) throw sourceError(recipe.words, "it gave no words.");
    const factsOf = (word: string): Facts => facts.get(word) as Facts;
    for (const word of categories.flatMap(({ words }) => words)) {
      if (facts.has(word)) factsOf(word).familiarity = 1;
    }
    const known = [...facts.keys()];
    const { isCrude } = readFlags(folder);
    return {
      packages,
      candidates: { common: [...common].map(factsOf), standard: [...facts.values()] },
      known,
      ...(recipe.frequencies && { isFamiliar: ({ familiarity }) => familiarity > RARE }),
      ratesBaseFormsOnly: true,
      cluesAllCategories: true,
      nameWords: (lists, everyday) => ({
        barred: barredNames(folder, known.concat(spoken)),
        ordinary: everyday.filter((word) => !isCrude(word)),
        innocent: [
          ...names,
          ...(lists.common?.words ?? []),
          ...readRecipe(folder, "innocent-names"),
        ],
      }),
    };
  },
};

function readWordPool(folder: Folder, recipe: Recipe): WordPool {
  const normal = (word: string): string => normalizeWord(word, folder.language);
  const commonEntries = readWords(folder, "common");
  const chosenEntries = [...commonEntries, ...readWords(folder, "add-standard")];
  const common = new Set(commonEntries.map(({ word }) => word));
  const chosen = new Set(chosenEntries.map(({ word }) => word));
  const firstNames = new Set(recipe.firstNames.flatMap(readSource).map(normal));
  const spoken = (recipe.frequencies ? readSource(recipe.frequencies) : []).map(normal);
  const ranks = new Map(spoken.map((word, rank) => [word, rank]));
  const { isBlocked } = readFilter(folder, "standard");
  const isListedAsNoWord = matcherOf(readRecipe(folder, "not-words"));
  const isNoWord = (word: string): boolean => isListedAsNoWord(word) && !chosen.has(word);

  const familiarityOf = (word: string): number => {
    const rank = ranks.get(word);
    if (common.has(word)) return rank !== undefined && rank < CHILD_RANK ? 1 : COMMON;
    if (rank === undefined || firstNames.has(word)) return chosen.has(word) ? LEAST_SPOKEN : RARE;
    return MOST_SPOKEN - ((MOST_SPOKEN - LEAST_SPOKEN) * rank) / spoken.length;
  };
  const facts = new Map<string, Facts>();
  const addFamily = (stem: string | undefined, forms: readonly string[]): void => {
    if (stem !== undefined && isNoWord(stem)) return;
    const inherited = stem === undefined ? RARE : Math.min(familiarityOf(stem), COMMON);
    const isStemBlocked = stem !== undefined && isBlocked(stem);
    for (const spelling of forms) {
      const word = normal(spelling);
      let known = facts.get(word);
      if (known === undefined) {
        if (isNoWord(word)) continue;
        known = { word, familiarity: RARE, isBaseForm: false, spelling, isBlocked: false };
        facts.set(word, known);
      }
      known.familiarity = Math.max(known.familiarity, inherited);
      known.isBaseForm ||= word === stem;
      known.isBlocked ||= isStemBlocked;
      if (spelling === word) known.spelling = word;
    }
  };

  const asWritten = new Set(chosenEntries.map(({ written }) => written));
  for (const { stem, forms } of familiesOf(recipe, asWritten, (word) =>
    firstNames.has(normal(word)),
  )) {
    addFamily(stem && normal(stem), forms);
  }
  // The folder's own spelling has the last word, and that of `common` above all.
  const [commonSpellings, spellings] = [spellingsIn(commonEntries), spellingsIn(chosenEntries)];
  for (const word of chosen) {
    addFamily(word, [word]);
    (facts.get(word) as Facts).spelling =
      (common.has(word) ? commonSpellings : spellings).get(word) ?? word;
  }
  const names = [...firstNames, ...recipe.lastNames.flatMap(readSource).map(normal)];
  // No other word has a familiarity of its own, and these are far fewer.
  for (const word of [...chosen, ...spoken]) {
    const known = facts.get(word);
    if (known) known.familiarity = Math.max(known.familiarity, familiarityOf(word));
  }
  return { facts, common, spoken, names };
}

function readWords(folder: Folder, file: string): Entry[] {
  const entries = readRecipeEntries(folder, file, ",");
  for (const { word, place } of entries) checkWord(word, place);
  return entries;
}

import { expandHunspell } from "./hunspell";
import { readPackageFile } from "./packages";
import { partsOf, type Recipe, readSource } from "./recipe";
import { sourceError } from "./source-files";

/** More than this would take minutes to build, and would not fit beside other languages. */
export const MAX_FORMS = 1_500_000;

/** Small letters, or letters without case, perhaps after one capital. */
const PLAIN_WORD = /^\p{L}[\p{Ll}\p{Lo}\p{M}]+$/u;
const CAPITALISED = /^\p{Lu}/u;

/** A word and its forms, as the package writes them. */
export interface Family {
  /** Missing for a word of a plain list, which may itself be a form. */
  stem?: string;
  forms: string[];
}

/**
 * The words of a recipe's package, without names. `chosen` are the folder's own words as written,
 * whose forms are taken whatever they look like.
 */
export function* familiesOf(
  recipe: Recipe,
  chosen: ReadonlySet<string>,
  isName: (word: string) => boolean,
): Generator<Family> {
  const isList = partsOf(recipe.words).file !== undefined;
  let count = 0;
  for (const family of isList ? listed(recipe, chosen, isName) : expanded(recipe, chosen)) {
    count += family.forms.length;
    if (count > MAX_FORMS) {
      throw sourceError(
        recipe.words,
        `it has over ${MAX_FORMS.toLocaleString("en")} forms of up to ${recipe.longest} letters. Lower "longest" in the recipe.`,
      );
    }
    yield family;
  }
}

/** A spelling dictionary gives names a capital. */
function* expanded({ words, longest }: Recipe, chosen: ReadonlySet<string>): Generator<Family> {
  const [aff, dic] = [readPackageFile(words, "index.aff"), readPackageFile(words, "index.dic")];
  for (const { stem, forms } of expandHunspell(aff, dic, longest)) {
    if (!PLAIN_WORD.test(stem) || (CAPITALISED.test(stem) && !chosen.has(stem))) continue;
    const isAsStem = (form: string): boolean => CAPITALISED.test(form) === CAPITALISED.test(stem);
    yield { stem, forms: forms.filter((form) => PLAIN_WORD.test(form) && isAsStem(form)) };
  }
}

/** A plain list has no families, so the recipe's rules find them. */
function* listed(
  recipe: Recipe,
  chosen: ReadonlySet<string>,
  isName: (word: string) => boolean,
): Generator<Family> {
  const words = new Set(
    readSource(recipe.words).filter(
      (word) => word.length <= recipe.longest && PLAIN_WORD.test(word),
    ),
  );
  const changes = Object.entries(recipe.vowelChanges);
  const made = (stem: string, rules: readonly string[]): string[] => {
    const stems = [stem];
    for (const [from, to] of changes) {
      const at = stem.lastIndexOf(from);
      if (at >= 0) stems.push(stem.slice(0, at) + to + stem.slice(at + from.length));
    }
    return stems
      .flatMap((one) => rules.map((rule) => rule.replace("*", one)))
      .filter((form) => words.has(form));
  };
  const endings = Object.entries(recipe.forms).map(
    ([key, rules]) => [key.slice(1), rules] as const,
  );
  const formsOf = (word: string): string[] =>
    endings.flatMap(([ending, rules]) =>
      word.endsWith(ending) ? made(word.slice(0, word.length - ending.length), rules) : [],
    );
  // Where nouns have a capital as names do, only nouns are declined.
  const isNoun = (word: string): boolean =>
    recipe.nounForms !== undefined && !isName(word) && made(word, recipe.nounForms).length > 0;

  for (const stem of chosen) yield { stem, forms: [stem, ...formsOf(stem)] };
  for (const word of words) {
    if (!CAPITALISED.test(word)) yield { forms: [word] };
    else if (isNoun(word)) yield { stem: word, forms: [word, ...formsOf(word)] };
  }
}

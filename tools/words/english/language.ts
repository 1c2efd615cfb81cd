import { readCategories } from "../categories";
import { FILTER_FILES } from "../filters";
import { checkFileNames, type Folder } from "../folder";
import type { Language } from "../language";
import { nameRulesOf } from "../name-filter";
import { builtInLists } from "./built-in-lists";
import { compileClues } from "./clues";
import { compileDefinitions } from "./definitions";
import { givesAway } from "./give-away";
import { PACKAGES } from "./packages";
import { readVocabulary } from "./vocabulary";

const FILES = [
  ...FILTER_FILES,
  ...["add-common", "add-familiar", "add-standard", "unfamiliar", "obscure", "not-words"],
  ...["grammar", "irregular-nouns", "irregular-verbs", "clues", "definitions"],
];

/** The default language, whose sources also grade its words and define them. */
export function readDefaultLanguage(folder: Folder): Language {
  checkFileNames(folder, FILES);
  const categories = readCategories(folder, givesAway);
  const vocabulary = readVocabulary(folder);
  const lists = builtInLists(vocabulary);
  return {
    packages: PACKAGES,
    lists: Object.values(lists),
    categories,
    known: lists.full.words,
    clues: compileClues(lists.common.words, categories, vocabulary),
    define: (words) => compileDefinitions(words, vocabulary),
    names: { ...nameRulesOf(folder, "familiar"), barred: [], innocent: lists.standard.words },
  };
}

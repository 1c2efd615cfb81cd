import { readFileSync } from "node:fs";
import { join } from "node:path";
import { compileDifficulty } from "../../lib/hangman/difficulty";
import { BASE_FORM, HIDDEN, type IndexedList, MOST_FAMILIAR } from "../../lib/words/bundled";
import { compileDictionary } from "../../lib/words/dictionary-compiler";
import { DEFAULT_LANGUAGE } from "../../lib/words/letters";
import { lexiconOf } from "../../lib/words/lexicon";
import { compileTable } from "../../lib/words/text-table";
import { builtInLists } from "./built-in-lists";
import { readCategories } from "./categories";
import { compileClues } from "./clues";
import { compileDefinitions } from "./definitions";
import { readFlags } from "./filters";
import { operatorLists, type SourceList } from "./lists";
import { compileNameFilter } from "./name-filter";
import { LICENCE_FILES, readPackageFile, type WordPackage } from "./packages";
import { nameOf } from "./source-files";
import { readVocabulary } from "./vocabulary";

/** Contents by file name, in the order in which to write them. */
export type Files = Map<string, string | Uint8Array>;

/** The files of `dist/words/`, from a folder like `words/`. */
export function compileWordFiles(sourceDirectory: string): Files {
  const ownLists = operatorLists(sourceDirectory);
  const categories = readCategories(sourceDirectory);
  const vocabulary = readVocabulary(sourceDirectory);
  const builtIn = builtInLists(vocabulary);
  const lists = [
    ...Object.values(builtIn).map((list) =>
      ownLists.some(({ id }) => id === list.id) ? { ...list, id: HIDDEN + list.id } : list,
    ),
    ...ownLists,
  ];
  const { isCrude, isGrim, listed } = readFlags(sourceDirectory);
  const known = [...new Set([...builtIn.full.words, ...ownLists.flatMap(({ words }) => words)])];
  const flagged = [...new Set([...known, ...listed])];
  const categoryIndex = categories.map(({ id, words }) => ({ id, name: nameOf(id), words }));
  return new Map([
    ...lists.flatMap((list) => [...listFiles(list)]),
    ...categories.map(({ id, clues }) => [`${id}.category-clues`, compileTable(clues)] as const),
    ["en.clues", compileTable(compileClues(builtIn.common.words, categories, vocabulary))],
    ["en.definitions", compileTable(compileDefinitions(known, vocabulary))],
    ["en.crude", flagged.filter(isCrude).join("\n")],
    ["en.grim", flagged.filter(isGrim).join("\n")],
    ["name-filter.json", JSON.stringify(compileNameFilter(sourceDirectory))],
    ["NOTICE.txt", noticeOf(sourceDirectory)],
    // The indexes come last, so that a reader never finds a list whose files are still to come.
    ["categories.json", JSON.stringify(categoryIndex)],
    ["lists.json", JSON.stringify(lists.map((list) => summaryOf(list, ownLists.includes(list))))],
  ]);
}

function listFiles({ id, words, isBaseForm, ...list }: SourceList): Files {
  const percentOf = (word: string): number => Math.round(list.familiarity(word) * MOST_FAMILIAR);
  const lexicon = {
    ...lexiconOf([], DEFAULT_LANGUAGE),
    words: () => words,
    familiarity: (word: string) => percentOf(word) / MOST_FAMILIAR,
    isBaseForm,
  };
  const traits = words.map((word) => percentOf(word) | (isBaseForm(word) ? BASE_FORM : 0));
  return new Map<string, string | Uint8Array>([
    [`${id}.words`, words.join("\n")],
    [`${id}.traits`, Uint8Array.from(traits)],
    [`${id}.dict`, compileDictionary(words)],
    [`${id}.difficulty`, compileDifficulty(lexicon)],
  ]);
}

function summaryOf({ id, words }: SourceList, isOwn: boolean): IndexedList {
  // In a list on a subject of its own, the everyday sense would often be the wrong clue.
  return { id, name: nameOf(id), language: DEFAULT_LANGUAGE, size: words.length, hasClues: !isOwn };
}

function noticeOf(sourceDirectory: string): string {
  const licences = Object.entries(LICENCE_FILES).map(
    ([name, file]) => `===== ${name} =====\n\n${readPackageFile(name as WordPackage, file)}`,
  );
  return [readFileSync(join(sourceDirectory, "NOTICE"), "utf8"), ...licences].join("\n");
}

import { existsSync } from "node:fs";
import { compileLetters } from "../../lib/boggle/list-letters";
import { RATINGS, rateWords } from "../../lib/hangman/difficulty";
import {
  BASE_FORM,
  CAPITAL,
  familiarId,
  HIDDEN,
  type IndexedList,
  MOST_FAMILIAR,
} from "../../lib/words/bundled";
import { compileDictionary } from "../../lib/words/dictionary-compiler";
import { DEFAULT_LANGUAGE } from "../../lib/words/language-tags";
import { capitalised } from "../../lib/words/letters";
import { compileTable } from "../../lib/words/text-table";
import type { SourceCategory } from "./categories";
import { compileCollation } from "./collation";
import { readDefaultLanguage } from "./english/language";
import { readFlags, type WordTest } from "./filters";
import { type Folder, isDefault, pathIn } from "./folder";
import type { Files, Summary } from "./indexes";
import { readLanguage } from "./language";
import { type ListedWord, readOperatorList, type SourceList } from "./lists";
import { noticeOf } from "./packages";
import { nameOf, readText, type TextFile } from "./source-files";

/** One language's files of `dist/words/`, and what the indexes need to know of it. */
export function compileLanguage(
  folder: Folder,
  listFiles: readonly TextFile[],
): { files: Files; summary: Summary } {
  const { language } = folder;
  const ownLists = listFiles.map((file) => readOperatorList(file, folder));
  const source = isDefault(folder) ? readDefaultLanguage(folder) : readLanguage(folder);
  const lists = [
    ...source.lists.map((list) =>
      ownLists.some(({ id }) => id === list.id) ? { ...list, id: HIDDEN + list.id } : list,
    ),
    ...ownLists,
  ];
  const { isCrude, isGrim, listed } = readFlags(folder);
  const known = source.known.concat(ownLists.flatMap(({ words }) => words));
  const flagged = (test: WordTest): string =>
    [...new Set([...known.filter(test), ...listed.filter(test)])].join("\n");
  const files: Files = new Map([
    ...lists.flatMap((list) => [...filesOfList(list, language)]),
    ...filesOfCategories(source.categories, language),
    [`${language}.clues`, compileTable(source.clues)],
    [`${language}.definitions`, compileTable(source.define?.(known) ?? new Map())],
    [`${language}.crude`, flagged(isCrude)],
    [`${language}.grim`, flagged(isGrim)],
  ]);
  if (source.familiar) {
    files.set(`${familiarId(language)}.dict`, compileDictionary(source.familiar, language));
  }
  const marksRare = isDefault(folder) || source.familiar !== undefined;
  const indexed = lists.map(
    (list, place): IndexedList => ({
      id: list.id,
      name: nameOfList(list.id, language),
      language,
      size: list.words.length,
      // In a list on a subject of its own, the everyday sense would often be the wrong clue.
      hasClues: !ownLists.includes(list),
      hasSpellings: files.has(`${list.id}.spellings`),
      marksRare,
      ...(place === 0 && !isDefault(folder) && { collation: compileCollation(known, language) }),
    }),
  );
  const credits = pathIn(folder, "NOTICE");
  const notices = [
    ...(existsSync(credits) ? [readText(credits)] : []),
    ...source.packages.map(noticeOf),
  ];
  return { files, summary: { lists: indexed, notices, names: source.names } };
}

/** "es-common" is shown as "Spanish common". */
function nameOfList(id: string, language: string): string {
  if (language === DEFAULT_LANGUAGE) return nameOf(id);
  const name = new Intl.DisplayNames(DEFAULT_LANGUAGE, { type: "language" }).of(language);
  return nameOf(id.replace(new RegExp(`^${language}-`), `${name} `));
}

function filesOfList({ id, words, rows, ratesBaseFormsOnly }: SourceList, language: string): Files {
  const rated = ratesBaseFormsOnly ? rows.filter(({ isBaseForm }) => isBaseForm) : rows;
  const ratings = rateWords(
    rated.map(({ word }) => word),
    language,
    (index) => percentOf(rated[index] as ListedWord) / MOST_FAMILIAR,
  );
  let next = 0;
  const difficulty = rows.map((row) => (row === rated[next] ? ratings[next++] : RATINGS - 1));
  const traits = rows.map((row) => percentOf(row) | (row.isBaseForm ? BASE_FORM : 0));
  const files: Files = new Map<string, string | Uint8Array>([
    [`${id}.words`, words.join("\n")],
    [`${id}.traits`, Uint8Array.from(traits)],
    [`${id}.dict`, compileDictionary(words, language)],
    [`${id}.difficulty`, Uint8Array.from(difficulty as number[])],
  ]);
  if (language !== DEFAULT_LANGUAGE) files.set(`${id}.letters`, compileLetters(words, language));
  const spellings = rows.map(spellingLine);
  if (spellings.some(Boolean)) files.set(`${id}.spellings`, spellings.join("\n"));
  return files;
}

function percentOf({ familiarity }: ListedWord): number {
  return Math.round(familiarity * MOST_FAMILIAR);
}

function spellingLine({ word, spelling = word }: ListedWord): string {
  if (spelling === word) return "";
  return spelling === capitalised(word) ? CAPITAL : spelling;
}

function filesOfCategories(categories: readonly SourceCategory[], language: string): Files {
  const index = categories.map(({ id, name, words, spellings }) => ({
    id,
    name,
    words,
    spellings: words.flatMap((word) => (spellings.has(word) ? [[word, spellings.get(word)]] : [])),
  }));
  return new Map<string, string | Uint8Array>([
    ...categories.map(({ id, clues }) => [`${language}.${id}.clues`, compileTable(clues)] as const),
    [`${language}.categories.json`, JSON.stringify(index)],
  ]);
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Problem } from "../../lib/core/problem";
import { compileDifficulty } from "../../lib/hangman/difficulty";
import { type BundledList, MOST_FAMILIAR } from "../../lib/words/bundled";
import { BUNDLED_DIRECTORY } from "../../lib/words/bundled-files";
import { compileDictionary } from "../../lib/words/dictionary-compiler";
import { DEFAULT_LANGUAGE } from "../../lib/words/letters";
import { lexiconOf } from "../../lib/words/lexicon";
import type { SlurData } from "../../lib/words/slurs";
import { readCategories } from "./categories";
import { compileClues } from "./clues";
import { fingerprintOf } from "./fingerprint";
import { formsOf } from "./inflections";
import { builtInLists, operatorLists, type SourceList } from "./lists";
import { type Files, isUpToDate, replaceOutput } from "./output";
import { LICENCE_FILES, readPackageFile, type WordPackage } from "./packages";
import { nameOf, readRecipe } from "./source-files";

type Clues = ReadonlyMap<string, string>;

export interface BuildOptions {
  sourceDirectory?: string;
  outputDirectory?: string;
}

/** Compiles the bundled lists, unless nothing has changed. Says whether it did. */
export function buildWords({
  sourceDirectory = join(__dirname, "../../words"),
  outputDirectory = BUNDLED_DIRECTORY,
}: BuildOptions = {}): boolean {
  const fingerprint = fingerprintOf(sourceDirectory, __filename);
  if (isUpToDate(outputDirectory, fingerprint)) return false;
  replaceOutput(outputDirectory, fingerprint, compile(sourceDirectory));
  return true;
}

function compile(sourceDirectory: string): Files {
  const ownLists = operatorLists(sourceDirectory);
  const categories = readCategories(sourceDirectory);
  const builtIn = builtInLists(sourceDirectory);
  const clues = compileClues(builtIn.common.words, categories, sourceDirectory);
  const lists = [...Object.values(builtIn), ...ownLists];
  const categoryIndex = categories.map(({ id, words }) => ({ id, name: nameOf(id), words }));
  return new Map([
    // In a list on a subject of its own, the everyday sense would often be the wrong one.
    ...lists.flatMap((list) => [...listFiles(list, ownLists.includes(list) ? new Map() : clues)]),
    ...categories.map(
      ({ id, words, clues }) => [`${id}.category-clues`, clueFile(words, clues)] as const,
    ),
    ["slurs.json", JSON.stringify(slurDataOf(sourceDirectory))],
    ["NOTICE.txt", noticeOf(sourceDirectory)],
    // The indexes come last, so that a reader never finds a list whose files are still to come.
    ["categories.json", JSON.stringify(categoryIndex)],
    ["lists.json", JSON.stringify(lists.map(summaryOf))],
  ]);
}

function listFiles({ id, words, familiarity }: SourceList, clues: Clues): Files {
  const entries = words.map((word) => ({ word }));
  const lexicon = { ...lexiconOf(entries, DEFAULT_LANGUAGE), familiarity };
  const familiarities = words.map((word) => Math.round(familiarity(word) * MOST_FAMILIAR));
  return new Map<string, string | Uint8Array>([
    [`${id}.words`, words.join("\n")],
    [`${id}.clues`, clueFile(words, clues)],
    [`${id}.familiarity`, Uint8Array.from(familiarities)],
    [`${id}.dict`, compileDictionary(words)],
    [`${id}.difficulty`, compileDifficulty(lexicon)],
  ]);
}

function clueFile(words: readonly string[], clues: Clues): string {
  return words.map((word) => clues.get(word) ?? "").join("\n");
}

function summaryOf({ id, words }: SourceList): BundledList {
  return { id, name: nameOf(id), language: DEFAULT_LANGUAGE, size: words.length };
}

function slurDataOf(sourceDirectory: string): SlurData {
  const innocent = readRecipe(sourceDirectory, "innocent-names");
  const listed = readRecipe(sourceDirectory, "slurs");
  const slurs = listed.filter((slur) => !innocent.includes(slur));
  return {
    words: slurs.flatMap((slur) => formsOf(slur.replaceAll("*", ""))),
    fragments: slurs.filter((slur) => slur.includes("*")).map((slur) => slur.replaceAll("*", "")),
    innocent: innocent.filter((phrase) => !listed.includes(phrase)),
  };
}

function noticeOf(sourceDirectory: string): string {
  const licences = Object.entries(LICENCE_FILES).map(
    ([name, file]) => `===== ${name} =====\n\n${readPackageFile(name as WordPackage, file)}`,
  );
  return [readFileSync(join(sourceDirectory, "NOTICE"), "utf8"), ...licences].join("\n");
}

if (require.main === module) {
  try {
    console.log(buildWords() ? "Compiled the word lists." : "The word lists are up to date.");
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

// What a table's columns hold, and which of them has the words.
import { invalid } from "../../core/problem";
import { columnNamed, isTruth, type Label, labelOf, namesLanguage, partIn } from "./labels";
import { ARTICLE, hasLetter, isFilled, wordsIn } from "./marks";
import type { Reading } from "./reading";
import { MAX_COLUMNS, MOST, type Row, SAMPLE_ROWS, share } from "./rows";

const IDENTIFIER = /^\s*(?:[a-z]{0,4}[-_]?\d[\w:.+-]*|[\da-f-]{32,36}|\(?[a-z][.)]|o)\s*$/i;
const GENDER = new RegExp(`^\\s*(?:${ARTICLE}(?:/${ARTICLE})?|l['’]|[mfn]\\.?)\\s*$`, "i");
/** Between slashes or brackets, or with marks of stress. */
const PRONUNCIATION = /^\s*(?:\/[^/]+\/|\[[^\]]+\])\s*$|^[^[/ˈˌː]*[ˈˌː][^[/]*$/;
/** "A small pet", or a whole sentence. A short phrase is as likely to be the thing to learn. */
const DEFINITION = /^\s*(?:an?(?: \S+){2}|\S+(?: \S+){6})/i;

export interface Column {
  index: number;
  /** A sample of its filled cells. */
  values: string[];
  /** Whether it could be words or clues: not numbers, ids, ticks, articles or pronunciations. */
  isText: boolean;
  /** The part of its cells that differ from one another. */
  variety: number;
}

/** The column, from 0, of each part of an entry. */
export type Uses = { word: number } & Partial<Record<"clue" | "also" | "groups", number>>;

/** The columns that hold anything. Among a table's rows, a line of one cell is in none of them. */
export function columnsOf(rows: readonly Row[]): Column[] {
  const fewest = share(rows, ({ cells }) => cells.length > 1) > 1 / 3 ? 2 : 1;
  const samples = Array.from({ length: MAX_COLUMNS }, (): string[] => []);
  for (const { cells } of rows) {
    for (let at = 0; cells.length >= fewest && at < cells.length && at < MAX_COLUMNS; at++) {
      const [cell, values] = [cells[at] as string, samples[at] as string[]];
      if (values.length < SAMPLE_ROWS && isFilled(cell)) values.push(cell);
    }
  }
  return samples.flatMap((values, index) => {
    const isCodes = values.every((value) => IDENTIFIER.test(value) || isTruth(value));
    const isAside =
      share(values, (value) => PRONUNCIATION.test(value) || GENDER.test(value)) > MOST;
    const isText = share(values, hasLetter) > 0.4 && !(values[1] && (isCodes || isAside));
    const variety = new Set(values).size / values.length;
    return values[0] ? { index, values, isText, variety } : [];
  });
}

/** The columns that the caller asked for. */
export function givenUses(rows: readonly Row[], names: string[], reading: Reading): Partial<Uses> {
  const [word, clue] = (["column", "clueColumn"] as const).map((field) => {
    const choice = reading.choices[field];
    const index = typeof choice === "string" ? columnNamed(names, choice) : choice;
    const isKeyword = (field === "column" ? /^(?:all|pairs)$/ : /^none$/).test(`${choice}`);
    if (index === undefined || (isKeyword && (index < 0 || choice !== "pairs"))) return undefined;
    const isThere = index >= 0 && (names[index] || rows.some(({ cells }) => cells.length > index));
    if (isThere) return index;
    throw invalid(field, `${field} must be a header or the number of a column that the file has.`);
  });
  if (word === undefined || word !== clue) return { word, clue };
  throw invalid("clueColumn", "clueColumn and column must be different columns.");
}

/** Goes by what is given, else by the header's `names`, else by what the `texts` hold. */
export function usesOf(
  texts: Column[],
  names: string[],
  given: Partial<Uses>,
  reading: Reading,
): Uses {
  const { language, clueColumn } = reading.choices;
  const labels = names.map(labelOf);
  const uses = { ...given };
  const isLeft = (index: number): boolean => !Object.values(uses).includes(index);
  const free = (): Column[] =>
    texts.filter(({ index }) => isLeft(index) && !/other|clue|group/.test(`${labels[index]}`));
  const called = (label: Label | RegExp): number[] =>
    [...names.keys()]
      .filter((at) => (label instanceof RegExp ? label.test(`${names[at]}`) : labels[at] === label))
      .filter(isLeft);

  const weeks = free().find(({ values }) => texts[1] && values.every(partIn))?.index;
  const hasOthers = called("word").length > 0 || free().length > 1 || uses.word !== undefined;
  uses.groups = (hasOthers ? called("group")[0] : undefined) ?? weeks;
  [uses.also] = called(/^also$/i);
  // "Word" itself beats the list's language, and that beats "Root word" and a school's "Term".
  const inLanguage = [...called("word"), ...called("language")].filter(
    (at) => language && namesLanguage(`${names[at]}`, language),
  );
  const plain = called("word").filter((at) => !/[ (]/.test(`${names[at]}`));
  const [named] = [called(/^words?$/i), plain, inLanguage, called("word"), called("front")].flat();
  const word = uses.word ?? named ?? guessWords(free(), reading) ?? texts[0]?.index ?? 0;
  uses.word = word;

  const words = texts.find(({ index }) => index === word);
  const isUnnamed = ({ index }: Column): boolean => index < word && !names[index];
  uses.groups ??= free().find((it) => words && isUnnamed(it) && isCategories(it, words))?.index;
  // A column of few values, such as parts of speech, is the last resort.
  const rank = (column: Column): number => +(column.variety <= 0.5) * 2 + +isUnnamed(column);
  const [beside] = free().sort((a, b) => rank(a) - rank(b));
  if (clueColumn !== "none") {
    uses.clue ??= called("clue").find((at) => at > word) ?? called("clue")[0] ?? beside?.index;
  }
  return { ...uses, word };
}

/** The first column of text, unless it looks like clues or categories beside the real words. */
function guessWords(columns: readonly Column[], reading: Reading): number | undefined {
  const fullest = Math.max(...columns.map(({ values }) => values.length));
  // A title, or a few labels, do not make a column.
  const [first, second] = columns.filter(({ values }) => 4 * values.length > fullest);
  if (!first || !second) return first?.index;
  const defines =
    share(first.values, (value) => DEFINITION.test(value)) >= MOST &&
    share(second.values, (value) => wordsIn(value) === 1) >= MOST;
  if (!defines && !isCategories(first, second)) return first.index;
  const question = `Column ${first.index + 1} looks like ${defines ? "clues" : "categories"}.`;
  reading.ask("column", question, `The words were taken from column ${second.index + 1}.`);
  return second.index;
}

/** A category is on each of its rows, or only on the first. */
function isCategories({ values: { length }, variety }: Column, words: Column): boolean {
  const isSparse = Math.max(2 * length, 4) <= words.values.length;
  return words.variety > MOST && (isSparse || (length > 3 && variety <= 0.5));
}

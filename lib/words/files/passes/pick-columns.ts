// The pass that settles which column holds what.
import { invalid } from "../../../core/problem";
import {
  COURSE_SECTION,
  columnNamed,
  type Label,
  labelOf,
  mentions,
  namesLanguage,
} from "../labels";
import type { ColumnChoice } from "../options";
import type { Reading } from "../reading";
import { MAX_COLUMNS, MOST, type Row, SAMPLE_ROWS, share, wordsIn } from "../rows";
import { type Column, columnsOf, textColumns, variety } from "./columns";

/** "A small pet", or a whole sentence. A short phrase is as likely to be the thing to learn. */
const DEFINITION = /^\s*(?:an?(?: \S+){2}|\S+(?: \S+){6})/i;

/** Sets `reading.columns`: by the caller's choice, else by the header, else by the contents. */
export function pickColumns(rows: Row[], reading: Reading): Row[] {
  if (reading.isEveryCellAWord) return rows;
  const { header, choices } = reading;
  const names = header?.cells.slice(0, MAX_COLUMNS).map((cell) => cell.trim()) ?? [];
  const labels = names.map(labelOf);
  const given = givenColumns(rows, reading);
  const taken = [given.word, given.clue];
  const take = (index: number | undefined): number | undefined => taken[taken.push(index) - 1];
  const labelled = (label: Label): number[] =>
    [...labels.keys()].filter((at) => labels[at] === label && !taken.includes(at));
  const texts = textColumns(columnsOf(rows));
  const free = (): Column[] =>
    texts.filter(
      ({ index }) => !taken.includes(index) && !/other|clue|group/.test(labels[index] ?? ""),
    );

  const isWeeks = ({ values }: Column): boolean =>
    values.every((value) => COURSE_SECTION.test(value));
  const weeks = texts.length > 1 ? free().find(isWeeks)?.index : undefined;
  const hasOthers = labelled("word").length > 0 || free().length > 1 || given.word !== undefined;
  const groups = take((hasOthers ? labelled("group")[0] : undefined) ?? weeks);
  const also = take(
    [...names.keys()].find((at) => /^also$/i.test(names[at] as string) && !taken.includes(at)),
  );
  const word = take(
    given.word ??
      inLanguage([...labelled("word"), ...labelled("language")], names, choices.language) ??
      // "Word" itself beats "Root word" and a school's "Term".
      labelled("word").find((at) => /^words?$/i.test(names[at] as string)) ??
      labelled("word")[0] ??
      labelled("front")[0] ??
      guessWords(
        free().length > 0 ? free() : texts.filter(({ index }) => !taken.includes(index)),
        rows,
        reading,
      ),
  ) as number;

  const words = texts.find(({ index }) => index === word);
  const before = free().filter(({ index }) => index < word);
  const categories = header
    ? undefined
    : before.find((column) => words && isCategories(column, words));
  const others = header
    ? free()
    : [
        ...free().filter(({ index }) => index > word),
        ...before.filter((column) => column !== categories),
      ];
  // A column of few values, such as parts of speech, is the last resort.
  const beside = (others.find((column) => variety(column) > 0.5) ?? others[0])?.index;
  const named = labelled("clue").find((at) => at > word) ?? labelled("clue")[0];
  const clue = choices.clueColumn === "none" ? undefined : (given.clue ?? named ?? beside);
  reading.columns = { word, clue, also, groups: groups ?? categories?.index };
  return rows;
}

/** The columns that the caller asked for. A fault here is theirs, so pass no guess as a choice. */
export function givenColumns(
  rows: readonly Row[],
  { header, choices: { column, clueColumn } }: Reading,
): Record<"word" | "clue", number | undefined> {
  const word = resolve("column", column, rows, header);
  const clue = clueColumn === "none" ? undefined : resolve("clueColumn", clueColumn, rows, header);
  if (word !== undefined && word === clue) {
    throw invalid("clueColumn", "clueColumn and column must be different columns.");
  }
  return { word, clue };
}

function resolve(
  field: "column" | "clueColumn",
  choice: ColumnChoice | undefined,
  rows: readonly Row[],
  header: Row | undefined,
): number | undefined {
  if (choice === undefined) return undefined;
  if (typeof choice === "number") {
    const reaches = ({ cells }: Row): boolean => cells.length > choice;
    if (rows.some(reaches) || (header && reaches(header))) return choice;
    throw invalid(field, `${field} is ${choice + 1}, but no row has that many columns.`);
  }
  const index = columnNamed(header?.cells ?? [], choice);
  if (index >= 0) return index;
  throw invalid(field, `No header has the name given as ${field}. Check it, or give a number.`);
}

/** Of "English" and "Spanish", the one in the list's language. A plain "Word" beats both. */
function inLanguage(
  candidates: readonly number[],
  names: readonly string[],
  language: string | undefined,
): number | undefined {
  const isLanguage = (at: number): boolean => mentions(names[at] as string, "language");
  if (language === undefined || !candidates.every(isLanguage)) return undefined;
  return candidates.find((at) => namesLanguage(names[at] as string, language));
}

/** The first column of text, unless it looks like clues or categories beside the real words. */
function guessWords(columns: readonly Column[], rows: readonly Row[], reading: Reading): number {
  // A title alone does not make a column.
  const [first, second] = columns.filter(
    ({ values }, at) =>
      at === columns.length - 1 || 4 * values.length > Math.min(rows.length, SAMPLE_ROWS),
  );
  if (!first || !second) return first?.index ?? 0;
  const defines =
    share(first.values, (value) => DEFINITION.test(value)) >= MOST &&
    share(second.values, (value) => wordsIn(value) === 1) >= MOST;
  if (!defines && !isCategories(first, second)) return first.index;
  reading.doubt("column", {
    question:
      `Column ${first.index + 1} looks like ${defines ? "clues" : "categories"}, so the words may ` +
      `be in column ${second.index + 1}.`,
    advice: "Give the words' column as `column`, and any `clueColumn`.",
    guess: "They were taken from there.",
  });
  return second.index;
}

/** A category is on each of its rows, or only on the first. */
function isCategories(column: Column, words: Column): boolean {
  const { length } = column.values;
  const repeats = length > 3 && variety(column) <= 0.5;
  const isSparse = length > 1 && 2 * length <= words.values.length;
  return variety(words) > MOST && (repeats || isSparse);
}

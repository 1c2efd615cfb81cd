// Passes that settle which column holds what, and tell the caller about every column.
import { invalid } from "../../../core/problem";
import { shortened } from "../clean";
import {
  COURSE_SECTION,
  columnNamed,
  type Label,
  labelOf,
  MAX_NAME_LENGTH,
  mentions,
  namesLanguage,
} from "../labels";
import { ARTICLE, MARKER, PRONUNCIATION } from "../marks";
import type { ColumnChoice } from "../options";
import type { Columns, Reading } from "../reading";
import {
  hasLetter,
  isFilled,
  MAX_COLUMNS,
  MOST,
  type Row,
  SAMPLE_ROWS,
  share,
  wordsIn,
} from "../rows";

const IDENTIFIER = /^\s*(?:[a-z]{0,4}[-_]?\d[\w:.+-]*|[\da-f-]{32,36}|\(?[a-z][.)]|o)\s*$/i;
/** A column of checkboxes, as a spreadsheet saves it. */
const TICK = /^(?:TRUE|FALSE|WAHR|FALSCH|VERDADERO|FALSO|VRAI|FAUX)$/;

const ARTICLE_OR_GENDER = new RegExp(
  `^\\s*(?:${ARTICLE}(?:/${ARTICLE})?|l['’]|[mfn]\\.?)\\s*$`,
  "i",
);
/** "A small pet", or a whole sentence. A short phrase is as likely to be the thing to learn. */
const DEFINITION = /^\s*(?:an?(?: \S+){2}|\S+(?: \S+){6})/i;
const USES = ["word", "clue", "also", "groups"] as const;
const SHOWN_CELLS = 3;

export interface Column {
  index: number;
  /** A sample of its filled cells. */
  values: string[];
}

/** The columns that hold anything. */
export function columnsOf(rows: readonly Row[]): Column[] {
  const columns: Column[] = [];
  for (const { cells } of rows) {
    for (let index = 0; index < Math.min(cells.length, MAX_COLUMNS); index++) {
      const cell = cells[index] as string;
      const column = columns[index] ?? { index, values: [] };
      columns[index] = column;
      if (column.values.length < SAMPLE_ROWS && isFilled(cell)) column.values.push(cell);
    }
  }
  return columns.filter(({ values }) => values.length > 0);
}

/** Those that could be words or clues, rather than numbers, ids, articles or pronunciations. */
export function textColumns(columns: readonly Column[]): Column[] {
  const lettered = columns.filter(({ values }) => share(values, hasLetter) > 1 - MOST);
  const isCode = (value: string): boolean => IDENTIFIER.test(value) || TICK.test(value);
  const wordy = lettered.filter(
    (column) => column.values.length < 2 || !(column.values.every(isCode) || isAside(column)),
  );
  return wordy.length > 0 ? wordy : lettered;
}

/** Whether a column only says something about the words: their articles, or how they sound. */
export function isAside({ values }: Column): boolean {
  return (
    share(values, (value) => PRONUNCIATION.test(value)) >= MOST ||
    share(values, (value) => ARTICLE_OR_GENDER.test(value)) > MOST
  );
}

/** The part of a column's cells that differ from one another. */
export function variety({ values }: Column): number {
  return new Set(values).size / values.length;
}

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

/** Describes each column for a preview, and reports those that the list does not use. */
export function reportColumns(rows: Row[], reading: Reading): Row[] {
  if (reading.isEveryCellAWord) return rows;
  const { columns, report } = reading;
  report.column = columns.word + 1;
  report.clueColumn = columns.clue === undefined ? null : columns.clue + 1;
  const line = (reading.header ?? rows[0])?.line ?? 1;
  reading.shownColumns = describeColumns(rows, reading.header, columns);
  for (const { number, heading, samples, use } of reading.shownColumns) {
    if (use || samples.every((cell) => !hasLetter(cell) && MARKER.test(`${cell} `))) continue;
    const reason = `Column ${number} was left out: it is neither the words nor the clues.`;
    reading[samples.some(hasLetter) ? "drop" : "skip"](
      "column",
      line,
      heading ?? samples.join(", "),
      reason,
    );
  }
  return rows;
}

export function describeColumns(
  rows: readonly Row[],
  header: Row | undefined,
  columns: Partial<Columns>,
): Reading["shownColumns"] {
  const shown = (cell: string): string => shortened(cell.trim(), MAX_NAME_LENGTH);
  return columnsOf(rows).map(({ index, values }) => {
    const heading = shown(header?.cells[index] ?? "");
    // A name keeps a doubtful header a header, where a number would make it a row.
    const isChoice =
      hasLetter(heading) &&
      !/^(?:all|none)$/i.test(heading) &&
      columnNamed(header?.cells ?? [], heading.toLowerCase()) === index;
    return {
      number: index + 1,
      heading: heading || null,
      samples: values.slice(0, SHOWN_CELLS).map(shown),
      use: USES.find((use) => columns[use] === index) ?? null,
      choice: isChoice ? heading : String(index + 1),
    };
  });
}

import { invalid } from "../../core/problem";
import { columnNamed, namesSeveralLists } from "./header";
import { type Label, labelOf } from "./labels";
import type { Choices, ColumnChoice } from "./options";
import { filledCells, hasLetter, isFilled, MOST, type Row, share, wordsIn } from "./rows";
import { unreadable } from "./unreadable";

/** How many columns are searched for words and clues. Any column can be given by number. */
const MAX_COLUMNS = 100;
const SAMPLE_ROWS = 1000;
const IDENTIFIER = /^\s*(?:[a-z]{0,4}[-_]?\d[\w:.+-]*|[\da-f-]{32,36}|\(?[a-z][.)]|o)\s*$/i;
/** A column of checkboxes, as a spreadsheet saves it. */
const TICK = /^(?:TRUE|FALSE|WAHR|FALSCH|VERDADERO|FALSO|VRAI|FAUX)$/;

export interface Columns {
  word: number;
  clue: number | undefined;
}

interface TextColumn {
  index: number;
  /** A sample of its filled cells. */
  values: string[];
}

/** The columns that hold text, rather than nothing, numbers or ids. */
export function textColumns(rows: readonly Row[]): TextColumn[] {
  const columns: TextColumn[] = [];
  for (const { cells } of rows) {
    for (let index = 0; index < Math.min(cells.length, MAX_COLUMNS); index++) {
      const cell = cells[index] as string;
      const column = columns[index] ?? { index, values: [] };
      columns[index] = column;
      if (column.values.length < SAMPLE_ROWS && isFilled(cell)) column.values.push(cell);
    }
  }
  const lettered = columns.filter(({ values }) => share(values, hasLetter) > 1 - MOST);
  const isCode = (value: string): boolean => IDENTIFIER.test(value) || TICK.test(value);
  const wordy = lettered.filter(({ values }) => values.length < 2 || !values.every(isCode));
  return wordy.length > 0 ? wordy : lettered;
}

export function chooseColumns(
  rows: readonly Row[],
  header: Row | undefined,
  choices: Choices,
): Columns {
  const labels = header?.cells.slice(0, MAX_COLUMNS).map(labelOf) ?? [];
  const labelled = (label: Label): number[] =>
    [...labels.keys()].filter((at) => labels[at] === label && !taken.includes(at));
  const wantsClues = choices.clueColumn !== "none";
  const { word: givenWord, clue: givenClue } = givenColumns(rows, header, choices);
  if (header && givenWord === undefined && namesSeveralLists(header)) {
    throw unreadable(
      `Line ${header.line} names several lists side by side. Give \`column\`: the number of one ` +
        "column of words, or all if every cell is a word.",
      "column",
    );
  }
  const taken = [givenWord, givenClue];
  const texts = textColumns(rows).filter(({ index }) => index !== givenClue);
  const free = texts.filter(({ index }) => labels[index] !== "other" && labels[index] !== "clue");
  const word =
    givenWord ??
    // "Word" itself beats "Root word" and a school's "Term".
    labelled("word").find((at) => /^\s*words?\s*$/i.test(header?.cells[at] ?? "")) ??
    labelled("word")[0] ??
    labelled("front")[0] ??
    guessWords(free.length ? free : texts, rows);
  taken.push(word);
  const others = free.filter(({ index }) => index !== word && (header || index > word));
  // A column of few values, such as parts of speech, is the last resort.
  const beside = (others.find((column) => variety(column) > 0.5) ?? others[0])?.index;
  const named = labelled("clue").find((at) => at > word) ?? labelled("clue")[0];
  return { word, clue: wantsClues ? (givenClue ?? named ?? beside) : undefined };
}

/** The columns that the caller asked for. A fault here is theirs, so pass no guess as a choice. */
export function givenColumns(
  rows: readonly Row[],
  header: Row | undefined,
  { column, clueColumn }: Choices,
): Record<keyof Columns, number | undefined> {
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

/** The first column of text, unless it looks like clues or categories beside the real words. */
function guessWords(columns: readonly TextColumn[], rows: readonly Row[]): number {
  // A title alone does not make a column.
  const [first, second] = columns.filter(
    ({ values }, at) =>
      at === columns.length - 1 || 4 * values.length > Math.min(rows.length, SAMPLE_ROWS),
  );
  if (!first || !second) return first?.index ?? 0;
  const sentences = share(first.values, (value) => wordsIn(value) > 2) > 0.5;
  // A category is on each of its rows, or only on the first.
  const repeats =
    variety(second) > MOST &&
    ((first.values.length > 3 && variety(first) <= 0.5) ||
      2 * first.values.length <= second.values.length);
  if ((sentences && isSingleWords(second)) || repeats) {
    throw unreadable(
      `Column ${first.index + 1} looks like ${repeats ? "categories" : "clues"}, so the words may ` +
        `be in column ${second.index + 1}. Give the words' column as \`column\`, and any ` +
        "`clueColumn`.",
      "column",
    );
  }
  return first.index;
}

function variety({ values }: TextColumn): number {
  return new Set(values).size / values.length;
}

function isSingleWords({ values }: TextColumn): boolean {
  return share(values, (value) => wordsIn(value) === 1) >= MOST;
}

/** Whether headerless rows are words between separators, rather than words with clues. */
export function isEveryCellAWord(rows: readonly Row[], separator: string): boolean {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const cells = sample.flatMap((row) => filledCells(row).filter(hasLetter));
  const short = share(cells, (cell) => wordsIn(cell) < 3) >= MOST;
  if (rows.length === 1) {
    // A tab or two cells of a sheet part a word from its clue.
    if (cells.length < 2 || (cells.length === 2 && !/^[,;| ]$/.test(separator))) return false;
    if (short) return true;
  } else {
    const wide = share(sample, (row) => filledCells(row).filter(hasLetter).length > 2);
    const columns = textColumns(sample);
    const single = share(cells, (cell) => wordsIn(cell) === 1) >= MOST;
    const hasTags = columns.some((column) => variety(column) <= 0.5);
    if (!single || hasTags) return false;
    // A paragraph that was wrapped: spaces after its commas, and one at the end of each line.
    const wraps = ({ cells }: Row): boolean =>
      !isFilled(cells.at(-1) as string) && /^\s/.test(cells[1] ?? "");
    const isWrapped = rows.slice(0, -1).every(wraps);
    if (wide < 0.5) return isWrapped && !wraps(rows.at(-1) as Row);
    if (isWrapped) return true;
  }
  throw unreadable(
    "With no header, every cell could be a word, or only the first of each row. Give `column`: " +
      "all for the first reading, or the number of the words' column.",
    "column",
  );
}

// The ways to type a list that are no table. A list has one of them, which gives it a table's rows.
import { type Column, columnsOf } from "./columns";
import { countedIn, isName, labelOf, namesList, partIn } from "./labels";
import { checkLimit, MAX_ROWS } from "./limits";
import {
  CLUE_MARK,
  CLUE_MARKS,
  hasLetter,
  isFilled,
  MARKER,
  markerOf,
  splitAt,
  wordsIn,
} from "./marks";
import type { Reading } from "./reading";
import { filledCells, Grid, MOST, type Row, SAMPLE_ROWS, share } from "./rows";

/** A number in front of an item, typed ("4. ") or in a cell of its own. */
const ITEM_NUMBER = /(?<!\S)(\d{1,3})(?:[.)]\s|\t)/g;
const RUN_IN_LABEL = /^\s*([^:,\t]{1,100}?)(?::\s| [-–—] |\t)([^\t]+)$/;

type Shape = (rows: Row[], reading: Reading) => Row[] | undefined;

/** A list numbered from 1 that runs in columns or along a line. */
const numberedAcross: Shape = (rows) => {
  const lines = rows.slice(0, SAMPLE_ROWS).map((row) => filledCells(row).join("\t").trim());
  const pieces = lines.map((line) => line.split(ITEM_NUMBER, 2 * SAMPLE_ROWS));
  const numbered = pieces.filter(([before]) => before === "");
  const numbers = numbered.flatMap((parts) => parts.filter((_, at) => at % 2 > 0).map(Number));
  const countsUp = numbers.sort((a, b) => a - b).every((number, at) => number === at + 1);
  const hasHeader = pieces.some(([before]) => before?.includes("\t"));
  if (!countsUp || hasHeader || numbers.length === numbered.length) return undefined;
  return rows.flatMap((row, index): Row | Row[] => {
    const items = pieces[index]?.[0] === "" && pieces[index].filter((_, at) => at && at % 2 === 0);
    if (!items) return row;
    return items.map((text) => ({
      line: row.line,
      cells: text.trim().split("\t"),
      isMarked: true,
    }));
  });
};

/** Short and long lines that take strict turns: a word, and under it its clue. */
const cluesBelow: Shape = (rows, reading) => {
  const takesTurn = ({ cells: [text = "", more], isMarked, level }: Row, at: number): boolean =>
    !(more !== undefined || isMarked || level || MARKER.test(text)) &&
    (at % 2 === 1 ? wordsIn(text) > 2 : wordsIn(text) < 3 && !CLUE_MARK.test(text));
  if (rows.length < 6 || rows.length % 2 > 0 || !rows.every(takesTurn)) return undefined;
  reading.warn((rows[1] as Row).line, "Every second line was read as the clue of the line above.");
  return rows.flatMap((row, at) =>
    at % 2 > 0 ? [] : { ...row, cells: [...row.cells, ...(rows[at + 1] as Row).cells] },
  );
};

/** "Week 1: frog, crab", on a line or in two cells. */
const labelledLists: Shape = (rows, reading) => {
  const textOf = (row: Row): string => row.cells.join(reading.report.separator ?? "\t");
  const lines = rows.slice(0, SAMPLE_ROWS).map(textOf);
  const lists = lines.map((line) => {
    const [, label = "", list = ""] = RUN_IN_LABEL.exec(line) ?? [];
    return countedIn(label) || namesList(label) || (!rows[1] && /,.*,/.test(list)) ? list : "";
  });
  const first = lists.findIndex((list) => /[,;\n]/.test(list));
  // Under "Unit 1: Food, drink" come rows of another kind, and under a list more lists.
  const belongs = lists.map((list, at) => list || lines[at - 1]?.trim().endsWith(","));
  if (first < 0 || share(belongs.slice(first), Boolean) < 0.5) return undefined;
  const hasHeader = first === 1 && rows[0]?.cells[1] && rows[0].cells.every(labelOf);
  let labels = 0;
  const split = rows.slice(hasHeader ? 1 : 0).flatMap((row) => {
    const [, label, list = textOf(row)] = RUN_IN_LABEL.exec(textOf(row)) ?? [];
    if (label) checkLimit("headings", ++labels);
    const words = { ...row, cells: list.split(/[,;\n\t]/, MAX_ROWS + 1) };
    return label ? [{ line: row.line, cells: [`${label}:`] }, words] : words;
  });
  return spread(split, reading);
};

/** "word - clue" and its like, where all the text is in one column. The clues get a new one. */
const typedClues: Shape = (rows, { report }) => {
  const columns = columnsOf(rows);
  const [only, another] = columns.filter(({ isText }) => isText);
  const sample = only?.values.filter((text) => !partIn(text)) ?? [];
  const marker = markerOf(sample);
  const isHabit = (mark: RegExp): boolean =>
    (mark === CLUE_MARK || sample.length > 1) &&
    share(sample, (text) => splitAt(mark, text.trim(), marker)) >=
      (mark === CLUE_MARK ? 0.5 : MOST);
  const habit = CLUE_MARKS.find(isHabit);
  if (!only || another || !habit) return undefined;
  const clueAt = (columns.at(-1) as Column).index + 1;
  checkLimit("cells", rows.length * clueAt);
  const blank = Array<string>(clueAt + 1).fill("");
  for (const row of rows) {
    const text = row.cells[only.index]?.trim() ?? "";
    const parts = splitAt(habit, text, marker) ?? splitAt(CLUE_MARKS[3], text, marker);
    if (!parts || row.isWhole || partIn(text)) continue;
    row.cells = blank.map((_, at) => row.cells[at] ?? "");
    [row.cells[only.index], row.cells[clueAt]] = parts;
    report.separator ??= parts[2].trim().replace("(", "-") || " ";
  }
  return rows;
};

/** The rows by the first shape that fits them, or nothing if they are a table already. */
export function reshape(rows: Row[], reading: Reading): Row[] | undefined {
  const { separator, column = "all" } = reading.choices;
  const isTyped = separator === undefined && reading.choices.column !== "all";
  return (
    (separator === undefined && column === "all" ? numberedAcross(rows, reading) : undefined) ??
    (separator !== "" && column === "all" ? labelledLists(rows, reading) : undefined) ??
    (isTyped ? (cluesBelow(rows, reading) ?? typedClues(rows, reading)) : undefined)
  );
}

/** Gives each cell a row of its own. */
export function spread(rows: readonly Row[], { report }: Reading): Row[] {
  if (report.format === "table" || report.format === "lines") report.format = "inline";
  const grid = new Grid();
  for (const row of rows) {
    const words = row.cells.filter(isFilled);
    // As in "cat, dog, and bird."
    const [, first = "", rest] = /^\s*(\p{L}{3,} )?([^.]+)\.?\s*$/u.exec(`${words.at(-1)}`) ?? [];
    if (words[1] && rest) words.splice(-1, 1, isName("conjunction", first) ? rest : first + rest);
    for (const word of words) {
      const isMarked = !partIn(word);
      grid.add(words[1] ? { line: row.line, cells: [word], isMarked } : { ...row, cells: [word] });
    }
  }
  return grid.rows;
}

/** Whether every cell of rows with no header is a word, as in a paragraph of commas. */
export function areAllWords(all: readonly Row[], texts: Column[], reading: Reading): boolean {
  const { format, separator } = reading.report;
  const sample = all.slice(0, SAMPLE_ROWS);
  const rows = sample.filter(({ cells }) => cells.filter(hasLetter)[1]);
  const cells = rows.flatMap((row) => row.cells.filter(hasLetter));
  const areShort = (most: number): boolean => share(cells, (cell) => wordsIn(cell) <= most) >= MOST;
  const ask = (isWords: boolean): boolean => {
    const question = "With no header, every cell could be a word, or only the first of each row.";
    reading.ask("column", question, `${isWords ? "Every cell" : "The first"} was read as a word.`);
    return isWords;
  };
  if (share(cells, (cell) => CLUE_MARK.test(cell)) > MOST) return true;
  // A tab or two cells of a sheet part a word from its clue.
  const isLine = cells[2] || (!all[1] && /^[,;| ]$/.test(`${separator}`));
  if (rows[0] && rows[0] === all.at(-1) && isLine) return areShort(2) || ask(cells.length > 3);
  // A paragraph has spaces after its commas, and stands under a heading or wraps after a comma.
  const isSpaced = rows.every(({ cells }) => cells[1]?.startsWith(" "));
  const isHeaded = (row: Row): boolean => sample[sample.indexOf(row) - 1]?.cells.length === 1;
  const wraps = ({ cells }: Row): boolean => !isFilled(cells.at(-1) as string);
  if (isSpaced && rows.some(wraps) && !sample.every(wraps) && areShort(2)) return true;
  const areHeaded = isSpaced && rows.every(isHeaded);
  if (areHeaded && cells.length >= 3 * rows.length && areShort(2)) return true;
  if (!areShort(1) || texts.some(({ variety }) => variety <= 0.5)) return false;
  if (areHeaded) return true;
  if (texts.length < 3 || cells.length < 2.5 * rows.length) return false;
  return ask(isSpaced || cells.length !== 3 * rows.length || format === "docx");
}

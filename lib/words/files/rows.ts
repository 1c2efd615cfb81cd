import { CsvError, type Options, parse } from "csv-parse/sync";
import { Problem } from "../../core/problem";
import { unreadable } from "./unreadable";

/** As many rows as a spreadsheet holds. */
export const MAX_ROWS = 2 ** 20;
/** Counted up to each row's last cell, empty ones included. */
export const MAX_CELLS = 2 ** 22;

/** The `share` that makes a rule. */
export const MOST = 0.75;

/** Decoded text holds no such control character. */
const END_OF_LINE = "\x01\n";

export interface Row {
  /** Where it starts in the file, from 1. */
  line: number;
  cells: string[];
}

export function checkTableSize(rows: number, cells: number): void {
  if (rows <= MAX_ROWS && cells <= MAX_CELLS) return;
  throw new Problem(
    "too_large",
    `A file has at most ${MAX_ROWS} rows and ${MAX_CELLS} cells. ` +
      "Remove the rows and columns that the list does not need.",
  );
}

export function isFilled(cell: string): boolean {
  return /\S/.test(cell);
}

export function hasLetter(cell: string): boolean {
  return /\p{L}/u.test(cell);
}

export function isCapitalised(cell: string): boolean {
  return /^\s*\p{Lu}/u.test(cell);
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter(isFilled);
}

export function wordsIn(cell: string): number {
  return cell.trim().split(/\s+/, 20).length;
}

/** The part of `items`, from 0 to 1, that pass a test. */
export function share<T>(items: readonly T[], test: (item: T) => boolean): number {
  let passed = 0;
  for (const item of items) if (test(item)) passed++;
  return passed && passed / items.length;
}

export function occurrences(text: string, part: string): number {
  let found = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) found++;
  return found;
}

/** Splits text whose lines end in "\n" into rows, less the blank ones. "" is no separator. */
export function splitRows(text: string, separator: string): Row[] {
  checkTableSize(0, occurrences(text, "\n") + (separator ? occurrences(text, separator) : 0));
  if (separator && text.includes('"')) return splitQuoted(text, separator);
  const rows: Row[] = [];
  text.split("\n").forEach((content, index) => {
    addRow(rows, index + 1, separator ? content.split(separator) : [content]);
  });
  return rows;
}

function addRow(rows: Row[], line: number, cells: string[]): void {
  if (cells.some(isFilled)) checkTableSize(rows.push({ line, cells }), 0);
}

/**
 * csv-parse builds an Error for every row whose length is not the first row's, which takes
 * minutes on a long list under a title. So it gets one record, with each line end as a cell.
 */
function splitQuoted(text: string, separator: string): Row[] {
  const lineEnd = separator + END_OF_LINE + separator;
  const record = parseRecord(
    `${text}\n`.replaceAll("\n", () => lineEnd),
    separator,
  );
  const rows: Row[] = [];
  let cells: string[] = [];
  let line = 1;
  for (const cell of record) {
    if (cell === END_OF_LINE) {
      addRow(rows, line, cells);
      line = cells.reduce((sum, filled) => sum + occurrences(filled, "\n"), line + 1);
      cells = [];
    } else cells.push(cell.replaceAll(lineEnd, "\n"));
  }
  return rows;
}

function parseRecord(text: string, separator: string): string[] {
  const options: Options = {
    delimiter: separator,
    record_delimiter: "\0",
    // Typed by hand, a quoted cell may have a space before it.
    ltrim: isFilled(separator) && text.includes(`${separator} "`),
  };
  const strict = tryParse(text, options);
  if (!(strict instanceof CsvError)) return strict;
  // Quotes in the middle of a cell are harmless, unless one has swallowed the lines after it.
  const relaxed = tryParse(text, { ...options, relax_quotes: true });
  const swallows = (cell: string): boolean => cell.startsWith('"') && cell.includes("\n");
  if (!(relaxed instanceof CsvError) && !relaxed.some(swallows)) return relaxed;
  const before =
    relaxed instanceof CsvError
      ? Buffer.from(text).toString("utf8", 0, Number(relaxed.bytes))
      : relaxed.slice(0, relaxed.findIndex(swallows)).join();
  throw unreadable(
    `A double quote on line ${occurrences(before, "\n") + 1} opens a cell and is not closed at ` +
      'its end. Remove it, or quote the whole cell and write each quote in it as "".',
  );
}

function tryParse(text: string, options: Options): string[] | CsvError {
  try {
    return parse(text, options)[0] ?? [];
  } catch (error) {
    if (error instanceof CsvError) return error;
    throw error;
  }
}

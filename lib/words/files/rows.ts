import { CsvError, type Options, parse } from "csv-parse/sync";
import { Problem } from "../../core/problem";
import { unreadable } from "./unreadable";

/** As many rows as a spreadsheet holds. */
export const MAX_ROWS = 2 ** 20;
/** Counted up to each row's last cell, empty ones included. */
export const MAX_CELLS = 4_000_000;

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
  checkTableSize(0, separator ? occurrences(text, separator) : 0);
  const quoted = separator !== "" && text.includes('"');
  const rows: Row[] = [];
  let line = 1;
  for (const record of quoted ? parseQuoted(text, separator) : text.split("\n")) {
    const cells =
      typeof record !== "string" ? record : separator ? record.split(separator) : [record];
    if (cells.some(isFilled)) rows.push({ line, cells });
    line++;
    if (quoted) for (const cell of cells) line += occurrences(cell, "\n");
  }
  return rows;
}

function parseQuoted(text: string, separator: string): string[][] {
  const options: Options = {
    delimiter: separator,
    record_delimiter: "\n",
    relax_column_count: true,
    // Typed by hand, a quoted cell may have a space before it.
    ltrim: isFilled(separator) && text.includes(`${separator} "`),
  };
  const strict = tryParse(text, options);
  if (!(strict instanceof CsvError)) return strict;
  // Quotes in the middle of a cell are harmless, unless one has swallowed the lines after it.
  const relaxed = tryParse(text, { ...options, relax_quotes: true });
  const swallows = (cell: string): boolean => cell.startsWith('"') && cell.includes("\n");
  if (!(relaxed instanceof CsvError) && !relaxed.some((cells) => cells.some(swallows))) {
    return relaxed;
  }
  throw unreadable(
    `A double quote on or after line ${Number(strict.records) + 1} opens a cell and is not ` +
      'closed at its end. Remove it, or quote the whole cell and write each quote in it as "".',
  );
}

function tryParse(text: string, options: Options): string[][] | CsvError {
  try {
    return parse(text, options);
  } catch (error) {
    if (error instanceof CsvError) return error;
    throw error;
  }
}

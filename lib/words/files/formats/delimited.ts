import { CsvError, type Options, parse } from "csv-parse/sync";
import { partIn } from "../labels";
import { checkLimit, checkMatches, MAX_ROWS } from "../limits";
import { isFilled } from "../marks";
import { separatorOf } from "../options";
import type { Reading } from "../reading";
import { Grid, occurrences, type Row } from "../rows";
import { unreadable } from "../unreadable";
import { detectSeparator } from "./separator";

/** Excel's way to name the separator, on the first line. */
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t ]*$/i;
/** Decoded text holds no such control character. */
const END_OF_LINE = "\x01\n";

/** The rows of a text: typed lines, CSV and its kin, or a Markdown table. */
export function readDelimited(text: string, reading: Reading): Row[] {
  const hint = SEPARATOR_LINE.exec(text.split("\n", 1)[0] as string);
  const given = reading.choices.separator ?? separatorOf(hint?.[1] ?? "");
  const body = given === undefined ? withEntriesOnLines(text) : text.slice(hint?.[0].length);
  const separator = given ?? detectSeparator(body, reading);
  reading.report.separator = separator || null;
  const rows = splitRows(separator === "|" ? withoutFrame(body) : body, separator);
  if (given !== "") for (const row of rows) markHeading(row, separator);
  const [title, rule] = rows;
  if (title && !title.cells[1] && /^(?:-{3,}|={3,})$/.test(`${rule?.cells}`)) title.level ??= 1;
  return rows;
}

/** Knows a Markdown heading. A comma in one, or in "Unit 1: Food, drink", parts no cells. */
function markHeading(row: Row, separator: string): void {
  const first = row.cells[0] as string;
  const second = row.cells[1];
  const hashes = first.startsWith("#") && /^(#{1,7}) +(?=\S)/.exec(first);
  if (hashes) row.level = hashes[1]?.length;
  const isPart =
    separator === " "
      ? partIn(`${first} ${second}`)
      : second?.startsWith(" ") && first.includes(": ") && partIn(first);
  if (hashes || isPart) {
    const text = row.cells.filter(isFilled).join(separator);
    row.cells = [hashes ? text.slice(hashes[0].length) : text];
  }
}

/** Markdown can put ": clue" under each word, and Quizlet all cards on one line. */
function withEntriesOnLines(text: string): string {
  if (text.includes("\n: ")) {
    return text.replace(/(?:\n: .*){1,100}/g, (clue) => {
      return `\t${clue.replaceAll("\n:", "")}${clue.replace(/.+/g, "")}`;
    });
  }
  const line = text.trim();
  if (/[\n"]|; /.test(line)) return text;
  const cards = line.split(";", MAX_ROWS).filter(isFilled);
  const partsEach = (mark: string): boolean => cards.every((card) => card.includes(mark));
  if (cards.length < 2 || !["\t", ",", " - "].some(partsEach)) return text;
  checkMatches("rows", line, /;/g);
  return line.replaceAll(";", "\n");
}

/** Takes the outer pipes off a Markdown table, so that its columns count from the first. */
function withoutFrame(text: string): string {
  return /^\|[ :]*-/m.test(text) ? text.replace(/^\||\|$/gm, "") : text;
}

/** Splits text whose lines end in "\n" into rows, less the blank ones. "" is no separator. */
export function splitRows(text: string, separator: string): Row[] {
  const ends = occurrences(text, "\n") + (separator ? occurrences(text, separator) : 0);
  checkLimit("cells", ends);
  const grid = new Grid();
  if (separator && text.includes('"')) addQuoted(grid, text, separator);
  else {
    text.split("\n").forEach((content, at) => {
      grid.add({ line: at + 1, cells: separator ? content.split(separator) : [content] });
    });
  }
  return grid.rows;
}

/**
 * csv-parse builds an Error for every row whose length is not the first row's, which takes
 * minutes on a long list under a title. So it gets one record, with each line end as a cell.
 */
function addQuoted(grid: Grid, text: string, separator: string): void {
  const lineEnd = separator + END_OF_LINE + separator;
  const record = `${text}\n`.replaceAll("\n", () => lineEnd);
  let cells: string[] = [];
  let line = 1;
  for (const cell of parseRecord(record, separator)) {
    if (cell === END_OF_LINE) {
      // An array that has grown keeps room to spare, which would be most of a long list's memory.
      grid.add({ line, cells: cells.slice() });
      line = cells.reduce((sum, filled) => sum + occurrences(filled, "\n"), line + 1);
      cells = [];
    } else cells.push(cell.replaceAll(lineEnd, "\n"));
  }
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

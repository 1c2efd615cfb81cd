import { unguardCell } from "../../core/csv";
import { chooseColumns, isEveryCellAWord, textColumns } from "./columns";
import { findHeader, MAX_NAME_LENGTH } from "./header";
import { markerOf, splitLines, withCluesBeside } from "./lines";
import type { ListBuilder } from "./list-builder";
import { alignedWithBullets, withItemsOnRows } from "./numbered";
import type { Choices } from "./options";
import { filledCells, hasLetter, isFilled, MOST, type Row, share } from "./rows";
import { doubtFirstRow, withoutTitles } from "./titles";

const MAX_REPORTED_HEADER = 100;
const RULE = /^[\s:|+=_-]*$/;
const WRAPPED = /^(?:\*\*(.+)\*\*|\*(.+)\*|`(.+)`|"(.+)"|'(.+)'|“(.+)”|«(.+)»)$/s;
/** What a worksheet puts after a word: a part of speech, a line to write on, or a colon. */
const TRAILER =
  /(?<=\p{L})(?: \((?:n|v|adj|adv|prep|noun|verb|adjective|adverb)\.?\):?|\s*_{3,}|:)$/iu;
const SPREADSHEET_ERROR = /^#(?:N\/A|[A-Z/0]+[!?])$/;
const UNLIKE_A_WORD = /[,;|:=/<>\t\n]|\s[-–—]\s|Ã[¡-¿]|â€/;

/** Reads rows of cells, from a text file or a sheet. `separator` is "" if cells were not split. */
export function readTable(
  rows: Row[],
  separator: string,
  choices: Choices,
  list: ListBuilder,
): void {
  if (choices.column === "all") {
    const table = takeHeader(rows, choices, list);
    const body = withoutTitles(table.rows, list);
    if (!table.header) doubtFirstRow(body, 0, list);
    addEveryCell(body, list);
    return;
  }
  const isOpen = choices.separator === undefined && !hasColumnChoice(choices);
  const laidOut = isOpen ? withCluesBeside(alignedWithBullets(withItemsOnRows(rows)), list) : rows;
  const { header, rows: below } = takeHeader(laidOut, choices, list);
  // `separator=none` asks for every line as it stands.
  const body = choices.separator === "" ? below : withoutTitles(below, list);
  const lines = !header && choices.separator === undefined && asLines(body, choices);
  if (lines) {
    addRows(takeHeader(splitLines(lines, list), choices, list), "", choices, list);
  } else if (!header && !hasColumnChoice(choices) && isEveryCellAWord(body, separator)) {
    addEveryCell(body, list);
  } else {
    addRows({ header, rows: body }, separator, choices, list);
  }
}

interface Table {
  header: Row | undefined;
  rows: Row[];
}

function hasColumnChoice({ column, clueColumn }: Choices): boolean {
  return column !== undefined || clueColumn !== undefined;
}

function takeHeader(rows: Row[], choices: Choices, list: ListBuilder): Table {
  const index = findHeader(rows, choices);
  const header = rows[index];
  if (!header) return { header, rows };
  for (const { line } of rows.slice(0, index)) list.warn(line, "Left out: it is above the header.");
  list.detected.header = header.cells
    .slice(0, MAX_REPORTED_HEADER)
    .map((cell) => cell.trim().slice(0, MAX_NAME_LENGTH));
  const isData = ({ line, cells }: Row): boolean => {
    if (cells.every((cell) => RULE.test(cell))) return false;
    const isRepeat =
      cells.length > 1 &&
      cells.length === header.cells.length &&
      cells.every((cell, at) => cell === header.cells[at]);
    if (isRepeat) list.warn(line, "Left out: it repeats the header.");
    return !isRepeat;
  };
  return { header, rows: rows.slice(index + 1).filter(isData) };
}

/** The rows as typed lines, if all their text is in one column. */
function asLines(rows: Row[], choices: Choices): Row[] | undefined {
  if (rows.every(({ cells }) => cells.length === 1)) return rows;
  if (hasColumnChoice(choices)) return undefined;
  const [only, another] = textColumns(rows);
  if (!only || another) return undefined;
  return rows.map(({ line, cells }) => ({ line, cells: [cells[only.index] ?? ""] }));
}

function addRows(
  { header, rows }: Table,
  separator: string,
  choices: Choices,
  list: ListBuilder,
): void {
  const { word, clue } = chooseColumns(rows, header, choices);
  list.detected.column = word + 1;
  list.detected.clueColumn = clue === undefined ? null : clue + 1;
  if (!header && choices.column === undefined) doubtFirstRow(rows, word, list);
  const marker = separator && markerOf(rows.map(({ cells }) => (cells[word] ?? "").trim()));
  const width = header ? header.cells.findLastIndex(isFilled) + 1 : narrowest(rows, clue);
  // A tab or a sheet's cell border is never part of a clue, nor is a column that has a name.
  const joiner = separator === "\t" || (header && clue !== width - 1) ? "" : separator;
  const hasClue = ({ cells }: Row): boolean => clue !== undefined && isFilled(cells[clue] ?? "");
  const expectsClues = share(rows, hasClue) >= MOST;

  for (const { line, cells } of rows) {
    const text = (cells[word] ?? "").trim();
    const clueText = clue === undefined ? "" : clueIn(cells, clue, width, joiner);
    if (header && cells.findLastIndex(isFilled) >= width) {
      list.warn(line, "It has more cells than the header. Is a separator missing its quotes?");
    }
    // A heading, or the second line of a clue, looks like this.
    if (expectsClues && !isFilled(clueText) && hasLetter(text)) {
      list.warn(line, "It has no clue, unlike most rows. Is it a word?");
    }
    addWord(list, line, marker ? text.replace(marker, "") : text, unguardCell(clueText));
  }
}

/** The fewest cells in any row that has a clue. */
function narrowest(rows: readonly Row[], clue: number | undefined): number {
  let width = Number.POSITIVE_INFINITY;
  if (clue === undefined) return width;
  for (const { cells } of rows) if (cells.length > clue) width = Math.min(width, cells.length);
  return width;
}

/** Puts together again a clue that was typed with commas or semicolons, and without quotes. */
function clueIn(cells: readonly string[], clue: number, width: number, separator: string): string {
  const next = cells[clue + 1];
  const runsOn =
    next !== undefined &&
    separator !== "" &&
    (clue === width - 1 || (/^\s+\S/.test(next) && /^\S/.test(cells[clue] as string)));
  if (!runsOn) return cells[clue] ?? "";
  return cells.slice(clue, cells.findLastIndex(isFilled) + 1).join(separator);
}

function addEveryCell(rows: readonly Row[], list: ListBuilder): void {
  if (list.detected.format !== "xlsx") list.detected.format = "inline";
  for (const row of rows) {
    const cells = filledCells(row).map((cell) => cell.trim());
    const marker = markerOf(cells);
    cells.forEach((cell, index) => {
      let text = cell.replace(marker, "");
      // As in "Animals: cat, dog, and bird."
      if (index === 0 && text.includes(": ")) {
        list.warn(row.line, "Left out: what stands before the colon, which looks like a heading.");
        text = text.slice(text.indexOf(": ") + 2);
      }
      if (index === cells.length - 1) text = text.replace(/^(?:and )?([^.]+)\.?$/, "$1");
      addWord(list, row.line, text, "");
    });
  }
}

function addWord(list: ListBuilder, line: number, text: string, clue: string): void {
  if (/^[A-Za-z]+$/.test(text)) {
    list.add(line, text, clue);
    return;
  }
  const bare = text.replace(TRAILER, "");
  const word = unguardCell(WRAPPED.exec(bare)?.slice(1).join("") ?? bare);
  // A guarded cell was written as text on purpose.
  if (word !== "" && !hasLetter(word) && !text.startsWith("'")) {
    list.warn(line, "Left out: the word has no letter.");
  } else if (SPREADSHEET_ERROR.test(word)) {
    list.warn(line, "Left out: the cell holds a spreadsheet's error.");
  } else if (list.add(line, word, clue) && UNLIKE_A_WORD.test(word)) {
    list.warn(line, "Kept as one word, but it holds a separator, markup or garbled letters.");
  }
}

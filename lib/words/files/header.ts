import { type Label, labelOf, mentions, SECTION } from "./labels";
import type { Choices } from "./options";
import { filledCells, hasLetter, isCapitalised, isFilled, type Row, share, wordsIn } from "./rows";
import { unreadable } from "./unreadable";

/** How far down a header may stand, blank lines aside. */
export const MAX_TITLE_ROWS = 10;
export const MAX_NAME_LENGTH = 100;
const SAMPLE_ROWS = 200;
const MARKDOWN_RULE = /^\s*:?-+:?\s*$/;
/** What spreadsheets call the columns of a new table. */
const DEFAULT_NAME = /^(?:column|columna|colonne|spalte) ?\d+$/i;

export function columnNamed(cells: readonly string[], name: string): number {
  const wanted = name.normalize("NFC");
  const nameOf = (cell: string): string =>
    cell.trim().slice(0, MAX_NAME_LENGTH).toLowerCase().normalize("NFC");
  return cells.findIndex((cell) => nameOf(cell) === wanted);
}

/** Whether cells name both a column of words and one of clues, which no real row does. */
export function namesWordAndClue(cells: readonly string[]): boolean {
  const labels = cells.slice(0, SAMPLE_ROWS).map(labelOf);
  if (!labels.includes("clue")) return false;
  // "name" and "back" are everyday words too, so they need company.
  return labels.includes("word") || (labels.includes("front") && share(labels, Boolean) > 0.5);
}

/** Whether a header stands over several lists, as "Week 1, Week 2" and "Word, Clue, Word" do. */
export function namesSeveralLists(header: Row): boolean {
  const names = filledCells(header).slice(0, SAMPLE_ROWS);
  const lists = names
    .filter((name) => labelOf(name) === "word" || name.search(SECTION) === 0)
    .map((name) => name.replace(/[\d\s]/g, ""));
  return new Set(lists).size < lists.length;
}

function isName(cell: string): boolean {
  return labelOf(cell) !== undefined || SECTION.test(cell);
}

/** The index of the header among `rows`, or -1. */
export function findHeader(rows: readonly Row[], choices: Choices): number {
  const top = rows.slice(0, MAX_TITLE_ROWS + 1);
  if (choices.column === "all") {
    return top.findIndex((row) => namesSeveralLists(row) && filledCells(row).every(isName));
  }
  const names = [choices.column, choices.clueColumn].filter(
    (choice): choice is string => typeof choice === "string" && choice !== "none",
  );
  if (names.length > 0) {
    // The best match, so that of two names only the mistyped one is refused.
    const matches = top.map(({ cells }) => share(names, (name) => columnNamed(cells, name) >= 0));
    return matches.findIndex((match) => match > 0 && match === Math.max(...matches));
  }
  const first = top.findIndex((row) => filledCells(row).length > 1);
  if (first < 0) return -1;
  const row = rows[first] as Row;
  const second = rows[first + 1];
  // With nothing under it, a row is a line of words unless it is plainly a header.
  const isPlain = namesWordAndClue(row.cells) && filledCells(row).every(isCapitalised);
  if (!second && !isPlain && !filledCells(row).every(labelOf)) return -1;
  if (second && filledCells(second).every((cell) => MARKDOWN_RULE.test(cell))) return first;

  const plain = top.findIndex(({ cells }) => namesWordAndClue(cells));
  if (plain >= 0 && top.slice(first, plain).every((title) => isTitleOver(title, rows, plain))) {
    return plain;
  }
  const verdict = judge(row, rows.slice(first + 1, first + SAMPLE_ROWS));
  // A column given by number says that a doubtful row is not a header.
  if (verdict === "unsure" && choices.column === undefined) {
    throw unreadable(
      `Line ${row.line} could be a header or a word with its clue. Give \`column\`: the name of ` +
        "the words' column if it is a header, or the column's number if it is not.",
      "column",
    );
  }
  return verdict === "header" ? first : -1;
}

/** Tells a title that holds a separator from a real row above the entry "term,meaning". */
function isTitleOver(row: Row, rows: readonly Row[], headerIndex: number): boolean {
  const header = rows[headerIndex] as Row;
  const filled = filledCells(row);
  return (
    filled.length !== filledCells(header).length ||
    header.line - row.line > headerIndex - rows.indexOf(row) ||
    /\s\S|:/.test((filled[0] as string).trim()) ||
    /^\P{L}*\p{Lu}/u.test(filled[0] as string)
  );
}

function judge(row: Row, below: readonly Row[]): "header" | "data" | "unsure" {
  const filled = filledCells(row).slice(0, SAMPLE_ROWS);
  const labels = filled.map(labelOf);
  const known = labels.filter((label) => label !== undefined).length;
  const has = (label: Label): boolean => labels.includes(label);
  const column = (index: number): string[] =>
    below.map(({ cells }) => cells[index] ?? "").filter(isFilled);
  // "Points" over numbers is a header, whatever the other cells say.
  const namesNumbers = row.cells.slice(0, SAMPLE_ROWS).some((cell, index) => {
    if (!hasLetter(cell) && labelOf(cell) === undefined) return false;
    const values = column(index);
    return values.length > (known > 0 ? 0 : 2) && !values.some(hasLetter);
  });
  if (namesNumbers && (known > 0 || filled.every((cell) => wordsIn(cell) < 3))) return "header";
  if (filled.every((cell) => DEFAULT_NAME.test(cell))) return "header";
  const capitals = filled.every(isCapitalised);
  const standsOut = capitals && share(below, ({ cells }) => cells.every(isCapitalised)) < 0.5;
  // As in "Word to learn, What it means".
  const describes =
    capitals &&
    mentions(filled[0] as string, "word") &&
    filled.slice(1).some((cell) => mentions(cell, "clue"));
  if (describes) return standsOut ? "header" : "unsure";
  if (known === 0 || !filled.every((cell) => hasLetter(cell) || labelOf(cell))) return "data";

  const terse = filled.every((cell) => wordsIn(cell) < 3);
  // "palabra,word" and "name,nombre" are what a vocabulary list holds.
  const translates = filled.length === 2 && labels[0] === labels[1] && !has("language");
  if (known === filled.length) return translates && !standsOut ? "unsure" : "header";
  if (filled.length > 2 && (2 * known > filled.length || (terse && has("word")))) return "header";
  if (!terse) return "data";
  if (has("word") || labels.indexOf("clue") > 0) return standsOut ? "header" : "unsure";
  return standsOut ? "unsure" : "data";
}

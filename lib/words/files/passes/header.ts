import {
  columnNamed,
  type Label,
  labelOf,
  MAX_NAME_LENGTH,
  MAX_TITLE_ROWS,
  mentions,
  namesSeveralLists,
  namesWordAndClue,
  SECTION,
  TITLE_WORD,
  TOPIC,
} from "../labels";
import { namesIn } from "../options";
import type { Reading } from "../reading";
import {
  filledCells,
  hasLetter,
  isAlone,
  isCapitalised,
  isFilled,
  MAX_COLUMNS,
  type Row,
  SAMPLE_ROWS,
  share,
  wordsIn,
} from "../rows";

const MARKDOWN_RULE = /^\s*:?-+:?\s*$/;
const RULE = /^[\s:|+=_-]*$/;
/** What spreadsheets call the columns of a new table. */
const DEFAULT_NAME = /^(?:column|columna|colonne|spalte) ?\d+$/i;

/** Sets `reading.header`, and takes it out with its repeats and whatever stands above it. */
export function takeHeader(rows: Row[], reading: Reading): Row[] {
  const index = findHeader(rows, reading);
  const header = rows[index];
  if (!header) return rows;
  reading.header = header;
  reading.report.header = header.cells
    .slice(0, MAX_COLUMNS)
    .map((cell) => cell.trim().slice(0, MAX_NAME_LENGTH));
  const isRepeat = ({ cells }: Row): boolean =>
    cells.length > 1 &&
    cells.length === header.cells.length &&
    cells.every((cell, at) => cell === header.cells[at]);
  for (const row of rows.slice(0, index)) reading.leaveOut(row, "it is above the header");
  const below = rows
    .slice(index + 1)
    .filter(({ cells }) => !cells.every((cell) => RULE.test(cell)));
  return reading.without(below, (row) => isRepeat(row) && "it repeats the header");
}

/** Warns of a first row that was kept as a word although it may be a header or a title. */
export function doubtFirstRow(rows: Row[], reading: Reading): Row[] {
  const [first, ...rest] = rows.slice(0, SAMPLE_ROWS);
  const isSettled = reading.header || typeof reading.choices.column === "number";
  if (isSettled || !first || rest.length === 0) return rows;
  const wordOf = ({ cells }: Row): string => cells[reading.columns.word] ?? "";
  const capitalised = (row: Row): boolean => filledCells(row).every(isCapitalised);
  const text = wordOf(first);
  const isTopic = isCapitalised(text) && TOPIC.test(text.trim());
  const isNamed = isTopic || mentions(text, "word") || text.search(TITLE_WORD) >= 0;
  const isLonger = wordsIn(text) > 2 && rest.every((row) => wordsIn(wordOf(row)) < 2);
  if (isNamed || isLonger || (rest.length > 1 && capitalised(first) && !rest.some(capitalised))) {
    reading.warn(first.line, "Kept as a word, but it may be a header or a title.");
  }
  return rows;
}

/** The index of the header among `rows`, or -1. */
function findHeader(rows: readonly Row[], reading: Reading): number {
  const top = rows.slice(0, MAX_TITLE_ROWS + 1);
  const names = namesIn(reading.choices);
  if (names.length > 0) {
    // The best match, so that of two names only the mistyped one is refused.
    const matches = top.map(({ cells }) => share(names, (name) => columnNamed(cells, name) >= 0));
    return matches.findIndex((match) => match > 0 && match === Math.max(...matches));
  }
  const isName = (cell: string): boolean => labelOf(cell) !== undefined || SECTION.test(cell);
  const lists = top.findIndex((row) => namesSeveralLists(row) && filledCells(row).every(isName));
  const first = top.findIndex((row) => !isAlone(row));
  // "Week | Words", above the first week.
  const isAboveGroups = first === 0 && !rows[0]?.groups && rows[1]?.groups !== undefined;
  if (reading.isEveryCellAWord && isAboveGroups && filledCells(rows[0] as Row).every(labelOf))
    return 0;
  if (reading.isEveryCellAWord || first === lists || first < 0) return lists;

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
  if (verdict !== "unsure" || reading.choices.column !== undefined) {
    return verdict === "header" ? first : -1;
  }
  reading.doubt("column", {
    question: `Line ${row.line} could be a header or a word with its clue.`,
    advice:
      "Give `column`: the name of the words' column if it is a header, or the column's number " +
      "if it is not.",
    guess: "It was taken for a header.",
  });
  reading.leaveOut(row, "it may be a header");
  return first;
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
  const filled = filledCells(row).slice(0, MAX_COLUMNS);
  const labels = filled.map(labelOf);
  const known = labels.filter((label) => label !== undefined).length;
  const has = (label: Label): boolean => labels.includes(label);
  const column = (index: number): string[] =>
    below.map(({ cells }) => cells[index] ?? "").filter(isFilled);
  // "Points" over numbers is a header, whatever the other cells say.
  const namesNumbers = row.cells.slice(0, MAX_COLUMNS).some((cell, index) => {
    if (!hasLetter(cell) && labelOf(cell) === undefined) return false;
    const values = column(index);
    return values.length > (known > 0 ? 0 : 2) && !values.some(hasLetter);
  });
  if (namesNumbers && (known > 0 || filled.every((cell) => wordsIn(cell) < 3))) return "header";
  if (filled.every((cell) => DEFAULT_NAME.test(cell))) return "header";
  const capitals = filled.every(isCapitalised);
  // A sheet to be filled in, as under "Look, Cover, Write".
  const unused = row.cells.slice(0, MAX_COLUMNS).filter((cell, at) => cell && !column(at).length);
  if (capitals && below.length > 1 && unused.length > 1) return "header";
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
  if (translates && has("group") && !standsOut) return "data";
  if (known === filled.length) return translates && !standsOut ? "unsure" : "header";
  if (filled.length > 2 && (2 * known > filled.length || (terse && has("word")))) return "header";
  if (!terse) return "data";
  if (has("word") || labels.indexOf("clue") > 0) return standsOut ? "header" : "unsure";
  return standsOut ? "unsure" : "data";
}

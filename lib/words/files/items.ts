// Puts a file's rows in reading order, one list after another, each row as a word and its clue.
import { unguardCell } from "../../core/csv";
import { isTruth, namesWordAndClue, partIn } from "./labels";
import { type Block, type Layout, layoutOf } from "./layout";
import { MAX_GROUPS_OF_WORD } from "./list-builder";
import {
  CLUE_MARK,
  hasLetter,
  isCapitalised,
  isFilled,
  MARKER,
  SPREADSHEET_ERROR,
  splitAt,
} from "./marks";
import { Reading } from "./reading";
import {
  emptying,
  filledCells,
  isBold,
  MERGED,
  type Row,
  SAMPLE_ROWS,
  share,
  TOP_ROWS,
} from "./rows";

/** "Name: ______", or "Name:" beside "Date:". */
const FORM = /^[^:\t]{1,30}:\s*[_.…]{3}|^(?:[^:\t]{1,30}:[^:\t]{0,30}(?:\t|$)){2,9}$/;

/** A column that no row has. */
const NONE = 2 ** 30;

/** What one row has in one list. */
export interface Item extends Pick<Row, "line" | "isApart" | "isMarked" | "level"> {
  word: string;
  clue: string;
  isBold?: boolean;
  /** Its text is not where the words are, so it is a heading or nothing. */
  isStray?: boolean;
  /** Which of several lists side by side it is in. */
  block?: number;
  also?: string[];
  groups?: string[];
}

export function itemsOf(rows: Row[], reading: Reading): Item[] {
  const { language, separator, column, clueColumn } = reading.choices;
  const isForm = (row: Row): boolean =>
    FORM.test(filledCells(row).join("\t").trim()) && !namesWordAndClue(row.cells);
  const top = rows.slice(0, separator === "" || share(rows, isForm) > 0.5 ? 0 : TOP_ROWS);
  for (const row of top.filter(isForm)) {
    rows.splice(rows.indexOf(row), 1);
    reading.leaveOut(row, "it is a blank to fill in");
  }
  // Where the file opens under a bold line, others like it are headings too.
  const isBoldLine = (row?: Row): boolean =>
    !!row?.bold && !filledCells(row)[1] && isCapitalised(row.cells.join(""));
  const hasBoldLines = isBoldLine(rows.find(({ level }) => !level)) && share(rows, isBold) <= 0.5;
  for (const row of rows) if (row.level || (hasBoldLines && isBoldLine(row))) row.isWhole = true;
  // A document's lines, and its tables of each width, have layouts of their own.
  const widths = [...new Set(rows.map(({ table }) => table))];
  const parts = widths.map((width) => rows.filter(({ table }) => table === width));
  const size = (part: Row[]): number => part.length * (part[0]?.table ?? 1);
  const [largest = [], ...others] = parts.sort((a, b) => size(b) - size(a));
  rows.length = 0;
  const layouts = [layoutOf(largest, reading)];
  for (const part of others) {
    const aside = new Reading({ language, guess: true, ...(column === "all" && { column }) });
    layouts.push(layoutOf(part, aside));
    for (const { line, reason } of aside.report.warnings) reading.warn(line, reason);
  }
  // The caller's choice of columns is for the first list of the largest part. The others follow it.
  const isReversed = ({ word, clue = word }: Block): boolean => clue < word;
  const [first, ...rest] = layouts.flatMap(({ blocks }) => blocks) as [Block, ...Block[]];
  for (const block of (column ?? clueColumn) === undefined ? [] : rest) {
    const { word, clue = word } = block;
    if (clueColumn === "none") block.clue = undefined;
    else if (isReversed(block) !== isReversed(first))
      Object.assign(block, { word: clue, clue: block.clue && word });
  }
  const bands = layouts.flatMap((layout) => bandsOf(layout, reading, others.length > 0));
  bands.sort((a, b) => (a[0]?.line ?? 0) - (b[0]?.line ?? 0));
  return bands.length === 1 ? (bands[0] as Item[]) : bands.flat();
}

/** The items of each stretch of rows that nothing from outside its lists breaks. */
export function bandsOf(layout: Layout, reading: Reading, isPart?: boolean): Item[][] {
  const { rows, header, blocks } = layout;
  const readers = blocks.map((block) => readerOf(block, layout, reading));
  const start = rows.slice(0, TOP_ROWS).find((row) => filledCells(row)[1])?.line ?? 0;
  const bands: Item[][][] = [];
  let lastLine = 0;
  for (const row of emptying(rows)) {
    const { line, cells } = row;
    const isOverAll = !blocks[1] || line < start || cells[blocks[1].from] === MERGED;
    const isBreak = (isOverAll && blocks[1]) || (isPart && line > lastLine + 1);
    if (isBreak || !bands[0]) bands.push(blocks.map(() => []));
    lastLine = line;
    if (row === header || (header && cells.every((cell) => /^[\s:|+=_-]*$/.test(cell)))) continue;
    const isRepeat =
      cells[1] !== undefined && cells.every((cell, at) => cell === header?.cells[at]);
    if (isRepeat) reading.leaveOut(row, "it repeats the header");
    for (let at = 0; !isRepeat && (blocks[at]?.from ?? NONE) < cells.length; at++) {
      const item = readers[at]?.(row);
      if (item && !isOverAll) item.block = at;
      if (item) bands[bands.length - 1]?.[at]?.push(item);
    }
  }
  return bands.map(([first = [], ...others]) => first.concat(...others));
}

function readerOf(block: Block, layout: Layout, reading: Reading): (row: Row) => Item | undefined {
  const { from, to, word: wordAt, clue: clueAt = NONE, also: alsoAt, groups: groupsAt } = block;
  const { rows, header, columns, joiner } = layout;
  const isFirstText = !columns.some(({ index, isText }) => isText && index < wordAt);
  const maySplit = reading.choices.separator === undefined && reading.report.format !== "anki";
  // With no column after the clues', a separator there is part of the clue.
  const endsRow = (header ? [header] : rows.slice(0, SAMPLE_ROWS)).some(
    (row) => row.cells.findLastIndex(isFilled) === clueAt,
  );
  // To the left of the words, a group that is never repeated holds for the rows below it too.
  const runsOn = columns.some(
    (it) => it.index === groupsAt && it.index < wordAt && it.variety === 1,
  );
  let groups: string[] | undefined;

  return ({ line, cells, bold, isMarked, isApart, isWhole, level }) => {
    let at = wordAt;
    while (cells[at] === MERGED && at > from) at--;
    const item: Item = {
      line,
      word: cells[at]?.trim() ?? "",
      clue: at === clueAt ? "" : (cells[clueAt]?.trim() ?? ""),
    };
    const isAbove = line < (header?.line ?? 0);
    if (groupsAt !== undefined && !isAbove) {
      groups = groupsIn(cells[groupsAt], header?.cells[groupsAt]) ?? (runsOn ? groups : undefined);
      item.groups = groups;
    }
    if (isAbove || item.word === "") {
      const [text, another] = cells
        .slice(from, to)
        .filter((cell) => hasLetter(cell) && !isTruth(cell));
      at = cells.indexOf(text ?? "", from);
      if (!text) return item.clue && !isTruth(item.clue) ? item : undefined;
      if (at === groupsAt && runsOn && !isAbove && !another) return undefined;
      if (isAbove || (!another && (at < wordAt || bold?.[at] || partIn(text)))) {
        const isStray = isAbove || !isFirstText || cells.length > 1;
        Object.assign(item, { word: text.trim(), clue: "", isStray });
      }
    } else if (joiner && clueAt > wordAt && cells[clueAt + 1]) {
      const isSpaced =
        !header && /^ \S/.test(`${cells[clueAt + 1]}`) && /^\S/.test(`${cells[clueAt]}`);
      if (endsRow || isSpaced) item.clue = cells.slice(clueAt).filter(isFilled).join(joiner).trim();
    }
    // A typed "word - clue" can stand among any rows.
    const typed =
      maySplit && !cells[1] && !isWhole && !item.isStray && splitAt(CLUE_MARK, item.word);
    if (typed && !partIn(item.word)) [item.word, item.clue] = typed;
    const before = at > from ? `${cells[from]}`.trim().replace(/\d$/, "$&.") : "";
    if (isMarked || (before && MARKER.test(`${before} `))) item.isMarked = true;
    if (bold?.[at] || (item.word[0] === "*" && /^\*\*[^*]+\*\*:?$/.test(item.word)))
      item.isBold = true;
    if (alsoAt !== undefined) item.also = unguardCell(cells[alsoAt] ?? "").split("\n");
    return isApart || level ? Object.assign(item, { isApart, level }) : item;
  };
}

/** "3" under "Week" is "Week 3". */
function groupsIn(cell = "", heading = ""): string[] | undefined {
  const name = unguardCell(cell).replace(SPREADSHEET_ERROR, "").trim();
  if (/^\d+(?:\.0)?$/.test(name) && heading !== "groups") return [`${heading.trim()} ${+name}`];
  return name ? name.split("\n", MAX_GROUPS_OF_WORD + 1) : undefined;
}

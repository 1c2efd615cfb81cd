// Where the lists are in a table: its header, and a block of columns for each list.
import { shortened } from "./clean";
import { type Column, columnsOf, givenUses, type Uses, usesOf } from "./columns";
import { findHeader, labelsLists } from "./header";
import { columnNamed, labelOf, MAX_NAME_LENGTH } from "./labels";
import { hasLetter, isFilled, MARKER, wordsIn } from "./marks";
import type { Reading } from "./reading";
import { filledCells, isBold, MAX_COLUMNS, MOST, type Row, share, TOP_ROWS } from "./rows";
import { areAllWords, reshape, spread } from "./shapes";

/** A fraction, a time, a percentage or a price can be a clue. A bare number is mostly a count. */
const FIGURE = /^\s*(?:\d+[/:]\d+|[\d.,]+ ?[%\p{Sc}]|\p{Sc}[\d.,]+)\s*$/u;

/** The columns of one list, from `from` up to `to`. */
export type Block = Uses & { from: number; to?: number };

export interface Layout {
  rows: Row[];
  header?: Row;
  columns: Column[];
  blocks: Block[];
  /** What parted the cells, if a clue could hold it too. */
  joiner?: string | null;
}

export function layoutOf(written: Row[], reading: Reading): Layout {
  const { column, clueColumn } = reading.choices;
  const shaped = reshape(written, reading);
  const rows = shaped ?? written;
  const isAll = column === "all";
  const labels = rows
    .slice(0, TOP_ROWS)
    .find((row, at) => labelsLists(row, at, rows) || (isAll && filledCells(row)[1] && isBold(row)));
  const header = isAll
    ? undefined
    : (findHeader(rows, reading) ?? (typeof column === "number" ? labels : undefined));
  const body = rows.slice(rows.indexOf((header ?? labels) as Row) + 1);
  const columns = columnsOf(body);
  const texts = columns.filter(({ isText }) => isText);
  const names = header?.cells.slice(0, MAX_COLUMNS).map((cell) => cell.trim()) ?? [];
  const given = givenUses(body, names, reading);

  let starts: number[] = [];
  if (column === "pairs" && given.word === undefined) starts = pairStarts(texts);
  else if (isAll && labels) starts = texts.map(({ index }) => index);
  else if (column === undefined) starts = blockStarts(columns, names, labels, reading);
  const isOpen = (column ?? clueColumn ?? shaped ?? header) === undefined;
  if (starts.length < 2 && (isAll || (isOpen && areAllWords(rows, texts, reading)))) {
    if (reading.report.doubts) reportLayout({ rows, columns, blocks: [] }, reading);
    return { rows: spread(rows, reading), columns: [], blocks: [{ from: 0, word: 0 }] };
  }
  const blocks = [0, ...starts.slice(1)].map((from, at): Block => {
    const to = starts[at + 1];
    const isInside = (index: number): boolean => index >= from && index < (to ?? MAX_COLUMNS);
    const inside = texts.filter(({ index }) => isInside(index));
    const own = names.map((name, index) => (isInside(index) ? name : ""));
    const uses = usesOf(inside, own, at === 0 ? given : {}, reading);
    const next = columns.find(({ index }) => index === uses.word + 1 && isInside(index));
    if (next && !clueColumn && share(next.values, (value) => FIGURE.test(value)) >= 0.5)
      uses.clue ??= header ? undefined : next.index;
    return { ...uses, word: Math.max(uses.word, from), from, to };
  });
  const { separator } = reading.report;
  const joiner = shaped || blocks[1] || rows[0]?.table || separator === "\t" ? null : separator;
  return reportLayout({ rows, header, columns, blocks, joiner }, reading);
}

function pairStarts(texts: readonly Column[]): number[] {
  return texts.flatMap((_, at) => (at % 2 > 0 ? [] : (texts[at - 1]?.index ?? -1) + 1));
}

/** The first column of each of several lists that stand side by side. */
function blockStarts(
  columns: Column[],
  names: string[],
  labels: Row | undefined,
  reading: Reading,
): number[] {
  const places = (cells: string[], test: (cell: string) => boolean): number[] =>
    cells.slice(0, MAX_COLUMNS).flatMap((cell, at) => (test(cell) ? at : []));
  // The name that opens the header opens each list, after any column for its label.
  const opening = names.find(isFilled);
  const [first = 0, ...repeats] = places(names, (name) => name === opening);
  const lead = Math.max(0, first - (columns[0]?.index ?? 0));
  if (repeats[0]) return [0, ...repeats.map((at) => at - lead)];
  if (labels) return places(labels.cells, isFilled);

  // With no such sign, pairs show by a gap or a number before each, or by their lengths.
  const texts = columns.filter(({ isText }) => isText);
  const solid = (columns[0]?.isText ? columns : texts).map(({ index }) => index);
  const isFenced = ({ index }: Column, at: number): boolean =>
    solid.includes(index - 1) === at % 2 > 0;
  const lengths = texts.map(
    ({ values }) =>
      [1, 2].filter((most) => share(values, (value) => wordsIn(value) > most) > 0.5).length,
  );
  const takesTurn = ({ values }: Column, at: number): boolean =>
    lengths[0] !== lengths[1] &&
    lengths[at] === lengths[at % 2] &&
    // A column that quotes the first one holds examples.
    (at < 2 || !values[0]?.includes(`${texts[0]?.values[0]}`));
  const isOwn = ({ index, variety }: Column): boolean =>
    variety > MOST && labelOf(names[index] ?? "") !== "other";
  const arePairs =
    texts.every(isOwn) && (texts.every(isFenced) || (!opening && texts.every(takesTurn)));
  if (!arePairs || texts.length < 4 || texts.length % 2 > 0) return [];
  reading.doubt("column", "The columns look like lists side by side, and were read in pairs.");
  return pairStarts(texts);
}

/** Tells the caller what each column was used for, and names those that the list will lack. */
export function reportLayout(layout: Layout, reading: Reading): Layout {
  const { rows, header, columns, blocks } = layout;
  const shown = (cell: string): string => shortened(cell.trim(), MAX_NAME_LENGTH);
  const names = header?.cells.slice(0, MAX_COLUMNS).map(shown) ?? null;
  const [column, clueColumn] = [blocks[0]?.word, blocks[0]?.clue].map((at = -1) => at + 1 || null);
  Object.assign(reading.report, { header: names, column, clueColumn });
  const { line = 1 } = header ?? rows[0] ?? {};
  reading.shownColumns = columns.map(({ index, values }) => {
    const [number, heading] = [index + 1, names?.[index] || null];
    const samples = values.slice(0, 3).map(shown);
    const uses = ["word", "clue", "also", "groups"] as const;
    const use = uses.find((use) => blocks.some((block) => block[use] === index)) ?? null;
    if (!use && column && samples.some((cell) => hasLetter(cell) || !MARKER.test(`${cell} `))) {
      const reason = `Column ${number} was left out: it is neither the words nor the clues.`;
      const tell = samples.some(hasLetter) ? "drop" : "skip";
      reading[tell]("column", line, heading ?? samples.join(", "), reason);
    }
    // A name keeps a doubtful header a header, where a number would make it a row.
    const isChoice = heading && hasLetter(heading) && !/^(?:all|none)$/i.test(heading);
    const choice = isChoice && columnNamed(names ?? [], heading) === index ? heading : `${number}`;
    return { number, heading, samples, use, choice };
  });
  return layout;
}

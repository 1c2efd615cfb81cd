// What a table's columns hold, and the pass that tells the caller about each.
import { shortened } from "../clean";
import { columnNamed, MAX_NAME_LENGTH } from "../labels";
import { ARTICLE, MARKER, PRONUNCIATION } from "../marks";
import type { Columns, Reading } from "../reading";
import { hasLetter, isFilled, MAX_COLUMNS, MOST, type Row, SAMPLE_ROWS, share } from "../rows";

const IDENTIFIER = /^\s*(?:[a-z]{0,4}[-_]?\d[\w:.+-]*|[\da-f-]{32,36}|\(?[a-z][.)]|o)\s*$/i;
/** A column of checkboxes, as a spreadsheet saves it. */
const TICK = /^(?:TRUE|FALSE|WAHR|FALSCH|VERDADERO|FALSO|VRAI|FAUX)$/;

const ARTICLE_OR_GENDER = new RegExp(
  `^\\s*(?:${ARTICLE}(?:/${ARTICLE})?|l['’]|[mfn]\\.?)\\s*$`,
  "i",
);
const USES = ["word", "clue", "also", "groups"] as const;
const SHOWN_CELLS = 3;

export interface Column {
  index: number;
  /** A sample of its filled cells. */
  values: string[];
}

/** The columns that hold anything. */
export function columnsOf(rows: readonly Row[]): Column[] {
  const columns: Column[] = [];
  for (const { cells } of rows) {
    for (let index = 0; index < Math.min(cells.length, MAX_COLUMNS); index++) {
      const cell = cells[index] as string;
      const column = columns[index] ?? { index, values: [] };
      columns[index] = column;
      if (column.values.length < SAMPLE_ROWS && isFilled(cell)) column.values.push(cell);
    }
  }
  return columns.filter(({ values }) => values.length > 0);
}

/** Those that could be words or clues, rather than numbers, ids, articles or pronunciations. */
export function textColumns(columns: readonly Column[]): Column[] {
  const lettered = columns.filter(({ values }) => share(values, hasLetter) > 1 - MOST);
  const isCode = (value: string): boolean => IDENTIFIER.test(value) || TICK.test(value);
  const wordy = lettered.filter(
    (column) => column.values.length < 2 || !(column.values.every(isCode) || isAside(column)),
  );
  return wordy.length > 0 ? wordy : lettered;
}

/** Whether a column only says something about the words: their articles, or how they sound. */
export function isAside({ values }: Column): boolean {
  return (
    share(values, (value) => PRONUNCIATION.test(value)) >= MOST ||
    share(values, (value) => ARTICLE_OR_GENDER.test(value)) > MOST
  );
}

/** The part of a column's cells that differ from one another. */
export function variety({ values }: Column): number {
  return new Set(values).size / values.length;
}

/** Describes each column for a preview, and reports those that the list does not use. */
export function reportColumns(rows: Row[], reading: Reading): Row[] {
  if (reading.isEveryCellAWord) return rows;
  const { columns, report } = reading;
  report.column = columns.word + 1;
  report.clueColumn = columns.clue === undefined ? null : columns.clue + 1;
  const line = (reading.header ?? rows[0])?.line ?? 1;
  reading.shownColumns = describeColumns(rows, reading.header, columns);
  for (const { number, heading, samples, use } of reading.shownColumns) {
    if (use || samples.every((cell) => !hasLetter(cell) && MARKER.test(`${cell} `))) continue;
    const reason = `Column ${number} was left out: it is neither the words nor the clues.`;
    reading[samples.some(hasLetter) ? "drop" : "skip"](
      "column",
      line,
      heading ?? samples.join(", "),
      reason,
    );
  }
  return rows;
}

export function describeColumns(
  rows: readonly Row[],
  header: Row | undefined,
  columns: Partial<Columns>,
): Reading["shownColumns"] {
  const shown = (cell: string): string => shortened(cell.trim(), MAX_NAME_LENGTH);
  return columnsOf(rows).map(({ index, values }) => {
    const heading = shown(header?.cells[index] ?? "");
    // A name keeps a doubtful header a header, where a number would make it a row.
    const isChoice =
      hasLetter(heading) &&
      !/^(?:all|none)$/i.test(heading) &&
      columnNamed(header?.cells ?? [], heading.toLowerCase()) === index;
    return {
      number: index + 1,
      heading: heading || null,
      samples: values.slice(0, SHOWN_CELLS).map(shown),
      use: USES.find((use) => columns[use] === index) ?? null,
      choice: isChoice ? heading : String(index + 1),
    };
  });
}

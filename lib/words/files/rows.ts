// What every kind of file is first turned into: rows of cells, with the way that they look.
import { checkLimit, type Measure, tally } from "./limits";
import { hasLetter, isFilled } from "./marks";

/** The `share` that makes a rule. */
export const MOST = 0.75;
/** How many rows, and how many columns, are looked at to tell what they hold. */
export const SAMPLE_ROWS = 1000;
export const MAX_COLUMNS = 100;
/** How far down a header may stand, blank lines aside. */
export const TOP_ROWS = 11;
/** Fills the columns that a merged cell covers after its first. It counts as white space. */
export const MERGED = "\u2029";

const GOLDEN = (1 + Math.sqrt(5)) / 2;

export interface Row {
  /** Where it starts in the file, from 1. */
  line: number;
  cells: string[];
  /** Whether a blank line stands above it. */
  isApart?: boolean;
  /** Whether the word processor gives it a bullet or a number. */
  isMarked?: boolean;
  /** Of a heading style, from 1. */
  level?: number;
  /** Its look says that it is a heading, so a dash in it parts no clue. */
  isWhole?: boolean;
  /** By column. */
  bold?: boolean[];
  /** In a document, the width of its table. */
  table?: number;
}

/** Gathers a file's rows, and is the one place that counts them, their cells and their text. */
export class Grid {
  readonly rows: Row[] = [];
  /** The cell or paragraph that is being written. */
  text = "";
  private isApart = false;
  readonly count = tally();

  constructor(private readonly rowLimit: Measure = "rows") {}

  /** For text that is unpacked or copied, which the size of the file does not bound. */
  write(part: string): void {
    this.text += part;
    this.count("characters of text", part.length);
    checkLimit("characters in one cell, paragraph or tag", this.text.length);
  }

  take(): string {
    const { text } = this;
    this.text = "";
    return text;
  }

  /** A blank row only sets the next one apart. */
  add(row: Row): void {
    // The limit on lines covers rows of one cell, and the longest lists have no others.
    if (row.cells.length > 1) this.count("cells", row.cells.length);
    let isBlank = true;
    for (const cell of row.cells) {
      checkLimit("characters in one cell, paragraph or tag", cell.length);
      isBlank &&= !isFilled(cell);
    }
    if (!isBlank) checkLimit(this.rowLimit, this.rows.push(row));
    if (this.isApart) row.isApart = true;
    this.isApart = isBlank;
  }
}

export function filledCells({ cells }: Row): string[] {
  return cells.slice(0, MAX_COLUMNS).filter(isFilled);
}

export function isBold({ cells, bold }: Row): boolean {
  return bold !== undefined && cells.every((cell, at) => bold[at] || !hasLetter(cell));
}

/** The part of `items`, from 0 to 1, that pass a test. A long list is judged by a sample. */
export function share<T>(items: readonly T[], test: (item: T) => unknown): number {
  const size = Math.min(items.length, SAMPLE_ROWS);
  let passed = 0;
  for (let at = 0; at < size; at++) {
    // Steps of the golden ratio spread evenly, and fall in with no pattern that the rows repeat.
    const index = size < items.length ? Math.floor(((at * GOLDEN) % 1) * items.length) : at;
    if (test(items[index] as T)) passed++;
  }
  return passed && passed / size;
}

/** A pattern that is tried on a line of millions of characters overflows its stack. */
export function startsOfLines(text: string, count: number): string[] {
  return text.split("\n", count).map((line) => line.slice(0, 100_000));
}

export function occurrences(text: string, part: string): number {
  let found = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) found++;
  return found;
}

/** Lets go of each item once it is used, or a long list would be in memory twice. */
export function* emptying<T>(items: T[]): Generator<T> {
  for (items.reverse(); items.length > 0; ) yield items.pop() as T;
}

import { DEFAULT_LANGUAGE } from "../letters";
import { shortened } from "./clean";
import type { Choices } from "./options";
import {
  type LeftOut,
  type ListReport,
  MAX_PREVIEW_ROWS,
  MAX_WARNINGS,
  type PreviewColumn,
} from "./report";
import { filledCells, type Row } from "./rows";
import { type Doubt, type DoubtField, refuseDoubt } from "./unreadable";

/** Room for a word and its clue. */
const MAX_LEFT_OUT_LENGTH = 700;

/** Where each part of an entry is in a row, from 0. */
export interface Columns {
  word: number;
  clue?: number | undefined;
  also?: number | undefined;
  groups?: number | undefined;
}

/** One reading of a file: what has been settled so far, and what the caller will be told. */
export class Reading {
  readonly language: string;
  /** What parted the cells; "" if nothing did, or nothing that a clue could hold. */
  separator = "";
  header: Row | undefined;
  isEveryCellAWord: boolean;
  columns: Columns = { word: 0 };

  readonly report: ListReport = {
    format: "json",
    encoding: null,
    separator: null,
    header: null,
    column: null,
    clueColumn: null,
    repeats: 0,
    warnings: [],
    warningCount: 0,
  };
  shownColumns: PreviewColumn[] = [];
  readonly leftOut: LeftOut[] = [];
  leftOutCount = 0;

  constructor(readonly choices: Choices) {
    this.language = choices.language ?? DEFAULT_LANGUAGE;
    this.isEveryCellAWord = choices.column === "all";
  }

  warn(line: number, reason: string): void {
    this.report.warningCount++;
    keepEarliest(this.report.warnings, MAX_WARNINGS, { line, reason });
  }

  /** Lists something that the list will lack, and that is too ordinary for a warning. */
  skip(kind: LeftOut["kind"], line: number, text: string, reason: string): void {
    this.leftOutCount++;
    const item = { line, text: shortened(text.trim(), MAX_LEFT_OUT_LENGTH), reason, kind };
    keepEarliest(this.leftOut, MAX_PREVIEW_ROWS, item);
  }

  /** Lists something that the list will lack, with a warning. */
  drop(kind: LeftOut["kind"], line: number, text: string, reason: string): void {
    this.skip(kind, line, text, reason);
    this.warn(line, reason);
  }

  leaveOut(row: Row, cause: string): void {
    const cells = filledCells(row).map((cell) => cell.trim());
    this.drop("row", row.line, cells.join("\t"), `Left out: ${cause}.`);
  }

  /** The rows for which there is no cause to leave them out. */
  without(rows: Row[], causeOf: (row: Row, index: number) => string | false | undefined): Row[] {
    // Most passes leave nothing out, and a long list is then not copied.
    let kept: Row[] | undefined;
    rows.forEach((row, index) => {
      const cause = causeOf(row, index);
      if (cause) {
        this.leaveOut(row, cause);
        kept ??= rows.slice(0, index);
      } else kept?.push(row);
    });
    return kept ?? rows;
  }

  /** Refuses a file with two readings. If the caller asked for a guess, it returns instead. */
  doubt(field: DoubtField, doubt: Doubt): void {
    if (!this.choices.guess) refuseDoubt(field, doubt);
    this.report.doubts ??= [];
    this.report.doubts.push({ field, reason: `${doubt.question} ${doubt.guess}` });
  }
}

/** Keeps the items of the earliest lines, in whatever order they come. */
function keepEarliest<Item extends { line: number }>(
  items: Item[],
  limit: number,
  item: Item,
): void {
  const place = items.findLastIndex(({ line }) => line <= item.line) + 1;
  if (place >= limit) return;
  items.splice(place, 0, item);
  items.splice(limit);
}

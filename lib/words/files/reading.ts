import { DEFAULT_LANGUAGE } from "../letters";
import { shortened } from "./clean";
import type { Choices } from "./options";
import {
  type LeftOut,
  type ListReport,
  MAX_PREVIEW_ROWS,
  MAX_WARNINGS,
  type PreviewAlternatives,
  type PreviewColumn,
} from "./report";
import { filledCells, type Row } from "./rows";
import { unreadable } from "./unreadable";

/** Room for a word and its clue. */
const MAX_LEFT_OUT_LENGTH = 700;
const ADVICE = {
  separator: "Give the right mark as `separator`, or none to keep each line whole.",
  column:
    "Give `column`: the header of the words' column, its number if the first row is no header, " +
    "all if every cell is a word, or pairs if lists of words and clues stand side by side.",
};

type DoubtField = NonNullable<ListReport["doubts"]>[number]["field"];

/** One reading of a file: what the caller asked for, and what they will be told. */
export class Reading {
  readonly language: string;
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
  alternatives: PreviewAlternatives[] = [];
  readonly leftOut: LeftOut[] = [];
  leftOutCount = 0;

  constructor(readonly choices: Choices) {
    this.language = choices.language ?? DEFAULT_LANGUAGE;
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

  /** Says why an entry will lack one of its parts. */
  omit(part: string, line: number, text: string, cause: string): void {
    this.drop(part === "Clue" ? "clue" : "note", line, text, `${part} left out: ${cause}.`);
  }

  leaveOut(row: Row, cause: string): void {
    const cells = filledCells(row).map((cell) => cell.trim());
    this.drop("row", row.line, cells.join("\t"), `Left out: ${cause}.`);
  }

  /** Warns that the file has another reading, which the parameter `field` would give. */
  doubt(field: DoubtField, reason: string, line: number = 1): void {
    this.report.doubts = [...(this.report.doubts ?? []), { field, reason }];
    this.warn(line, reason);
  }

  /** Refuses a file with two readings, unless the caller asked for a guess. */
  ask(field: keyof typeof ADVICE, question: string, guess: string): void {
    if (!this.choices.guess) throw unreadable(`${question} ${ADVICE[field]}`, field);
    this.report.doubts = [...(this.report.doubts ?? []), { field, reason: `${question} ${guess}` }];
  }
}

/** Keeps the items of the earliest lines, in whatever order they come. */
function keepEarliest<T extends { line: number }>(items: T[], limit: number, item: T): void {
  const place = items.findLastIndex(({ line }) => line <= item.line) + 1;
  items.splice(place, 0, item);
  items.splice(limit);
}

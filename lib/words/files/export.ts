import { type CsvRow, makeCsv, makeCsvLine } from "../../core/csv";
import type { WordEntry } from "../lexicon";

export const EXPORT_HEADER: CsvRow = ["word", "clue"];

/** A list as CSV, which `readListFile` reads back to the same list. */
export function makeListCsv(entries: readonly WordEntry[]): string {
  return makeCsv([EXPORT_HEADER, ...entries.map(rowOf)]);
}

/** The size of `makeListCsv(entries)` in UTF-8, without building it. */
export function exportedBytes(entries: readonly WordEntry[]): number {
  return entries.reduce(
    (bytes, entry) => bytes + Buffer.byteLength(makeCsvLine(rowOf(entry))),
    Buffer.byteLength(makeListCsv([])),
  );
}

function rowOf({ word, clue }: WordEntry): CsvRow {
  return [word, clue ?? ""];
}

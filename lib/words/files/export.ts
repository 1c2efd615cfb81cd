import { type CsvRow, makeCsv, makeCsvLine } from "../../core/csv";
import type { WordEntry } from "../lexicon";

/** Columns that are there only when an entry uses them. A cell has one item on each line. */
const LIST_COLUMNS = ["also", "groups"] as const;

/** A list as CSV, which `readListFile` reads back to the same list. */
export function makeListCsv(entries: readonly WordEntry[]): string {
  return makeCsv(rowsOf(entries));
}

/** The size of `makeListCsv(entries)` in UTF-8, without building it. */
export function exportedBytes(entries: readonly WordEntry[]): number {
  let bytes = Buffer.byteLength(makeCsv([]));
  for (const row of rowsOf(entries)) bytes += Buffer.byteLength(makeCsvLine(row));
  return bytes;
}

function* rowsOf(entries: readonly WordEntry[]): Generator<CsvRow> {
  const used = LIST_COLUMNS.filter((field) => entries.some((entry) => entry[field]));
  yield ["word", "clue", ...used];
  for (const entry of entries) {
    const row = [entry.spelling ?? entry.word, entry.clue ?? ""];
    for (const field of used) row.push(entry[field]?.join("\n") ?? "");
    yield row;
  }
}

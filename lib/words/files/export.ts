import { type CsvRow, makeCsv, makeCsvLine } from "../../core/csv";
import { everySense, type WordEntry } from "../senses";
import { LIMITS } from "./limits";

/** Columns that are there only when an entry uses them. A cell has one item on each line. */
const LIST_COLUMNS = ["also", "groups"] as const;
type ListField = (typeof LIST_COLUMNS)[number];
const SIMPLE = /^\w[\w .]*(?<! )$/;

/** A list as CSV, with a row for each sense, which `readListFile` reads back to the same list. */
export function makeListCsv(list: readonly WordEntry[]): string {
  const entries = everySense(list);
  const fields = fieldsInUse(entries);
  return makeCsv([["word", "clue", ...fields], ...entries.map((entry) => rowOf(entry, fields))]);
}

/** The size of `makeListCsv(list)` in UTF-8, without building it, and not far past the limit. */
export function exportedBytes(list: readonly WordEntry[]): number {
  const entries = everySense(list);
  const fields = fieldsInUse(entries);
  const bareBytes = makeCsvLine(rowOf({ word: "" }, fields)).length;
  let bytes = Buffer.byteLength(makeCsv([["word", "clue", ...fields]]));
  for (const entry of entries) {
    if (bytes > LIMITS["bytes (4 MB) as CSV"]) break;
    // Most entries of a long list need no quotes, so their line need not be made.
    const { word, spelling = word, clue = "" } = entry;
    if (!fields[0] && SIMPLE.test(spelling) && (!clue || SIMPLE.test(clue)))
      bytes += bareBytes + spelling.length + clue.length;
    else bytes += Buffer.byteLength(makeCsvLine(rowOf(entry, fields)));
  }
  return bytes;
}

function fieldsInUse(entries: readonly WordEntry[]): ListField[] {
  return LIST_COLUMNS.filter((field) => entries.some((entry) => entry[field]));
}

function rowOf(entry: WordEntry, fields: readonly ListField[]): CsvRow {
  const row = [entry.spelling ?? entry.word, entry.clue ?? ""];
  for (const field of fields) row.push(entry[field]?.join("\n") ?? "");
  return row;
}

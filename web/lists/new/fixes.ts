import type { ListPreview, WordEntry } from "../../api";
import { bareEntry } from "../entry-form";
import { warningFor } from "../reasons";

export type LeftOut = ListPreview["leftOut"][number];

export interface Fix {
  entry?: WordEntry;
  isRemoved?: boolean;
  /** The keys of the notes and clues that were taken back into it. */
  took?: string[];
  /** How its row was read when it was made, by which another reading can take it over. */
  was?: { line: number; entry: WordEntry; column: number | null; clueColumn: number | null };
}

/** By a row's key. A fix to a row that another reading lacks waits for that row to return. */
export type Fixes = Record<string, Fix>;

export interface Row {
  key: string;
  line: number;
  entry: WordEntry;
  isRemoved: boolean;
  /** As the file has it. A row that was left out and then restored has none. */
  original?: WordEntry;
}

export function keyOf({ line, kind, text }: LeftOut): string {
  return `${line} ${kind} ${text}`;
}

export function keyOfEntry({ line, word }: ListPreview["entries"][number]): string {
  return `${line} word ${word}`;
}

/** The rows that were read and those that were restored, with their fixes, in the file's order. */
export function fixedRows({ entries, leftOut }: ListPreview, fixes: Fixes): Row[] {
  const read = entries.map((found): Row => {
    const key = keyOfEntry(found);
    const original = bareEntry(found);
    const { entry = original, isRemoved = false } = fixes[key] ?? {};
    return { key, line: found.line, entry, isRemoved, original };
  });
  const byKey = new Map(leftOut.map((item) => [keyOf(item), item]));
  const restored = [...byKey].flatMap(([key, { line }]): Row[] => {
    const { entry, isRemoved = false } = fixes[key] ?? {};
    return entry ? [{ key, line, entry, isRemoved }] : [];
  });
  return [...read, ...restored].sort((a, b) => a.line - b.line);
}

/** What the teacher has not taken back. */
export function stillLeftOut({ leftOut }: ListPreview, rows: Row[], fixes: Fixes): LeftOut[] {
  const back = new Set(rows.flatMap(({ key }) => [key, ...(fixes[key]?.took ?? [])]));
  return leftOut.filter((item) => !back.has(keyOf(item)));
}

export function keptEntries(rows: Row[]): WordEntry[] {
  return rows.filter(({ isRemoved }) => !isRemoved).map(({ entry }) => entry);
}

/** A heading is a whole line, so a word among others on its line cannot be one. */
export function mayBeHeading(line: number, { entries, report }: ListPreview): boolean {
  if (report.format === "json" || report.format === "hunspell") return false;
  return report.clueColumn !== null || entries.filter((entry) => entry.line === line).length < 2;
}

/** How many of the list's words come after the last that the preview shows. */
export function unseenCount({ size, entries }: ListPreview): number {
  return size - entries.length;
}

/** How many words the list will have. */
export function sizeOf(preview: ListPreview, rows: Row[]): number {
  return keptEntries(rows).length + unseenCount(preview);
}

/** The warnings about what was kept, by line. */
export function remarksOf({ leftOut, report }: ListPreview): Map<number, string> {
  const explained = new Set(leftOut.map(({ line, reason }) => line + reason));
  const doubts = new Set(report.doubts?.map(({ reason }) => reason));
  const others = report.warnings.filter(
    ({ line, reason }) => !explained.has(line + reason) && !doubts.has(reason),
  );
  return new Map(others.map(({ line, reason }) => [line, warningFor(reason)]));
}

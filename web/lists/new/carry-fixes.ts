// A fix outlives the reading that it was made in. It finds its row again by the line and the text,
// and what the teacher typed stays with its column, so a corrected word becomes a corrected clue.
import { normalizeWord } from "../../../lib/words/letters";
import type { ListPreview, WordEntry } from "../../api";
import { bareEntry } from "../entry-form";
import { spellingOf } from "../playable";
import { type Fix, type Fixes, keyOf, keyOfEntry } from "./fixes";

const LISTED = ["also", "groups", "senses"] as const;

/** A row of the file as a preview has it. One that was left out has all its text as the word. */
interface Found {
  key: string;
  line: number;
  entry: WordEntry;
  isRead: boolean;
}

export interface Carried {
  /** The fixes as they apply to this preview. */
  fixes: Fixes;
  /** The fixes to keep, once this change is made to a row of this preview. */
  withFix(key: string, change: Fix): Fixes;
}

export function carryFixes(kept: Fixes, preview: ListPreview, language: string): Carried {
  const rows = rowsOf(preview);
  const fixes = { ...kept };
  const oldKeys = new Map<string, string>();
  for (const [key, fix] of Object.entries(kept)) {
    const { was } = fix;
    const onLine = rows.filter(({ line }) => line === was?.line);
    const row =
      onLine.find((row) => row.key === key) ??
      onLine.find((row) => was && !kept[row.key] && isSameText(row.entry, was.entry));
    if (!row) continue;
    fixes[row.key] = { ...fix, entry: corrected(row, fix, preview, language) };
    oldKeys.set(row.key, key);
  }

  function withFix(key: string, change: Fix): Fixes {
    const { [oldKeys.get(key) ?? key]: _, ...others } = kept;
    const row = rows.find((row) => row.key === key);
    const { column, clueColumn } = preview.report;
    const was = row && { line: row.line, entry: row.entry, column, clueColumn };
    return { ...others, [key]: { ...fixes[key], ...change, was } };
  }

  return { fixes, withFix };
}

function rowsOf({ entries, leftOut }: ListPreview): Found[] {
  const read = entries.map((found): Found => {
    return { key: keyOfEntry(found), line: found.line, entry: bareEntry(found), isRead: true };
  });
  const others = leftOut.flatMap((item): Found[] =>
    item.kind === "row" || item.kind === "repeat"
      ? [{ key: keyOf(item), line: item.line, entry: { word: item.text }, isRead: false }]
      : [],
  );
  return [...read, ...others];
}

/** Whether they share most of their words, in whichever column and with or without a note. */
function isSameText(one: WordEntry, other: WordEntry): boolean {
  const [first, second] = [one, other].map(
    ({ word, also, clue }) =>
      new Set(
        [word, also, clue]
          .join()
          .toLowerCase()
          .match(/[\p{L}\p{N}]+/gu),
      ),
  ) as [Set<string>, Set<string>];
  const shared = [...first].filter((word) => second.has(word));
  return 2 * shared.length > Math.min(first.size, second.size);
}

/** The row as it is read now, with what the teacher changed in it and nothing else. */
function corrected(
  row: Found,
  { entry, was }: Fix,
  { report }: ListPreview,
  language: string,
): WordEntry | undefined {
  if (!entry || !was) return entry;
  // A row that was put back is all the teacher's own.
  const before: WordEntry = row.isRead ? was.entry : { word: "" };
  const typed = new Map<number | null, string>();
  if (spellingOf(entry) !== spellingOf(before)) typed.set(was.column ?? 0, spellingOf(entry));
  if (entry.clue !== before.clue) typed.set(was.clueColumn, entry.clue ?? "");

  const fixed: WordEntry = row.isRead ? row.entry : { word: "", groups: entry.groups };
  const spelling = typed.get(report.column ?? 0) || spellingOf(fixed);
  if (!spelling) return undefined;
  const word = normalizeWord(spelling, language);
  const clue = typed.get(report.clueColumn) ?? typed.get(null) ?? fixed.clue;
  const changed = LISTED.filter(
    (field) =>
      (field === "groups" || was.column === report.column) &&
      JSON.stringify(entry[field]) !== JSON.stringify(before[field]),
  );
  return {
    ...fixed,
    ...Object.fromEntries(changed.map((field) => [field, entry[field]])),
    word,
    spelling: spelling === word ? undefined : spelling,
    clue: clue || undefined,
  };
}

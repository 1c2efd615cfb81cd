import { Problem } from "../core/problem";
import { exportedBytes } from "./files/export";
import { type JsonWord, ListBuilder, type ReadList } from "./files/list-builder";
import type { WordEntry } from "./lexicon";

export { cleanWord, type JsonWord, MAX_CLUE_LENGTH } from "./files/list-builder";

/** The largest list, measured as its CSV export so that every export uploads again. */
export const MAX_LIST_BYTES = 4 * 2 ** 20;

/** Takes each word as it is given: nothing is split off or read as a header. */
export function entriesFromJson(words: readonly JsonWord[], language: string): ReadList {
  const list = new ListBuilder(language);
  list.addAll(words);
  return list.finish();
}

/** Merges two sorted lists. A new clue replaces an old one; no clue keeps it. */
export function addEntries(list: readonly WordEntry[], more: readonly WordEntry[]): WordEntry[] {
  const merged: WordEntry[] = [];
  let next = 0;
  for (const added of more) {
    let old = list[next];
    for (; old && old.word < added.word; old = list[++next]) merged.push(old);
    if (old?.word === added.word) {
      next++;
      merged.push(added.clue === undefined ? old : added);
    } else merged.push(added);
  }
  return merged.concat(list.slice(next));
}

export function subtractEntries(
  list: readonly WordEntry[],
  less: readonly WordEntry[],
): WordEntry[] {
  const unwanted = new Set(less.map(({ word }) => word));
  return list.filter(({ word }) => !unwanted.has(word));
}

export function checkListSize(entries: readonly WordEntry[]): void {
  const bytes = exportedBytes(entries);
  if (bytes <= MAX_LIST_BYTES) return;
  throw new Problem(
    "too_large",
    `The list would be ${bytes} bytes as CSV, and the limit is ${MAX_LIST_BYTES} (4 MB). ` +
      "Use fewer words or shorter clues, or split it into several lists.",
  );
}

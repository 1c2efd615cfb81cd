import type { Changes } from "../../store/records/lists";
import { addEntries, subtractEntries } from "../../words/entries";
import type { WordEntry } from "../../words/lexicon";
import { fromStoredForm, storedForm } from "./chunks";

/** As JSON. Every edit rewrites the changes, so beyond this the list is written afresh instead. */
const MAX_CHANGES_BYTES = 6000;

/** It gives the same result on the batch as on any version between the batch and these changes. */
export function withChanges(entries: WordEntry[], changes: Changes | undefined): WordEntry[] {
  if (!changes) return entries;
  return addEntries(subtractEntries(entries, touchedBy(changes)), changes.set.map(fromStoredForm));
}

/** Whether `later` says how each word that `earlier` touched now stands. */
export function overrides(later: Changes | undefined, earlier: Changes | undefined): boolean {
  return subtractEntries(touchedBy(earlier), touchedBy(later)).length === 0;
}

/** How the words of the earlier changes and of an edit stand, or `undefined` if they are too many. */
export function changesAfter(
  earlier: Changes | undefined,
  edited: readonly WordEntry[],
  list: readonly WordEntry[],
): Changes | undefined {
  if (edited.length > MAX_CHANGES_BYTES) return undefined;
  const unseen = new Set([...touchedBy(earlier), ...edited].map(({ word }) => word));
  const set = list.filter(({ word }) => unseen.delete(word)).map(storedForm);
  const changes = { set, removed: [...unseen].sort() };
  return Buffer.byteLength(JSON.stringify(changes)) <= MAX_CHANGES_BYTES ? changes : undefined;
}

function touchedBy({ set, removed }: Changes = { set: [], removed: [] }): WordEntry[] {
  return [...set, ...removed].map(fromStoredForm);
}

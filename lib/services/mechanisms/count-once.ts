/**
 * Counting once. What is to be counted is noted as pending, in the record that holds the totals,
 * before it exists. Later, one conditional write both removes the note and adds to the totals. So any
 * number of requests can try to count it, and one that dies leaves it for the next.
 */
import type { Key } from "../../store/item";
import type { Context } from "../context";

interface Book {
  pending: { id: string }[];
}

/** What becomes of something pending. Without `addTo`, it counts for nothing. */
export interface Verdict<Totals> {
  id: string;
  addTo?(totals: Totals): Totals;
}

/**
 * Rivals that note the same id pass `isLate`, to say whether it may have been counted already. It is
 * asked between the record's read and its write, so no count comes in between.
 */
export function notePending<B extends Book>(
  { table }: Context,
  key: Key<B>,
  blank: B,
  entry: B["pending"][number],
  isLate?: () => Promise<boolean>,
): Promise<B | undefined> {
  return table.update(key, async (stored) => {
    const book = stored ?? blank;
    if (book.pending.some(({ id }) => id === entry.id) || (await isLate?.())) return stored;
    return { ...book, pending: [...book.pending, entry] };
  });
}

/** `judge` may run again, so whatever it writes must be the same whoever writes it. */
export function settle<B extends Book>(
  { table }: Context,
  key: Key<B>,
  judge: (pending: B["pending"]) => Verdict<B>[] | Promise<Verdict<B>[]>,
): Promise<B | undefined> {
  return table.update(key, async (stored) => {
    let book = stored;
    for (const { id, addTo = (same: B): B => same } of await judge(stored?.pending ?? [])) {
      if (!book?.pending.some((entry) => entry.id === id)) continue;
      book = addTo({ ...book, pending: book.pending.filter((entry) => entry.id !== id) });
    }
    return book;
  });
}

import { mapConcurrently } from "../../core/async";
import { randomId } from "../../core/ids";
import { Problem } from "../../core/problem";
import { living, onlyKey } from "../../store/item";
import {
  type Batch,
  chunkKeys,
  type ListHead,
  listKey,
  type ShelvedBatch,
  shelfKey,
} from "../../store/records/lists";
import type { WordEntry } from "../../words/lexicon";
import type { Context } from "../context";
import { ABANDONED_AFTER_MS } from "../intent";
import type { Belonging } from "../mechanisms/ownership";
import { splitIntoChunks } from "./chunks";

export const MAX_LISTS = 100;

export const LISTS: Belonging<{ batches: ShelvedBatch[] }> = {
  notesOf: (ownerId) => onlyKey(shelfKey(ownerId)),
  async erase({ table }, { note: { batches } }) {
    await table.deleteMany(batches.map(({ listId }) => listKey(listId)));
    await table.deleteMany(batches.flatMap(chunkKeys));
  },
  addedTo(shelf, earlier) {
    const batches = shelf.batches.filter(({ id }) => !earlier.batches.some((old) => old.id === id));
    return batches.length > 0 ? { batches } : undefined;
  },
};

/** Writes a list's words as a new batch, which counts for nothing until a head names it. */
export async function writeBatch(
  context: Context,
  { ownerId, id: listId }: Pick<ListHead, "ownerId" | "id">,
  entries: readonly WordEntry[],
): Promise<Batch> {
  const chunks = splitIntoChunks(entries);
  const batch = { id: randomId(), count: chunks.length };
  await context.table.update(shelfKey(ownerId), (shelf = { batches: [] }) => {
    if (shelf.batches.some(({ id }) => id === batch.id)) return shelf;
    refuseIfFull(shelf.batches, listId);
    return { batches: [...shelf.batches, { ...batch, listId, createdAt: context.now() }] };
  });
  const keyed = [...chunkKeys(batch).entries()];
  await mapConcurrently(keyed, ([place, key]) => context.table.put(key, chunks[place] ?? []));
  return batch;
}

/**
 * Refuses a new list unless there is room for it. An upload that never finished gives its place up:
 * a tombstone stops it from finishing later. Returns the batches that are left.
 */
export async function makeRoom(
  context: Context,
  ownerId: string,
  listId: string,
  batches: ShelvedBatch[],
): Promise<ShelvedBatch[]> {
  if (hasRoom(batches, listId)) return batches;
  const lists = await listsOn(context, batches);
  const unfinished = batches.find((batch) => !lists.some(({ id }) => id === batch.listId))?.listId;
  if (unfinished === undefined) return refuseIfFull(batches, listId);
  const stop = { deleted: true as const, expiresAt: context.now() + ABANDONED_AFTER_MS };
  const isStopped = !living(await context.table.putIfAbsent(listKey(unfinished), stop));
  const waste = batches.filter((batch) => isStopped && batch.listId === unfinished);
  return refuseIfFull(await sweep(context, ownerId, waste), listId);
}

function hasRoom(batches: readonly ShelvedBatch[], listId: string): boolean {
  return new Set([listId, ...batches.map((batch) => batch.listId)]).size <= MAX_LISTS;
}

export function refuseIfFull(batches: ShelvedBatch[], listId: string): ShelvedBatch[] {
  if (hasRoom(batches, listId)) return batches;
  throw new Problem("too_large", `A player can have ${MAX_LISTS} word lists. Delete one first.`);
}

export async function readShelf(context: Context, ownerId: string): Promise<ShelvedBatch[]> {
  return (await context.table.recall(shelfKey(ownerId)))?.batches ?? [];
}

/** The lists of these batches, oldest first. */
export async function listsOn(context: Context, batches: ShelvedBatch[]): Promise<ListHead[]> {
  const listIds = [...new Set(batches.map(({ listId }) => listId))];
  const heads = await context.table.getMany(listIds.map(listKey));
  return heads.flatMap((head) => living(head) ?? []).sort((a, b) => a.createdAt - b.createdAt);
}

/**
 * Deletes the batches that no list names and nobody is still writing: those in `doneWith`, and old
 * ones. Returns the batches that are left.
 */
export async function sweep(
  context: Context,
  ownerId: string,
  doneWith: readonly Batch[],
  shelf?: ShelvedBatch[],
): Promise<ShelvedBatch[]> {
  const batches = shelf ?? (await readShelf(context, ownerId));
  const inUse = new Set((await listsOn(context, batches)).map(({ batch }) => batch.id));
  const abandoned = batches.filter(
    ({ createdAt }) => context.now() - createdAt > ABANDONED_AFTER_MS,
  );
  const waste = [...doneWith, ...abandoned].filter(({ id }) => !inUse.has(id));
  if (waste.length === 0) return batches;
  await context.table.deleteMany(waste.flatMap(chunkKeys));
  const left = (all: ShelvedBatch[]): ShelvedBatch[] =>
    all.filter(({ id }) => !waste.some((gone) => gone.id === id));
  await context.table.update(
    shelfKey(ownerId),
    (stored) => stored && { batches: left(stored.batches) },
  );
  return left(batches);
}

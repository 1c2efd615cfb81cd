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
import type { Call, PlayerCall } from "../callers/callers";
import type { Context } from "../context";
import { ABANDONED_AFTER_MS } from "../intent";
import type { Belonging } from "../mechanisms/ownership";
import { newIn } from "../mechanisms/ownership";
import { splitIntoChunks } from "./chunks";

export const MAX_LISTS = 100;

type Shelf = ShelvedBatch[];

export const LISTS: Belonging<{ batches: Shelf }> = {
  notesOf: (ownerId) => onlyKey(shelfKey(ownerId)),
  async erase({ table }, { note: { batches } }) {
    await table.deleteMany(batches.map(({ listId }) => listKey(listId)));
    await table.deleteMany(batches.flatMap(chunkKeys));
  },
  addedTo(shelf, earlier) {
    const batches = newIn(shelf.batches, earlier.batches);
    return batches && { batches };
  },
};

/** Writes a list's words as a new batch, which counts for nothing until a head names it. */
export async function writeBatch(
  call: PlayerCall,
  listId: string,
  entries: WordEntry[],
): Promise<Batch> {
  const chunks = splitIntoChunks(entries);
  const batch = { id: randomId(), count: chunks.length };
  await call.table.update(shelfKey(call.player.id), (shelf = { batches: [] }) => {
    if (shelf.batches.some(({ id }) => id === batch.id)) return shelf;
    refuseIfFull(shelf.batches, listId);
    return { batches: [...shelf.batches, { ...batch, listId, createdAt: call.now() }] };
  });
  const keyed = [...chunkKeys(batch).entries()];
  await mapConcurrently(keyed, ([place, key]) => call.table.put(key, chunks[place] ?? []));
  return batch;
}

/**
 * Refuses a new list unless there is room for it. An upload that never finished gives its place up:
 * a tombstone stops it from finishing later. Returns the batches that are left.
 */
export async function makeRoom(call: PlayerCall, listId: string, batches: Shelf): Promise<Shelf> {
  if (hasRoom(batches, listId)) return batches;
  const lists = await listsOn(call, batches);
  const unfinished = batches.find((batch) => !lists.some(({ id }) => id === batch.listId))?.listId;
  if (unfinished === undefined) return refuseIfFull(batches, listId);
  const stop = { deleted: true as const, expiresAt: call.now() + ABANDONED_AFTER_MS };
  const isStopped = !living(await call.table.putIfAbsent(listKey(unfinished), stop));
  const waste = batches.filter((batch) => isStopped && batch.listId === unfinished);
  return refuseIfFull(await sweep(call, waste), listId);
}

function hasRoom(batches: Shelf, listId: string): boolean {
  return new Set([listId, ...batches.map((batch) => batch.listId)]).size <= MAX_LISTS;
}

export function refuseIfFull(batches: Shelf, listId: string): Shelf {
  if (hasRoom(batches, listId)) return batches;
  throw new Problem("too_large", `A player can have ${MAX_LISTS} word lists. Delete one first.`);
}

export async function readShelf({ table, player }: Call): Promise<Shelf> {
  return (player && (await table.recall(shelfKey(player.id))))?.batches ?? [];
}

/** The lists of these batches, oldest first. */
export async function listsOn(context: Context, batches: Shelf): Promise<ListHead[]> {
  const listIds = [...new Set(batches.map(({ listId }) => listId))];
  const heads = await context.table.getMany(listIds.map(listKey));
  return heads.filter((head) => head !== undefined).sort((a, b) => a.createdAt - b.createdAt);
}

/**
 * Deletes the batches that no list names and nobody is still writing: those in `doneWith`, and old
 * ones. Returns the batches that are left.
 */
export async function sweep(call: PlayerCall, doneWith: Batch[], known?: Shelf): Promise<Shelf> {
  const batches = known ?? (await readShelf(call));
  const inUse = new Set((await listsOn(call, batches)).map(({ batch }) => batch.id));
  const abandoned = batches.filter(({ createdAt }) => call.now() - createdAt > ABANDONED_AFTER_MS);
  const waste = [...doneWith, ...abandoned].filter(({ id }) => !inUse.has(id));
  if (waste.length === 0) return batches;
  await call.table.deleteMany(waste.flatMap(chunkKeys));
  const left = (all: Shelf): Shelf => all.filter(({ id }) => !waste.some((gone) => gone.id === id));
  await call.table.amend(shelfKey(call.player.id), (shelf) => ({ batches: left(shelf.batches) }));
  return left(batches);
}

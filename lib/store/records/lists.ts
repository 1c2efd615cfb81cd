import type { Key, Tombstone } from "../item";

/** One version of a list's words: `count` chunks under an id that is never used again. */
export interface Batch {
  id: string;
  count: number;
}

/** Written after its chunks, so a list changes all at once or not at all. */
export interface ListHead {
  id: string;
  ownerId: string;
  origin: string;
  name: string;
  language: string;
  size: number;
  /** Left out when there are none. */
  groups?: { name: string; size: number }[];
  version: number;
  createdAt: number;
  batch: Batch;
  /** What small edits have done since the batch was written. */
  changes?: Changes;
  /** The past day's edits: receipt and time. */
  edits: [string, number][];
}

export function listKey(id: string): Key<ListHead | Tombstone> {
  return { pk: `list#${id}`, sk: "list" };
}

/** A word, a word and its clue, or an entry that has more than that. */
export type StoredEntry = string | [string, string] | { word: string };

/** In the order of their words. */
export type Chunk = StoredEntry[];

/** How each word that was edited now stands. No word is in both, and both are in order. */
export interface Changes {
  set: StoredEntry[];
  removed: string[];
}

export function chunkKeys({ id, count }: Batch): Key<Chunk>[] {
  return Array.from({ length: count }, (_, index) => ({ pk: `chunk#${id}#${index}`, sk: "chunk" }));
}

export interface ShelvedBatch extends Batch {
  listId: string;
  createdAt: number;
}

/** Every batch of a player's that may exist, noted before it is written, so none is ever lost. */
export function shelfKey(playerId: string): Key<{ batches: ShelvedBatch[] }> {
  return { pk: `player#${playerId}`, sk: "shelf" };
}

import { mapConcurrently } from "../../core/async";
import type { Key } from "../../store/item";
import { type Batch, type Chunk, chunkKeys, type StoredEntry } from "../../store/records/lists";
import type { WordEntry } from "../../words/lexicon";
import type { Context } from "../context";

/** As JSON, before compression, so that even text that does not compress fits an item. */
const MAX_CHUNK_BYTES = 350_000;

export function splitIntoChunks(entries: readonly WordEntry[]): Chunk[] {
  const chunks: Chunk[] = [];
  let chunk: Chunk = [];
  let room = 0;
  for (const entry of entries.map(storedForm)) {
    const bytes = Buffer.byteLength(JSON.stringify(entry)) + 1;
    if (bytes > room) {
      chunk = [];
      chunks.push(chunk);
      room = MAX_CHUNK_BYTES;
    }
    chunk.push(entry);
    room -= bytes;
  }
  return chunks;
}

export async function writeChunks(context: Context, batch: Batch, chunks: Chunk[]): Promise<void> {
  const keys = chunkKeys(batch);
  await mapConcurrently([...chunks.entries()], ([index, chunk]) =>
    context.table.put(keys[index] as Key<Chunk>, chunk),
  );
}

/** `undefined` when a chunk is gone, because an edit has replaced the batch. */
export async function readChunks(context: Context, batch: Batch): Promise<WordEntry[] | undefined> {
  const chunks = await context.table.getMany(chunkKeys(batch));
  if (!chunks.every((chunk) => chunk !== undefined)) return undefined;
  return chunks.flat().map(fromStoredForm);
}

/** The shortest form that holds the entry. */
export function storedForm(entry: WordEntry): StoredEntry {
  if (entry.spelling || entry.also || entry.groups) return entry;
  return entry.clue === undefined ? entry.word : [entry.word, entry.clue];
}

export function fromStoredForm(entry: StoredEntry): WordEntry {
  if (typeof entry === "string") return { word: entry };
  return Array.isArray(entry) ? { word: entry[0], clue: entry[1] } : entry;
}

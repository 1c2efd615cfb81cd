import { mapConcurrently } from "../../core/async";
import type { Key } from "../../store/item";
import { type Batch, type Chunk, chunkKeys } from "../../store/records/lists";
import type { WordEntry } from "../../words/lexicon";
import type { Context } from "../context";

/** As JSON, before compression, so that even text that does not compress fits an item. */
const MAX_CHUNK_BYTES = 350_000;
/** Quotes, brackets and commas around one entry. */
const ENTRY_OVERHEAD = 8;

export function splitIntoChunks(entries: readonly WordEntry[]): Chunk[] {
  const chunks: Chunk[] = [];
  let chunk: Chunk = [];
  let room = 0;
  for (const { word, clue } of entries) {
    const bytes = Buffer.byteLength(JSON.stringify(word + (clue ?? ""))) + ENTRY_OVERHEAD;
    if (bytes > room) {
      chunk = [];
      chunks.push(chunk);
      room = MAX_CHUNK_BYTES;
    }
    chunk.push(clue === undefined ? word : [word, clue]);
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
  return chunks
    .flat()
    .map((entry) =>
      typeof entry === "string" ? { word: entry } : { word: entry[0], clue: entry[1] },
    );
}

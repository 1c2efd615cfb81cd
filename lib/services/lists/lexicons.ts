import { together } from "../../core/async";
import type { Problem } from "../../core/problem";
import { busy, notFound } from "../../core/problem";
import { type ListHead, listKey } from "../../store/records/lists";
import { bundledLexicon } from "../../words/bundled";
import { type Lexicon, lexiconOf, type WordEntry } from "../../words/lexicon";
import { everySense } from "../../words/senses";
import type { Call } from "../callers/callers";
import { type Caller, isBanned } from "../callers/callers";
import type { Context } from "../context";
import { overrides, readChunks, withChanges } from "./chunks";

/** An allowance for a word's string, its part of the trie, and Hangman's indexes. */
const MEMORY_PER_WORD = 180;
const MAX_READS = 8;

/** Whoever has a list's id may play with it, unless its owner is banned. */
export async function lexiconToPlay(context: Context, id: string, field: string): Promise<Lexicon> {
  return openLatest(context, id, async (head) => {
    if (!head) throw noSuchList(field);
    const [banned, lexicon] = await together(
      isBanned(context, head.ownerId),
      lexiconOfHead(context, head),
    );
    if (banned) throw noSuchList(field);
    return lexicon;
  });
}

/** Only its owner may read an uploaded list, solve with it or copy from it. */
export function lexiconToRead(call: Call, id: string, field?: string): Promise<Lexicon> {
  return openLatest(call, id, (head) => lexiconOfHead(call, ownHead(head, call, field)));
}

async function openLatest(
  { table }: Context,
  id: string,
  open: (head: ListHead | undefined) => Promise<Lexicon | undefined>,
): Promise<Lexicon> {
  const again = async (): Promise<Lexicon | undefined> => open(await table.get(listKey(id)));
  return bundledLexicon(id) ?? (await open(await table.recall(listKey(id)))) ?? outrunEdits(again);
}

export function ownHead(head: ListHead | undefined, { player }: Caller, field?: string): ListHead {
  if (!head || head.ownerId !== player?.id) throw noSuchList(field);
  return head;
}

/** The words of this version, or `undefined` when an edit has just replaced them. */
export async function lexiconOfHead(
  context: Context,
  head: ListHead,
): Promise<Lexicon | undefined> {
  const { id, batch, changes, language } = head;
  // Not the list's version: a restore takes that back, and its numbers are then used again.
  const edition = JSON.stringify([batch.id, language, changes]);
  const cached = context.caches.lexicons.get(id);
  if (cached?.edition === edition) return cached.lexicon;
  const isBase = cached?.head.batch.id === batch.id && overrides(changes, cached.head.changes);
  const earlier = isBase ? entriesOf(cached.lexicon) : await readChunks(context, batch);
  if (!earlier) return undefined;
  const entries = withChanges(earlier, changes);
  const lexicon = lexiconOf(entries, language);
  const kept = { lexicon, edition, head: { ...head, edits: [] } };
  context.caches.lexicons.set(id, kept, { size: memoryFor(entries) });
  return lexicon;
}

export function entriesOf(lexicon: Lexicon): WordEntry[] {
  return lexicon.words().map((word) => lexicon.entry(word));
}

export function noSuchList(field?: string): Problem {
  const detail = "No such word list. GET /v1/word-lists shows the bundled lists and your own.";
  return notFound(detail, field);
}

/** Calls `attempt` until it has not been overtaken by an edit. */
export async function outrunEdits<T>(attempt: () => Promise<T | undefined>): Promise<T> {
  for (let reads = 0; reads < MAX_READS; reads++) {
    const result = await attempt();
    if (result !== undefined) return result;
  }
  throw busy("The word list is being changed.");
}

function memoryFor(entries: readonly WordEntry[]): number {
  let bytes = MEMORY_PER_WORD;
  for (const { word, clue = "" } of everySense(entries)) {
    bytes += MEMORY_PER_WORD + 8 * word.length + 2 * clue.length;
  }
  return bytes;
}

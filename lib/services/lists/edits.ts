import { invalid, Problem, refuseTogether } from "../../core/problem";
import type { View } from "../../core/schemas";
import { SECOND } from "../../core/time";
import { type Batch, type ListHead, listKey } from "../../store/records/lists";
import { living } from "../../store/records/tombstone";
import { addEntries, checkListSize, entriesFromJson, subtractEntries } from "../../words/entries";
import type { WordEntry } from "../../words/lexicon";
import type { Caller } from "../callers/callers";
import { type Context, followUp } from "../context";
import { type Intent, isRepeat, KEY_LIFETIME_MS, tombstone } from "../intent";
import {
  entriesOf,
  lexiconOfHead,
  lexiconToRead,
  loadOwnHead,
  noSuchList,
  outrunEdits,
} from "./lexicons";
import { refuseBundled, viewList } from "./lists";
import type { editedList } from "./schemas";
import { sweep, writeBatch } from "./shelf";

/** The head remembers a day's edits, so that a retry of any of them is known. */
export const MAX_EDITS_A_DAY = 2000;

export interface Edit {
  listId: string;
  operation: "add" | "subtract";
  source: { words?: (string | WordEntry)[] | undefined; wordList?: string | undefined };
}

export async function editList(
  context: Context,
  caller: Caller,
  intent: Intent,
  { listId, operation, source }: Edit,
): Promise<View<typeof editedList>> {
  refuseBundled(listId);
  const first = await loadOwnHead(context, caller, listId);
  const isDone = (head: ListHead): boolean =>
    head.edits.some(([receipt]) => isRepeat(intent, receipt));
  const given = source.words && entriesFromJson(source.words, first.language);
  if (isDone(first)) return { ...viewList(first), report: given?.report };

  refuseTogether(source, "words", ["wordList"]);
  const operand = given?.entries ?? (await entriesOfSource(context, caller, source.wordList));
  const combine = operation === "add" ? addEntries : subtractEntries;
  const doneWith: Batch[] = [];

  /** `undefined` when a rival edit took the words away before they were read. */
  async function apply(head: ListHead): Promise<ListHead | undefined> {
    if (isDone(head)) return head;
    const edits = recentEdits(head, context.now());
    edits.push([intent.receipt, context.now()]);
    const lexicon = await lexiconOfHead(context, head);
    if (!lexicon) return undefined;
    const before = entriesOf(lexicon);
    const entries = combine(before, operand);
    checkListSize(entries);
    const batch = isSame(before, entries)
      ? head.batch
      : await writeBatch(context, caller, head, entries);
    doneWith.push(head.batch, batch);
    return { ...head, batch, edits, size: entries.length, version: head.version + 1 };
  }

  const edited = living(
    await outrunEdits(() =>
      context.table.update(listKey(listId), async (stored = tombstone(context.now())) =>
        "deleted" in stored ? stored : apply(stored),
      ),
    ),
  );
  await followUp(context, () => sweep(context, first.ownerId, doneWith));
  if (!edited) throw noSuchList();
  return { ...viewList(edited), report: given?.report };
}

function isSame(one: readonly WordEntry[], other: readonly WordEntry[]): boolean {
  return (
    one.length === other.length &&
    one.every(({ word, clue }, index) => word === other[index]?.word && clue === other[index].clue)
  );
}

async function entriesOfSource(
  context: Context,
  caller: Caller,
  wordList: string | undefined,
): Promise<WordEntry[]> {
  if (wordList === undefined) throw invalid("words", "Give either words or wordList.");
  return entriesOf(await lexiconToRead(context, caller, wordList, "wordList"));
}

function recentEdits({ edits }: ListHead, now: number): ListHead["edits"] {
  const recent = edits.filter(([, at]) => now - at < KEY_LIFETIME_MS);
  if (recent.length < MAX_EDITS_A_DAY) return recent;
  const freeAt = (recent[0]?.[1] ?? now) + KEY_LIFETIME_MS;
  throw new Problem(
    "rate_limited",
    `A list takes ${MAX_EDITS_A_DAY} edits a day. Send more words in each.`,
    { retryAfterSeconds: Math.ceil((freeAt - now) / SECOND) },
  );
}

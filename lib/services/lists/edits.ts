import { invalid, Problem } from "../../core/problem";
import { SECOND } from "../../core/time";
import { type Batch, type ListHead, listKey } from "../../store/records/lists";
import { addEntries, checkListSize, entriesFromJson, subtractEntries } from "../../words/entries";
import type { WordEntry } from "../../words/lexicon";
import { type Context, followUp } from "../context";
import { type Intent, isRepeat, KEY_LIFETIME_MS } from "../intent";
import { type Caller, living } from "../players/callers";
import { refuseTogether } from "../puzzles/puzzles";
import {
  entriesOf,
  lexiconOfHead,
  lexiconToRead,
  loadOwnHead,
  noSuchList,
  outrunEdits,
} from "./lexicons";
import { type ListView, refuseBundled, viewList } from "./lists";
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
): Promise<ListView & { report?: object | undefined }> {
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
  const edited = await outrunEdits(() =>
    context.table.update(listKey(listId), async (stored) => {
      const head = living(stored);
      if (!head) throw noSuchList();
      if (isDone(head)) return head;
      const edits = recentEdits(head, context.now());
      const lexicon = await lexiconOfHead(context, head);
      if (!lexicon) return undefined;
      const entries = combine(entriesOf(lexicon), operand);
      checkListSize(entries);
      const batch = await writeBatch(context, head, entries);
      doneWith.push(head.batch, batch);
      edits.push([intent.receipt, context.now()]);
      return { ...head, batch, edits, size: entries.length, version: head.version + 1 };
    }),
  );
  await followUp(context, () => sweep(context, edited.ownerId, doneWith));
  return { ...viewList(edited), report: given?.report };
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

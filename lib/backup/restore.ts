import { decodeItem, type Item, type Key, keyIn, living } from "../store/item";
import { serverKeys, USAGE_PREFIX } from "../store/records/callers";
import { listKey } from "../store/records/lists";
import { ROOM_CODE_PREFIX, type Room, SOCKET_TICKET_PREFIX } from "../store/records/rooms";
import type { Table } from "../store/table";
import type { WholeTable } from "../store/whole-table";
import { type BackupSummary, readBackup, refusal } from "./backup-file";
import { keyOf, recordAt } from "./records";
import { type ListLabel, ListTally } from "./whole-lists";

/** Bounds both the memory and the work that an interruption can waste. */
const BATCH_ITEMS = 200;

interface Progress {
  sha256: string;
  madeAt: string;
  done: number;
  /** What the first try of a `--replace` found. */
  replacing?: { safetyBackup: string; returnedPlayers: number };
}

/** In the table only while a restore is unfinished. */
export const PROGRESS: Key<Progress> = { pk: "restore", sk: "progress" };

export interface Target {
  table: Table;
  whole: WholeTable;
  /** For messages. */
  place: string;
  now(): number;
}

export interface CheckedBackup extends BackupSummary {
  keys: { id: string; app: string }[];
  /** The lists whose words the file lacks. They are not restored. */
  wordless: ListLabel[];
}

/** Reads the whole file, and writes nothing. */
export async function checkBackup(path: string): Promise<CheckedBackup> {
  const keys: CheckedBackup["keys"] = [];
  const lists = new ListTally();
  const summary = await readBackup(path, (item) => {
    lists.add(item);
    const key = recordAt((id) => keyIn(serverKeys, id), item);
    if (key) keys.push({ id: key.id, app: key.record.app });
  });
  return { ...summary, keys, wordless: lists.wordless() };
}

/** Hands over the items to be restored, with the number of the file's items read so far. */
export async function eachBatch(
  path: string,
  { sha256, wordless }: CheckedBackup,
  onBatch: (items: Item[], done: number) => void | Promise<void>,
): Promise<void> {
  // A backup of a half-restored table holds that restore's note.
  const leftOut = new Set([PROGRESS, ...wordless.map(({ id }) => listKey(id))].map(({ pk }) => pk));
  const batch: Item[] = [];
  let done = 0;
  const read = await readBackup(path, async (item) => {
    if (!leftOut.has(keyOf(item).pk)) batch.push(item);
    if (++done % BATCH_ITEMS === 0) await onBatch(batch.splice(0), done);
  });
  if (read.sha256 !== sha256) throw refusal(`${path} was replaced while it was being restored.`);
  await onBatch(batch, done);
}

/** Writes a checked backup into an empty table, or goes on where a restore of it stopped. */
export async function restoreBackup(
  target: Target,
  path: string,
  backup: CheckedBackup,
  onProgress: (done: number) => void,
): Promise<{ resumedAt: number }> {
  const { table, whole } = target;
  const { sha256, madeAt } = backup;
  const resumedAt = await begin(target, backup);
  await eachBatch(path, backup, async (items, done) => {
    if (done <= resumedAt) return;
    await whole.fillIn(items);
    await table.put(PROGRESS, { sha256, madeAt, done });
    onProgress(done);
  });
  await table.delete(PROGRESS);
  return { resumedAt };
}

/** Gives the number of items that an earlier try wrote. */
async function begin(target: Target, { sha256, madeAt }: BackupSummary): Promise<number> {
  const { table, place } = target;
  const earlier = await table.get(PROGRESS);
  if (earlier ? earlier.replacing : !(await isEmpty(target))) {
    throw refusal(
      `There are already records in ${place}, so nothing was restored. ` +
        "Add --replace to put the file's records in their place.",
    );
  }
  const begun = await table.putIfAbsent(PROGRESS, { sha256, madeAt, done: 0 });
  if (begun.sha256 === sha256) return begun.done;
  throw refusal(
    `The restore of another backup, made at ${begun.madeAt}, is unfinished in ${place}. ` +
      "Restore that file to finish it, or add --replace.",
  );
}

/** A visit to the health route or a run of `check` leaves traces, but nothing that could be lost. */
export async function isEmpty({ whole, now }: Pick<Target, "whole" | "now">): Promise<boolean> {
  const isTrace = (item: Item): boolean =>
    [USAGE_PREFIX, SOCKET_TICKET_PREFIX].some((prefix) => item.pk?.S?.startsWith(prefix)) ||
    isGone(item, now());
  for await (const page of whole.pages()) if (!page.every(isTrace)) return false;
  return true;
}

function isGone(item: Item, now: number): boolean {
  try {
    const record = living(decodeItem<Partial<Room>>(item, now));
    // A deleted room keeps its code, so that the code is not given out again.
    return (
      !record || (item.pk?.S?.startsWith(ROOM_CODE_PREFIX) === true && record.deletion === "done")
    );
  } catch {
    return false;
  }
}

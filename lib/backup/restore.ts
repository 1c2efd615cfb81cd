import { decodeItem, type Item, type Key } from "../store/item";
import { USAGE_PREFIX } from "../store/records/callers";
import { ROOM_CODE_PREFIX, type Room, SOCKET_TICKET_PREFIX } from "../store/records/rooms";
import { living } from "../store/records/tombstone";
import type { Table } from "../store/table";
import type { WholeTable } from "../store/whole-table";
import { type BackupSummary, readBackup, refusal } from "./backup-file";

/** Bounds both the memory and the work that an interruption can waste. */
const BATCH_ITEMS = 200;

/** In the table only while a restore is unfinished. */
const PROGRESS: Key<{ sha256: string; madeAt: string; done: number }> = {
  pk: "restore",
  sk: "progress",
};

interface Target {
  table: Table;
  whole: WholeTable;
  /** For messages. */
  place: string;
  now(): number;
}

/** Reads the whole file, and writes nothing. */
export function checkBackup(path: string): Promise<BackupSummary> {
  return readBackup(path, () => undefined);
}

/** Writes a checked backup into an empty table, or goes on where a restore of it stopped. */
export async function restoreBackup(
  target: Target,
  path: string,
  backup: BackupSummary,
  onProgress: (done: number) => void,
): Promise<{ resumedAt: number }> {
  const { table, whole } = target;
  const { sha256, madeAt } = backup;
  const resumedAt = await begin(target, backup);
  let batch: Item[] = [];
  let done = 0;
  async function flush(): Promise<void> {
    await whole.fillIn(batch);
    await table.put(PROGRESS, { sha256, madeAt, done });
    batch = [];
    onProgress(done);
  }
  const read = await readBackup(path, async (item) => {
    if (++done <= resumedAt) return;
    // A backup of a half-restored table holds that restore's note.
    if (item.pk?.S !== PROGRESS.pk) batch.push(item);
    if (batch.length === BATCH_ITEMS) await flush();
  });
  if (read.sha256 !== sha256) throw refusal(`${path} was replaced while it was being restored.`);
  await flush();
  await table.delete(PROGRESS);
  return { resumedAt };
}

/** Gives the number of items that an earlier try wrote. */
async function begin(target: Target, { sha256, madeAt }: BackupSummary): Promise<number> {
  const { table, place } = target;
  if (!(await table.get(PROGRESS)) && !(await isEmpty(target))) {
    throw refusal(
      `There are already records in ${place}, so nothing was restored. ` +
        "Restore into a new DATA_DIR, or into a stage that nobody has used.",
    );
  }
  const begun = await table.putIfAbsent(PROGRESS, { sha256, madeAt, done: 0 });
  if (begun.sha256 === sha256) return begun.done;
  throw refusal(
    `The restore of another backup, made at ${begun.madeAt}, is unfinished in ${place}. ` +
      "Restore that file to finish it, or use an empty table.",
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

/**
 * A lease: of many requests that want the same work done, one does it, and the others wait.
 *
 * A conditional write puts the lease in the record that the work is for. If its holder dies, it runs
 * out and the next request takes over. A slow holder may thus have a successor, so the work must
 * come to the same thing when it is done twice.
 */
import { setTimeout as sleep } from "node:timers/promises";
import { randomId } from "../../core/ids";
import type { Key } from "../../store/item";
import type { Lease } from "../../store/records/rooms";
import type { Context } from "../context";

interface Job<T> {
  leaseMs: number;
  /** How long to wait for another's work, between one look and the next. */
  pausesMs: readonly number[];
  /** The record to go on from, which can be a new or a changed one. */
  prepare(stored: T | undefined): T;
  isDone(record: T): boolean;
  /** Stores its outcome in the record, without the lease, and gives that. */
  work(held: T): Promise<T>;
}

/** Gives the record, which is not done only if the pauses ran out. */
export async function onceAmongRivals<T extends { lease?: Lease | undefined }>(
  { table, now }: Context,
  key: Key<T>,
  { leaseMs, pausesMs, prepare, isDone, work }: Job<T>,
): Promise<T> {
  const id = randomId();
  // Timing the wait as well guards against a holder whose clock runs ahead.
  const waitedMs = new Map<string | undefined, number>();
  for (let looks = 0; ; looks++) {
    const stored = await table.update(key, (stored) => {
      const record = prepare(stored);
      const { lease } = record;
      const isHeld = lease && lease.until > now() && (waitedMs.get(lease.id) ?? 0) < leaseMs;
      if (isDone(record) || isHeld) return stored;
      return { ...record, lease: { id, until: now() + leaseMs } };
    });
    const record = prepare(stored);
    const holder = record.lease?.id;
    if (holder === id && !isDone(record)) return work(record);
    const pauseMs = pausesMs[looks];
    if (isDone(record) || pauseMs === undefined) return record;
    await sleep(pauseMs);
    waitedMs.set(holder, pauseMs + (waitedMs.get(holder) ?? 0));
  }
}

import { setTimeout as sleep } from "node:timers/promises";

/** A class of the usual size is served in one go. */
const CONCURRENCY = 32;
const MIN_ATTEMPT_MS = 10;
const MOST_RIVALS = 50;
const LONGEST_PAUSE_MS = 3000;

/**
 * Like `Promise.all` over `items`, a few at a time. After a failure it starts nothing new and waits
 * for what is under way, because Lambda freezes work that outlives the response.
 */
export async function mapConcurrently<T, R>(
  items: readonly T[],
  work: (item: T, index: number) => Promise<R>,
  atOnce: number = CONCURRENCY,
): Promise<R[]> {
  const results: R[] = [];
  const errors: unknown[] = [];
  let next = 0;
  async function drain(): Promise<void> {
    while (next < items.length && errors.length === 0) {
      const index = next++;
      try {
        results[index] = await work(items[index] as T, index);
      } catch (error) {
        errors.push(error);
      }
    }
  }
  await Promise.all(Array.from({ length: Math.min(atOnce, items.length) }, drain));
  if (errors.length > 0) throw errors[0];
  return results;
}

/** For work that is awaited only later, or never: its failure must not end the process meanwhile. */
export function inBackground<T>(work: Promise<T>): Promise<T> {
  work.catch(() => undefined);
  return work;
}

/** Like `Promise.all`, but it waits for all the work, and then throws the first one's failure. */
export async function together<const T extends readonly unknown[]>(
  ...work: T
): Promise<{ -readonly [At in keyof T]: Awaited<T[At]> }> {
  for (const outcome of await Promise.allSettled(work)) {
    if (outcome.status === "rejected") throw outcome.reason;
  }
  return Promise.all(work);
}

/**
 * Waits a random time that grows with `attempt`, so that rivals spread out. The slower an attempt
 * is, the further apart they must be to get through.
 */
export function backOff(attempt: number, attemptMs = 0): Promise<void> {
  const widest = Math.max(MIN_ATTEMPT_MS, attemptMs) * Math.min(MOST_RIVALS, 2 ** attempt);
  return sleep(Math.random() * Math.min(LONGEST_PAUSE_MS, widest));
}

export function inGroupsOf<T>(size: number, items: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, group) =>
    items.slice(group * size, (group + 1) * size),
  );
}

import { setTimeout as sleep } from "node:timers/promises";

const CONCURRENCY = 25;
const MIN_ATTEMPT_MS = 10;
const MOST_RIVALS = 50;
const LONGEST_PAUSE_MS = 3000;

/**
 * Like `Promise.all` over `items`, a few at a time. After a failure it starts nothing new and waits
 * for what is under way, because Lambda freezes work that outlives the response.
 */
export async function mapConcurrently<T, R>(
  items: readonly T[],
  work: (item: T) => Promise<R>,
): Promise<R[]> {
  const results: R[] = [];
  const errors: unknown[] = [];
  let next = 0;
  async function drain(): Promise<void> {
    while (next < items.length && errors.length === 0) {
      const index = next++;
      try {
        results[index] = await work(items[index] as T);
      } catch (error) {
        errors.push(error);
      }
    }
  }
  await Promise.all(Array.from({ length: Math.min(CONCURRENCY, items.length) }, drain));
  if (errors.length > 0) throw errors[0];
  return results;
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

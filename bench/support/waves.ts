import { setImmediate as nextTurn } from "node:timers/promises";

/** Stands before each call to the database, and decides when it is made. */
export type Gate = <T>(call: () => Promise<T>) => Promise<T>;

/**
 * Counts the round trips of `work`: its longest chain of calls that wait for one another. Calls
 * through the gate are held until nothing else can run, and then made and answered together, as one
 * wave. So the count is the same however fast the machine or the database is.
 */
export async function countRoundTrips(work: (gate: Gate) => Promise<unknown>): Promise<number> {
  let waves = 0;
  let held: (() => Promise<unknown>)[] = [];
  let lastWave: Promise<unknown> = Promise.resolve();

  async function release(): Promise<void> {
    // Two turns, so that a call which itself waits a turn, to be batched, is in time.
    await nextTurn();
    await nextTurn();
    const wave = held;
    held = [];
    waves++;
    await Promise.allSettled(wave.map((make) => make()));
  }

  await work(async <T>(call: () => Promise<T>) => {
    let answer: Promise<T> | undefined;
    if (held.length === 0) lastWave = lastWave.then(release);
    held.push(() => (answer = call()));
    await lastWave;
    return answer as Promise<T>;
  });
  return waves;
}

import { setTimeout as sleep } from "node:timers/promises";
import { type Clock, HOUR } from "../core/time";
import { describeError, type Log } from "../services/log";
import { connect, type TableAddress } from "../store/connection";
import { wholeTableAt } from "../store/whole-table";

/** Deletes expired records now and each hour, as AWS does by itself. Gives the way to stop it. */
export function startSweeping(
  address: TableAddress,
  { now, log }: { now: Clock; log: Log },
  everyMs: number = HOUR,
): () => Promise<void> {
  const table = wholeTableAt(address, now, connect);
  const stopping = new AbortController();
  const { signal } = stopping;

  async function sweepOn(): Promise<void> {
    while (!signal.aborted) {
      await table.deleteExpired(signal).catch((error) => {
        log({ level: "warn", message: "expired records stay", error: describeError(error) });
      });
      await sleep(everyMs, undefined, { signal, ref: false }).catch(() => undefined);
    }
  }

  const sweeping = sweepOn();
  return () => {
    stopping.abort();
    return sweeping;
  };
}

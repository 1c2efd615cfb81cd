/** Runs `action` when the signal aborts, or at once if it has. Returns a way to stop listening. */
export function onAbort(signal: AbortSignal | undefined, action: () => void): () => void {
  if (signal?.aborted) action();
  signal?.addEventListener("abort", action);
  return () => signal?.removeEventListener("abort", action);
}

/** `setTimeout` takes anything longer, `Infinity` included, for no time at all. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Returns a way to cancel it. */
export function startTimer(action: () => void, ms: number): () => void {
  const timer = setTimeout(action, Math.min(ms, LONGEST_TIMER_MS));
  return () => clearTimeout(timer);
}

/** Resolves after `ms`, or as soon as the signal aborts. */
export async function pause(ms: number, signal: AbortSignal | undefined): Promise<void> {
  let release = (): void => {};
  await new Promise<void>((resolve) => {
    const cancel = startTimer(resolve, ms);
    release = onAbort(signal, () => {
      cancel();
      resolve();
    });
  });
  release();
}

/** The server's time, from the `now` that games, rounds and matches carry. */
export class ServerClock {
  #offsetMs = 0;

  now(): number {
    return Date.now() + this.#offsetMs;
  }

  /**
   * The server read its clock between the request and this moment. The offset moves only as far
   * as that demands, so a slow answer never makes a countdown jump.
   */
  observe(reply: unknown, sentAt: number): void {
    const { now, game, round, match } = Object(reply);
    const serverTime = Date.parse(now ?? game?.now ?? round?.now ?? match?.now);
    if (Number.isNaN(serverTime)) return;
    const [least, most] = [serverTime - Date.now(), serverTime - sentAt];
    this.#offsetMs = Math.min(Math.max(this.#offsetMs, least), most);
  }
}

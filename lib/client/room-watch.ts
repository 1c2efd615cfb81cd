import { backoffMs } from "./backoff";
import { isPassing, WordgamesError } from "./error";
import type { SocketClass } from "./options";
import { keepSocket } from "./room-socket";
import { onAbort, pause } from "./time";
import type { Room } from "./types";

export const WATCH_PACE = {
  /** The least time between reads, so that a burst of changes costs one. */
  gapMs: 250,
  /** Without a socket. Less than a round's usual countdown. */
  pollMs: 2000,
  /** With one: a push can be lost, and some changes are pushed to the host alone. */
  safetyPollMs: 20_000,
};

/** The server takes moves for this long after `endsAt`. */
const GRACE_MS = 2000;
const LONGEST_OFFLINE_PAUSE_MS = 5000;

/** `live` has a socket, `polling` has none, and `offline` cannot read the room for now. */
export type WatchStatus = "live" | "polling" | "offline";

export interface WatchOptions {
  /** Ends the loop, without an error. So does `break`. */
  signal?: AbortSignal | undefined;
  onStatus?: ((status: WatchStatus) => void) | undefined;
}

/** `for await` it, once, for the room as it is and then after each change. */
export interface RoomWatch extends AsyncIterable<Room> {
  /** Reads the room now: when a page wakes up, say. */
  refresh(): void;
}

interface Source {
  read(signal: AbortSignal): Promise<Room>;
  newSocketUrl(signal: AbortSignal): Promise<string>;
  WebSocket: SocketClass | null | undefined;
}

export function watchRoom(source: Source, { signal, onStatus }: WatchOptions): RoomWatch {
  const stop = new AbortController();
  /** Aborted when the room is due to be read again. */
  let due = new AbortController();
  const refresh = (): void => due.abort();
  let shown: Room | undefined;
  let isLive = false;
  let status: WatchStatus | undefined;

  function report(next: WatchStatus): void {
    if (next === status) return;
    status = next;
    onStatus?.(next);
  }

  function connect(WebSocket: SocketClass): void {
    void keepSocket({
      WebSocket,
      signal: stop.signal,
      newUrl: () => source.newSocketUrl(stop.signal),
      onOpenChange(isOpen) {
        isLive = isOpen;
        refresh();
      },
      onVersion(version) {
        if (version > (shown?.version ?? -1)) refresh();
      },
    });
  }

  /** Outlasts any outage. Gives `undefined` once the watch is stopped. */
  async function read(): Promise<Room | undefined> {
    for (let failures = 0; !stop.signal.aborted; failures++) {
      due = new AbortController();
      try {
        return await source.read(stop.signal);
      } catch (error) {
        if (stop.signal.aborted) break;
        if (!isPassing(error) && !(shown && isFromCaptivePortal(error))) throw error;
        report("offline");
        await pause(error.retryAfter ? backoffMs(0, error.retryAfter) : 0, stop.signal);
        await pause(Math.min(backoffMs(failures), LONGEST_OFFLINE_PAUSE_MS), due.signal);
      }
    }
    return undefined;
  }

  async function* rooms(): AsyncGenerator<Room> {
    const release = onAbort(signal, () => {
      stop.abort();
      refresh();
    });
    try {
      for (let room = await read(); room; room = await read()) {
        const readAt = Date.now();
        const waitMs = untilNextRead(room, isLive);
        report(isLive ? "live" : "polling");
        if (!shown && source.WebSocket) connect(source.WebSocket);
        if (!shown || isNewer(room, shown)) {
          shown = room;
          yield room;
        }
        await pause(WATCH_PACE.gapMs, stop.signal);
        await pause(Math.min(waitMs, Math.max(0, readAt + waitMs - Date.now())), due.signal);
      }
    } finally {
      release();
      stop.abort();
    }
  }

  const iterator = rooms();
  return { refresh, [Symbol.asyncIterator]: () => iterator };
}

/** The address has worked, so whatever answers in the server's place will go away again. */
function isFromCaptivePortal(error: unknown): error is WordgamesError {
  return error instanceof WordgamesError && error.code === "unexpected_response";
}

/** How long to wait for a push before reading the room anyway. */
export function untilNextRead(room: Room, hasSocket: boolean): number {
  const pollMs = WATCH_PACE[hasSocket ? "safetyPollMs" : "pollMs"];
  return Math.min(pollMs, untilNextStep(room), untilNextScores(room));
}

/** No push says that a match's wait is over, or that a round has begun or run out of time. */
function untilNextStep({ round, match }: Room): number {
  if (match && !round) return Date.parse(match.computerAt) - Date.parse(match.now);
  if (round?.status === "starting") return Date.parse(round.startsAt) - Date.parse(round.now);
  if (round?.status !== "playing" || round.endsAt === null) return Number.POSITIVE_INFINITY;
  return Date.parse(round.endsAt) + GRACE_MS - Date.parse(round.now);
}

/** No push tells of a live score either. A class begins in step, and chance spreads its reads out. */
function untilNextScores({ round }: Room): number {
  return (round?.pollSeconds ?? Number.POSITIVE_INFINITY) * 1000 * (1 - Math.random() / 10);
}

/** Time moves a round on without a new version, so its step is compared too. */
function isNewer(room: Room, shown: Room): boolean {
  if (room.version < shown.version || stepOf(room) < stepOf(shown)) return false;
  return contentOf(room) !== contentOf(shown);
}

const STEPS = ["starting", "playing", "finished"];

function stepOf({ round }: Room): number {
  return round ? round.number * STEPS.length + STEPS.indexOf(round.status) : 0;
}

function contentOf(room: Room): string {
  return JSON.stringify(room, (key, value) => (key === "now" ? undefined : value));
}

import { once, setMaxListeners } from "node:events";
import { together } from "../../core/async";
import { SECOND } from "../../core/time";
import { type Room, type Socket, versionKey } from "../../store/records/rooms";
import { type Context, followUp } from "../context";
import { describeError } from "../log";
import { dropSockets, socketsOf } from "./sockets";

/** Pushing holds a response up, so it stops once no push has ended for this long. */
const PATIENCE_MS = 1.5 * SECOND;
/** A large class's pushes are all signed and queued before the first is answered. */
const PATIENCE_A_SOCKET_MS = 10;
const LONGEST_PUSHING_MS = 10 * SECOND;

/** The gateway also calls a socket gone while it is still connecting. */
const CONNECTING_MS = 5 * SECOND;

/**
 * Call it after the change is saved. With `onlyTo`, one player is told. It never fails, and gives
 * the room's new version if it could raise that.
 */
export function announce(
  context: Context,
  room: Pick<Room, "id" | "expiresAt">,
  onlyTo?: string,
): Promise<number | undefined> {
  return followUp(context, async () => {
    const [version, open] = await together(
      context.tallies.increment(versionKey(room.id), room.expiresAt),
      socketsOf(context, room.id, onlyTo),
    );
    if (open.length === 0) return version;
    const gone = await pushToAll(context, open, JSON.stringify({ type: "room", version }));
    const longGone = gone.filter(({ connectedAt }) => context.now() - connectedAt > CONNECTING_MS);
    await dropSockets(context, longGone);
    return version;
  });
}

/** Returns the sockets that are gone, and logs the pushes that were lost. Their clients poll. */
async function pushToAll(context: Context, open: Socket[], message: string): Promise<Socket[]> {
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const giveUpAt = performance.now() + LONGEST_PUSHING_MS;
  const patience = setTimeout(() => stop.abort(), PATIENCE_MS + open.length * PATIENCE_A_SOCKET_MS);
  const gone: Socket[] = [];
  const errors: unknown[] = [];
  let unanswered = open.length;
  const pushes = open.map(async (socket) => {
    const outcome = await context.push
      .send(socket.connectionId, message, stop.signal)
      .catch((error: unknown) => ({ error }));
    if (stop.signal.aborted) return;
    if (outcome === "gone") gone.push(socket);
    else if (outcome !== "sent") errors.push(outcome.error);
    unanswered--;
    if (performance.now() < giveUpAt) patience.refresh();
  });
  await Promise.race([Promise.all(pushes), once(stop.signal, "abort")]);
  clearTimeout(patience);
  if (errors.length > 0) {
    const error = describeError(errors[0]);
    context.log({ level: "warn", message: "push failed", sockets: errors.length, error });
  }
  if (unanswered > 0) {
    context.log({ level: "warn", message: "push cut off", sockets: unanswered, of: open.length });
  }
  return gone;
}

import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "../../core/time";
import { type Room, type Socket, sockets, versionKey } from "../../store/records/rooms";
import { type Context, followUp } from "../context";
import { describeError } from "../log";
import { dropSocket } from "./sockets";

/** The longest that pushing may hold a response up. A client that misses one polls. */
const PUSH_BUDGET_MS = 1.5 * SECOND;

/** The gateway also calls a socket gone while it is still connecting. */
const CONNECTING_MS = 5 * SECOND;

/** Call it after the change is saved. It never fails. With `onlyTo`, one player is told. */
export async function announce(
  context: Context,
  room: Pick<Room, "id" | "expiresAt">,
  onlyTo?: string,
): Promise<void> {
  await followUp(context, async () => {
    const version = await context.tallies.increment(versionKey(room.id), room.expiresAt);
    const open = (await context.table.query(sockets(room.id, onlyTo))).map(({ record }) => record);
    if (open.length === 0) return;
    const gone = await pushToAll(context, open, JSON.stringify({ type: "room", version }));
    const longGone = gone.filter(({ connectedAt }) => context.now() - connectedAt > CONNECTING_MS);
    await Promise.all(longGone.map((socket) => dropSocket(context, socket)));
  });
}

/** Returns the sockets that are gone. */
async function pushToAll(context: Context, open: Socket[], message: string): Promise<Socket[]> {
  const stop = new AbortController();
  const gone: Socket[] = [];
  const errors: unknown[] = [];
  const pushes = open.map(async (socket) => {
    try {
      const outcome = await context.push.send(socket.connectionId, message, stop.signal);
      if (outcome === "gone") gone.push(socket);
    } catch (error) {
      errors.push(error);
    }
  });
  await Promise.race([Promise.all(pushes), sleep(PUSH_BUDGET_MS, null, { signal: stop.signal })]);
  stop.abort();
  if (errors.length > 0) {
    const error = describeError(errors[0]);
    context.log({ level: "warn", message: "push failed", sockets: errors.length, error });
  }
  return gone;
}

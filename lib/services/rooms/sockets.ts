import { mapConcurrently, together } from "../../core/async";
import { randomId } from "../../core/ids";
import { HOUR, MINUTE } from "../../core/time";
import { keyIn } from "../../store/item";
import { connectionKey, type Socket, sockets, socketTicketKey } from "../../store/records/rooms";
import { findPlayer, refuseIfBanned } from "../callers/callers";
import { hashSecret } from "../callers/tokens";
import type { Context } from "../context";
import { enterRoom, findRoom, isInRoom } from "./members";

const TICKET_LIFETIME_MS = MINUTE;
/** The gateway closes every socket after two hours. */
const SOCKET_LIFETIME_MS = 2 * HOUR + MINUTE;
const MAX_SOCKETS_A_MEMBER = 5;

/** A browser can send no header with a socket, so the address carries a ticket, never the token. */
export async function issueSocketUrl(
  context: Context,
  playerId: string,
  code: string,
  host: string,
): Promise<{ url: string }> {
  const room = await enterRoom(context, code, playerId);
  const address = context.push.socketUrl(host);
  const ticket = randomId();
  await context.table.put(socketTicketKey(hashSecret(ticket)), {
    code: room.code,
    playerId,
    expiresAt: context.now() + TICKET_LIFETIME_MS,
  });
  return { url: `${address}?ticket=${ticket}` };
}

/** Whether the ticket admits this connection. It admits one only. A banned player's throws. */
export async function openSocket(
  context: Context,
  ticket: string,
  connectionId: string,
): Promise<boolean> {
  const used = await context.table.update(socketTicketKey(hashSecret(ticket)), (stored) =>
    stored && !stored.usedBy ? { ...stored, usedBy: connectionId } : stored,
  );
  if (used?.usedBy !== connectionId) return false;
  const { playerId, code } = used;
  const [player, room] = await together(findPlayer(context, playerId), findRoom(context, code));
  refuseIfBanned(player, "ticket");
  if (!room) return false;
  const [isIn, others] = await together(
    isInRoom(context, room, playerId),
    socketsOf(context, room.id, playerId),
  );
  if (!isIn) return false;
  others.sort((a, b) => b.connectedAt - a.connectedAt);
  await dropSockets(context, others.slice(MAX_SOCKETS_A_MEMBER - 1));

  const connectedAt = context.now();
  const expiresAt = connectedAt + SOCKET_LIFETIME_MS;
  const socket = { roomId: room.id, playerId, connectionId, connectedAt, expiresAt };
  await context.table.put(connectionKey(connectionId), socket);
  await context.table.put(keyIn(sockets(room.id, playerId), connectionId), socket);
  return true;
}

export async function closeSocket(context: Context, connectionId: string): Promise<void> {
  const socket = await context.table.get(connectionKey(connectionId));
  if (socket) await dropSockets(context, [socket]);
}

/** A room's open sockets, or one player's. */
export async function socketsOf(
  context: Context,
  roomId: string,
  playerId?: string,
): Promise<Socket[]> {
  return (await context.table.query(sockets(roomId, playerId))).map(({ record }) => record);
}

export async function dropSockets(context: Context, open: readonly Socket[]): Promise<void> {
  await mapConcurrently(open, async ({ roomId, playerId, connectionId }) => {
    await context.table.delete(connectionKey(connectionId));
    await context.table.delete(keyIn(sockets(roomId, playerId), connectionId));
  });
}

import { mapConcurrently } from "../../core/async";
import { randomId } from "../../core/ids";
import { HOUR, MINUTE } from "../../core/time";
import { keyIn } from "../../store/item";
import { playerKey } from "../../store/records/players";
import { connectionKey, type Socket, sockets, socketTicketKey } from "../../store/records/rooms";
import { living } from "../../store/records/tombstone";
import { refuseIfBanned } from "../callers/bans";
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
  refuseIfBanned(living(await context.table.get(playerKey(playerId))), "ticket");
  const room = await findRoom(context, code);
  if (!room || !(await isInRoom(context, room, playerId))) return false;

  const others = (await context.table.query(sockets(room.id, playerId))).map((row) => row.record);
  const oldest = others
    .sort((a, b) => b.connectedAt - a.connectedAt)
    .slice(MAX_SOCKETS_A_MEMBER - 1);
  await mapConcurrently(oldest, (socket) => dropSocket(context, socket));

  const connectedAt = context.now();
  const expiresAt = connectedAt + SOCKET_LIFETIME_MS;
  const socket = { roomId: room.id, playerId, connectionId, connectedAt, expiresAt };
  await context.table.put(connectionKey(connectionId), socket);
  await context.table.put(keyIn(sockets(room.id, playerId), connectionId), socket);
  return true;
}

export async function closeSocket(context: Context, connectionId: string): Promise<void> {
  const socket = await context.table.get(connectionKey(connectionId));
  if (socket) await dropSocket(context, socket);
}

export async function dropSocket(context: Context, socket: Socket): Promise<void> {
  const { roomId, playerId, connectionId } = socket;
  await context.table.delete(connectionKey(connectionId));
  await context.table.delete(keyIn(sockets(roomId, playerId), connectionId));
}

/** Stops pushing to a whole room, or to one player in it. */
export async function dropSockets(
  context: Context,
  roomId: string,
  playerId?: string,
): Promise<void> {
  const rows = await context.table.query(sockets(roomId, playerId));
  await mapConcurrently(rows, ({ record }) => dropSocket(context, record));
}

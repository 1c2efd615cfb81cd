import { keyIn } from "../../store/item";
import { leaversKey, type Member, members, type Room, roomKey } from "../../store/records/rooms";
import type { Context } from "../context";
import { announce } from "../membership/announce";
import {
  enterAsHost,
  findMember,
  findRoom,
  isInRoom,
  noSuchMember,
  noSuchRoom,
} from "../membership/members";
import { dropSockets } from "../membership/sockets";
import { dropFromRound } from "../rounds/closing";
import { freeSeat, hasSeat } from "./seats";

/** Those who left stay on the roster for the standings, so their number needs a limit too. */
export const MAX_LEAVERS = 200;

/** A member leaves, or the host removes one. A host who leaves goes on hosting, without playing. */
export async function removeMember(
  context: Context,
  callerId: string,
  code: string,
  playerId: string,
): Promise<void> {
  const isLeaving = callerId === playerId;
  const room = await (isLeaving ? roomToLeave : enterAsHost)(context, code, callerId);
  if (!(await findMember(context, room, playerId))) {
    // A join that failed can leave a seat with no member, as can a record that is damaged.
    if (await hasSeat(context, room, playerId)) return vacate(context, room, playerId);
    throw noSuchMember();
  }
  await closeMatch(context, room);
  await context.table.update(keyIn(members(room.id), playerId), (member): Member | undefined => {
    if (!member || member.status === "removed") return member;
    if (isLeaving) return { ...member, status: "left" };
    return { ...member, status: "removed", removedAt: context.now() };
  });
  const terms = { capacity: MAX_LEAVERS, expiresAt: room.expiresAt };
  await context.tallies.add(leaversKey(room.id), playerId, terms);
  const isErased = !(await findMember(context, room, playerId));
  if (isErased) await context.tallies.remove(leaversKey(room.id), playerId, room.expiresAt);
  await vacate(context, room, playerId);
}

/**
 * Gives no more places in a match, and gives its people. It comes before a member's going, so that
 * nobody is paired with them afterwards. `erasedId` is a player who is being deleted.
 */
export async function closeMatch(
  context: Context,
  room: Room,
  erasedId?: string,
): Promise<string[]> {
  if (!room.match) return [];
  const closed = await context.table.update(roomKey(room.code), (stored): Room | undefined => {
    if (!stored?.match) return stored;
    const { match } = stored;
    const playerIds = match.playerIds.filter((id) => id !== erasedId);
    if (match.closed && playerIds.length === match.playerIds.length) return stored;
    return { ...stored, match: { ...match, playerIds, closed: true } };
  });
  return closed?.match?.playerIds ?? [];
}

/** What follows a member's going. The seat is freed last: while it is held, leaving can be redone. */
export async function vacate(context: Context, room: Room, playerId: string): Promise<void> {
  const { id, code, hostId } = room;
  // Read again, as a round may have begun meanwhile.
  const latest = (await findRoom(context, code))?.rounds.at(-1);
  if (latest) await dropFromRound(context, latest.id, playerId);
  await announce(context, room);
  if (playerId !== hostId) await dropSockets(context, id, playerId);
  await freeSeat(context, room, playerId);
}

async function roomToLeave(context: Context, code: string, playerId: string): Promise<Room> {
  const room = await findRoom(context, code);
  if (!room) throw noSuchRoom();
  const isSeated = await hasSeat(context, room, playerId);
  if (isSeated || (await isInRoom(context, room, playerId))) return room;
  throw noSuchRoom();
}

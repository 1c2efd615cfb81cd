import { mapConcurrently } from "../../core/async";
import { Problem } from "../../core/problem";
import { keyIn } from "../../store/item";
import { type Player, roomsOf } from "../../store/records/players";
import { type Member, members, type Room, seatsKey } from "../../store/records/rooms";
import type { Context } from "../context";
import { endGame } from "../games/state";
import { type Intent, isRepeat } from "../intent";
import { type Caller, requirePlayer } from "../players/callers";
import { limitGuessing } from "../rate-limits";
import { enterAsHost, enterRoom, findRoom, noSuchRoom } from "./access";
import { announce } from "./announce";
import { MAX_MEMBERS, reportGameOver, roundGameId } from "./closing";
import { dropSockets } from "./sockets";

/** Those who left stay on the roster for the standings, so their number needs a limit too. */
export const MAX_EVER_JOINED = 2 * MAX_MEMBERS;

/** `created` is false for someone who had joined before. */
export async function joinRoom(
  context: Context,
  caller: Caller,
  intent: Intent,
  code: string,
): Promise<{ created: boolean; room: Room }> {
  const player = requirePlayer(caller);
  const room = await limitGuessing(context, caller, () => findRoom(context, code));
  if (!room) throw noSuchRoom();
  if (player.id === room.hostId) return { created: false, room };

  const earlier = await context.table.get(keyIn(members(room.id), player.id));
  if (earlier?.status === "present") return { created: isRepeat(intent, earlier.origin), room };
  refuseRemoved(earlier);
  // A late retry of a join must not undo the leaving that followed it.
  if (isRepeat(intent, earlier?.origin)) throw noSuchRoom();
  if (room.locked) throw new Problem("room_locked", "The room is locked. Ask the host to open it.");
  const everJoined = await context.table.countThrough(members(room.id), "~", MAX_EVER_JOINED);
  if (!earlier && everJoined >= MAX_EVER_JOINED) {
    throw new Problem(
      "room_full",
      `${MAX_EVER_JOINED} people have been in this room. Make another.`,
    );
  }

  await rememberRoom(context, player.id, room);
  const member = await seat(context, room, player, intent);
  await announce(context, room, room.hostId);
  return { created: isRepeat(intent, member.origin), room };
}

/** Written before the player enters, so that deleting the player finds every room. */
export async function rememberRoom(context: Context, playerId: string, room: Room): Promise<void> {
  await context.table.put(keyIn(roomsOf(playerId), room.code), { expiresAt: room.expiresAt });
}

export async function seat(
  context: Context,
  { id: roomId, expiresAt }: Room,
  { id, name }: Player,
  intent: Intent,
): Promise<Member> {
  if (!(await context.tallies.add(seatsKey(roomId), id, { capacity: MAX_MEMBERS, expiresAt }))) {
    throw new Problem("room_full", `The room has its ${MAX_MEMBERS} members already.`);
  }
  const newcomer = { id, origin: intent.receipt, joinedAt: context.now(), expiresAt };
  return context.table.update(keyIn(members(roomId), id), (member) => {
    refuseRemoved(member);
    if (member?.status === "present") return member;
    return { ...(member ?? newcomer), name, status: "present" as const };
  });
}

/** A member leaves, or the host removes one. A host who leaves goes on hosting, without playing. */
export async function removeMember(
  context: Context,
  callerId: string,
  code: string,
  playerId: string,
): Promise<void> {
  const isLeaving = callerId === playerId;
  const room = await (isLeaving ? enterRoom : enterAsHost)(context, code, callerId);
  const status: Member["status"] = isLeaving ? "left" : "removed";
  await context.table.update(keyIn(members(room.id), playerId), (member) => {
    if (!member) throw new Problem("not_found", "That player is not a member of this room.");
    return member.status === "removed" ? member : { ...member, status };
  });
  await vacate(context, room, playerId);
}

/** Frees a seat, and ends the player's game so that the round does not wait for it. */
export async function vacate(context: Context, room: Room, playerId: string): Promise<void> {
  await context.tallies.remove(seatsKey(room.id), playerId, room.expiresAt);
  const roundId = room.rounds.at(-1)?.id;
  if (roundId && (await endGame(context, roundGameId(roundId, playerId), "dropped"))) {
    await reportGameOver(context, roundId, playerId);
  }
  await announce(context, room);
  if (playerId !== room.hostId) await dropSockets(context, room.id, playerId);
}

export async function renameInRooms(context: Context, { id, name }: Player): Promise<void> {
  await mapConcurrently(await context.table.query(roomsOf(id)), async ({ position: code }) => {
    const room = await findRoom(context, code);
    if (!room) return;
    const renamed = await context.table.update(keyIn(members(room.id), id), (member) =>
      member?.status === "present" && member.name !== name ? { ...member, name } : undefined,
    );
    if (renamed) await announce(context, room, room.hostId);
  });
}

function refuseRemoved(member: Member | undefined): void {
  if (member?.status === "removed") {
    throw new Problem("forbidden", "The host removed you from this room, so you cannot rejoin it.");
  }
}

import { mapConcurrently } from "../../core/async";
import { Problem } from "../../core/problem";
import { keyIn } from "../../store/item";
import { type Player, roomsOf } from "../../store/records/players";
import { leaversKey, type Member, members, type Room } from "../../store/records/rooms";
import { type PlayerCaller, undoIfErased } from "../callers/callers";
import { limitGuessing } from "../callers/rate-limits";
import { type Context, followUp, unlessDamaged } from "../context";
import { type Intent, isRepeat } from "../intent";
import { announce } from "../membership/announce";
import { findMember, findRoom, noSuchRoom } from "../membership/members";
import { eraseFromRoom } from "./erase";
import { MAX_LEAVERS } from "./leaving";
import { freeSeat, takeSeat } from "./seats";

/** A new name reaches this many of a player's newest rooms. */
const MAX_RENAMED_ROOMS = 50;

/** `created` is false for someone who had joined before. */
export async function joinRoom(
  context: Context,
  caller: PlayerCaller,
  intent: Intent,
  code: string,
): Promise<{ created: boolean; room: Room }> {
  const { player } = caller;
  const room = await limitGuessing(context, caller, () => findRoom(context, code));
  if (!room) throw noSuchRoom();
  const earlier = await findMember(context, room, player.id);
  // A host who chose not to play stays out, also after opening the room's link.
  if (earlier?.status === "present" || (!earlier && player.id === room.hostId)) {
    return { created: isRepeat(intent, earlier?.origin), room };
  }
  await refuseEntry(context, room, intent, earlier);

  await rememberRoom(context, player.id, room);
  const member = await seat(context, room, player, intent);
  await undoIfErased(context, player, () => eraseFromRoom(context, room, player.id));
  await announce(context, room, room.hostId);
  return { created: isRepeat(intent, member.origin), room };
}

/** Written before the player enters, so that deleting the player finds every room. */
export async function rememberRoom(context: Context, playerId: string, room: Room): Promise<void> {
  await context.table.put(keyIn(roomsOf(playerId), room.code), {
    expiresAt: room.expiresAt,
    enteredAt: context.now(),
  });
}

export async function seat(
  context: Context,
  room: Room,
  { id, name }: Player,
  { receipt }: Intent,
): Promise<Member> {
  const { expiresAt } = room;
  try {
    await takeSeat(context, room, id);
    return await context.table.update(keyIn(members(room.id), id), (member): Member => {
      refuseRemoved(member);
      if (member?.status === "present") return member;
      if (member) return { ...member, name, status: "present", rejoin: receipt };
      return { id, name, status: "present", origin: receipt, joinedAt: context.now(), expiresAt };
    });
  } catch (error) {
    const wasFull = error instanceof Problem && error.code === "room_full";
    if (!wasFull) await followUp(context, () => freeSeat(context, room, id));
    throw error;
  }
}

export async function renameInRooms(context: Context, { id, name }: Player): Promise<void> {
  const newest = (await context.table.query(roomsOf(id)))
    .sort((a, b) => b.record.expiresAt - a.record.expiresAt)
    .slice(0, MAX_RENAMED_ROOMS);
  await mapConcurrently(newest, ({ position: code }) =>
    unlessDamaged(context, async () => {
      const room = await findRoom(context, code);
      if (!room) return;
      const renamed = await context.table.update(keyIn(members(room.id), id), (member) =>
        member?.status === "present" && member.name !== name ? { ...member, name } : undefined,
      );
      if (renamed) await announce(context, room, room.hostId);
    }),
  );
}

async function refuseEntry(
  context: Context,
  room: Room,
  intent: Intent,
  earlier: Member | undefined,
): Promise<void> {
  refuseRemoved(earlier);
  // A late retry of a join must not undo the leaving that followed it.
  if (isRepeat(intent, earlier?.origin) || isRepeat(intent, earlier?.rejoin)) throw noSuchRoom();
  if (room.locked) throw new Problem("room_locked", "The room is locked. Ask the host to open it.");
  if (!earlier && (await context.tallies.members(leaversKey(room.id))).size >= MAX_LEAVERS) {
    throw new Problem("room_full", `${MAX_LEAVERS} people have left this room. Make a new one.`);
  }
}

function refuseRemoved(member: Member | undefined): void {
  if (member?.status === "removed") {
    throw new Problem("forbidden", "The host removed you from this room, so you cannot rejoin it.");
  }
}

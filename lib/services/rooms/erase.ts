import { keyIn, type Range } from "../../store/item";
import { decksOfRoom } from "../../store/records/decks";
import { roomsOf } from "../../store/records/players";
import {
  leaversKey,
  members,
  type Room,
  roomKey,
  seatsKey,
  sockets,
  versionKey,
} from "../../store/records/rooms";
import { type Context, unlessDamaged } from "../context";
import { announce } from "../membership/announce";
import { enterAsHost, findMember, tidyCode } from "../membership/members";
import { dropSockets } from "../membership/sockets";
import { eraseFromRound, eraseRound } from "../rounds/erase";
import { closeMatch, vacate } from "./leaving";

/** A request that is cut short can be sent again, and goes on where it stopped. */
export async function deleteRoom(context: Context, hostId: string, code: string): Promise<void> {
  const stored = await context.table.get(roomKey(tidyCode(code)));
  const isResumed = stored && (await isDeleting(context, stored, hostId));
  const room = isResumed ? stored : await enterAsHost(context, code, hostId);
  await eraseFromRoom(context, room, hostId);
}

/** The host's link to a room is the last thing to go, after the room has forgotten its host. */
async function isDeleting(context: Context, room: Room, playerId: string): Promise<boolean> {
  if (room.deletion !== "done") return room.deletion === "begun" && room.hostId === playerId;
  return (await context.table.get(keyIn(roomsOf(playerId), room.code))) !== undefined;
}

/** Deletes the rooms that a player hosts, and their name, games and scores from all others. */
export async function eraseFromRooms(
  context: Context,
  playerId: string,
  links: Range<object> = roomsOf(playerId),
): Promise<void> {
  for (const { position: code } of await context.table.query(links)) {
    await unlessDamaged(context, async () => {
      const room = await context.table.get(roomKey(code));
      if (room) await eraseFromRoom(context, room, playerId);
    });
  }
  await context.table.deleteRange(links);
}

export async function eraseFromRoom(context: Context, room: Room, playerId: string): Promise<void> {
  if (room.hostId === playerId) await eraseRoom(context, room);
  else await eraseMember(context, room, playerId);
  await context.table.delete(keyIn(roomsOf(playerId), room.code));
}

async function eraseRoom(context: Context, { code }: Room): Promise<void> {
  const { table } = context;
  const room = await table.update(
    roomKey(code),
    (stored) => stored && { ...stored, deletion: "begun" as const },
  );
  if (!room) return;
  await announce(context, room);
  await dropSockets(context, room.id);
  await table.deleteRange(sockets(room.id));
  const memberIds = (await table.query(members(room.id))).map(({ position }) => position);
  for (const { id } of room.rounds) await eraseRound(context, id, memberIds);
  const guestIds = memberIds.filter((id) => id !== room.hostId);
  await table.deleteMany(guestIds.map((id) => keyIn(roomsOf(id), code)));
  await table.deleteRange(members(room.id));
  await table.deleteRange(decksOfRoom(room.id));
  await table.deleteMany([seatsKey, leaversKey, versionKey].map((key) => key(room.id)));
  // The bare head stays until it expires, so that an old link never leads to a stranger's room.
  await table.put(roomKey(code), { ...room, hostId: "", rounds: [], deletion: "done" });
}

async function eraseMember(context: Context, room: Room, playerId: string): Promise<void> {
  const { table } = context;
  await closeMatch(context, room, playerId);
  const key = keyIn(members(room.id), playerId);
  const member = await findMember(context, room, playerId);
  // An app's player comes back under the same id, and must stay removed.
  if (member?.status === "removed") {
    await table.put(key, { ...member, name: "" });
  } else {
    await table.delete(key);
    if ((await context.tallies.members(leaversKey(room.id))).has(playerId)) {
      await context.tallies.remove(leaversKey(room.id), playerId, room.expiresAt);
    }
  }
  if (!room.deletion) await vacate(context, room, playerId);
  // Read again: a round that began before the member went was dealt to them too.
  const { rounds } = (await table.get(roomKey(room.code))) ?? room;
  for (const { id } of rounds) await eraseFromRound(context, id, playerId, room.expiresAt);
}

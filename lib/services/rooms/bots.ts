import { derivedId } from "../../core/ids";
import { Problem } from "../../core/problem";
import type { Level } from "../../game/computer";
import { keyIn } from "../../store/item";
import { leaversKey, members, type Room, roomKey, seatsKey } from "../../store/records/rooms";
import { PLAYER_ID_LENGTH } from "../callers/callers";
import type { Context } from "../context";
import { type Intent, isRepeat } from "../intent";
import { announce } from "../membership/announce";
import { botName } from "../membership/bots";
import { enterAsHost, findMember, findRoom, noSuchRoom } from "../membership/members";
import { MAX_LEAVERS } from "./leaving";
import { SEAT_HELD_MS, takeSeat } from "./seats";

export const MAX_BOTS = 5;

export async function addBot(
  context: Context,
  hostId: string,
  intent: Intent,
  code: string,
  level: Level,
): Promise<Room> {
  const room = await enterAsHost(context, code, hostId);
  await seatBot(context, room, level, intent);
  return room;
}

/** Makes a computer player a member. The same intent gives the same one, even once it is removed. */
export async function seatBot(
  context: Context,
  room: Room,
  level: Level,
  intent: Intent,
): Promise<void> {
  // No player's id has a hyphen.
  const id = `bot-${derivedId(PLAYER_ID_LENGTH, intent.seed, "bot")}`;
  const key = keyIn(members(room.id), id);
  if (!isRepeat(intent, (await findMember(context, room, id))?.origin)) {
    await claimPlace(context, room, id);
    await takeSeat(context, room, id);
    await context.table.putIfAbsent(key, {
      id,
      name: botName(level),
      level,
      origin: intent.receipt,
      status: "present",
      joinedAt: context.now(),
      expiresAt: room.expiresAt,
    });
  }
  if (!(await findRoom(context, room.code))) {
    await context.table.deleteMany([key, seatsKey(room.id)]);
    throw noSuchRoom();
  }
  await announce(context, room);
}

/** One write to the room's head both counts its computers and adds one, so the limit is exact. */
async function claimPlace(context: Context, room: Room, id: string): Promise<void> {
  if ((await context.tallies.members(leaversKey(room.id))).size >= MAX_LEAVERS) {
    throw new Problem("room_full", `${MAX_LEAVERS} members have left this room. Make a new one.`);
  }
  await context.table.update(roomKey(room.code), async (stored) => {
    if (!stored || stored.deletion) throw noSuchRoom();
    const others = (stored.botPlaces ?? []).filter((place) => place.id !== id);
    const holders = await context.table.getMany(
      others.map((place) => keyIn(members(room.id), place.id)),
    );
    const held = others.filter(({ claimedAt }, at) => {
      const holder = holders[at];
      return holder ? holder.status === "present" : context.now() - claimedAt < SEAT_HELD_MS;
    });
    if (held.length >= MAX_BOTS) {
      const detail = `A room has at most ${MAX_BOTS} computer players. Remove one first.`;
      throw new Problem("room_full", detail);
    }
    return { ...stored, botPlaces: [...held, { id, claimedAt: context.now() }] };
  });
}

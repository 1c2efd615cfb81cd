import { Problem } from "../../core/problem";
import { SECOND } from "../../core/time";
import { keyIn } from "../../store/item";
import { roomsOf } from "../../store/records/players";
import { type Room, seatsKey } from "../../store/records/rooms";
import { type Context, unlessDamaged } from "../context";
import { findMember, MAX_MEMBERS, presentIds, readRoster } from "../membership/members";

/** A join takes its seat before it writes its member. No function lives as long as this. */
export const SEAT_HELD_MS = 30 * SECOND;

export async function takeSeat(context: Context, room: Room, playerId: string): Promise<void> {
  const terms = { capacity: MAX_MEMBERS, expiresAt: room.expiresAt };
  const take = (): Promise<unknown> => context.tallies.add(seatsKey(room.id), playerId, terms);
  if ((await take()) || ((await freeAbandonedSeats(context, room)) && (await take()))) return;
  throw new Problem("room_full", `The room has its ${MAX_MEMBERS} members already.`);
}

export async function hasSeat(context: Context, room: Room, playerId: string): Promise<boolean> {
  return (await context.tallies.members(seatsKey(room.id))).has(playerId);
}

/** Its holder may be coming in at this moment, and is then given it back. */
export async function freeSeat(
  context: Context,
  room: Room,
  playerId: string,
  isWanted: typeof isPresent = isPresent,
): Promise<void> {
  const { id, expiresAt } = room;
  await context.tallies.remove(seatsKey(id), playerId, expiresAt);
  if (await isWanted(context, room, playerId)) {
    await context.tallies.add(seatsKey(id), playerId, { capacity: 2 * MAX_MEMBERS, expiresAt });
  }
}

/** Frees the seats that dead requests left behind, and returns whether there were any. */
async function freeAbandonedSeats(context: Context, room: Room): Promise<boolean> {
  const seats = await context.tallies.members(seatsKey(room.id));
  for (const id of presentIds(await readRoster(context, room.id))) seats.delete(id);
  let hasFreed = false;
  for (const id of seats) {
    if (await isPresentOrJoining(context, room, id)) continue;
    await freeSeat(context, room, id, isPresentOrJoining);
    hasFreed = true;
  }
  return hasFreed;
}

async function isPresent(context: Context, room: Room, playerId: string): Promise<boolean> {
  return (await findMember(context, room, playerId))?.status === "present";
}

async function isPresentOrJoining(context: Context, room: Room, id: string): Promise<boolean> {
  const link = await unlessDamaged(context, () => context.table.get(keyIn(roomsOf(id), room.code)));
  return context.now() - (link?.enteredAt ?? 0) < SEAT_HELD_MS || isPresent(context, room, id);
}

import { isDeepStrictEqual } from "node:util";
import { SECOND } from "../../core/time";
import { type Room, type RoomSnapshot, versionKey } from "../../store/records/rooms";
import type { Context } from "../context";
import { findRoom, isInRoom, noSuchRoom, presentIds, readRoster } from "./members";

/** A function can die between a change and the new version, so no snapshot is trusted for long. */
export const SNAPSHOT_LIFETIME_MS = 5 * SECOND;

/** Enters a room. A large roster is dear to read, so it is read again only after a change. */
export async function recentSnapshot(
  context: Context,
  code: string,
  playerId: string,
): Promise<RoomSnapshot> {
  const room = await findRoom(context, code);
  if (!room) throw noSuchRoom();
  const version = await context.tallies.count(versionKey(room.id));
  const kept = context.caches.rooms.get(room.id);
  const isCurrent =
    kept?.version === version &&
    context.now() - kept.readAt < SNAPSHOT_LIFETIME_MS &&
    isDeepStrictEqual(kept.room, room);
  if (isCurrent && [room.hostId, ...presentIds(kept.roster)].includes(playerId)) return kept;
  if (!(await isInRoom(context, room, playerId))) throw noSuchRoom();
  return snapshotAfter(context, room, version);
}

/** For the answer to a change, which must show that change. */
export async function freshSnapshot(context: Context, room: Room): Promise<RoomSnapshot> {
  return snapshotAfter(context, room, await context.tallies.count(versionKey(room.id)));
}

/** The version is read before all the rest, so it never claims a change that is not shown. */
async function snapshotAfter(
  context: Context,
  { id, code }: Room,
  version: number,
): Promise<RoomSnapshot> {
  const readAt = context.now();
  const [room, roster] = await Promise.all([findRoom(context, code), readRoster(context, id)]);
  if (!room) throw noSuchRoom();
  const snapshot = { version, room, roster, readAt };
  context.caches.rooms.set(id, snapshot);
  return snapshot;
}

// Reading a room. A large one is dear to read, so a warm function reads it again only after a change.

import { isDeepStrictEqual } from "node:util";
import { together } from "../../core/async";
import { SECOND } from "../../core/time";
import { type Room, type RoomSnapshot, roomKey, versionKey } from "../../store/records/rooms";
import type { Call, PlayerCall } from "../callers/callers";
import { type Context, unlessDamaged } from "../context";
import { advanceMatch } from "../matches/playing";
import { presentIds } from "../mechanisms/roster";
import { unreadPuzzle } from "../puzzles/puzzles";
import { closeIfDue, loadLatestRound, readLiveRound } from "../rounds/closing";
import { findRoom, isInRoom, noSuchRoom, readMembers } from "./members";
import { announce } from "./sockets";

/** A function can die between a change and the new version, so no snapshot is trusted for long. */
export const SNAPSHOT_LIFETIME_MS = 5 * SECOND;

/** A room of any kind as its host or a member finds it, once all that was due has been done. */
export async function readRoom(call: PlayerCall, code: string): Promise<RoomSnapshot> {
  let snapshot = await recentSnapshot(call, code);
  // Twice, since a read that starts the round is also the first to see it.
  for (let steps = 0; steps < 2 && snapshot.room.kind === "match"; steps++) {
    if (!(await advanceMatch(call, snapshot))) break;
    snapshot = await snapshotAfter(call, snapshot.room);
  }
  return withClock(call, snapshot);
}

/** Announces a change that has been saved, and gives the room with that change. */
export async function changedRoom(call: Call, room: Room, onlyTo?: string): Promise<RoomSnapshot> {
  return withClock(call, await snapshotAfter(call, room, await announce(call, room, onlyTo)));
}

async function recentSnapshot(call: PlayerCall, code: string): Promise<RoomSnapshot> {
  const room = await findRoom(call, code);
  if (!room) throw noSuchRoom();
  const isIn = ({ roster }: RoomSnapshot): boolean =>
    [room.hostId, ...presentIds(roster)].includes(call.player.id);
  const kept = call.caches.rooms.get(room.code);
  const wasIn = kept !== undefined && isIn(kept);
  // An outsider must not be able to have the roster read.
  const [tally, mayBeIn] = await together(
    call.table.recall(versionKey(room.id)),
    wasIn || isInRoom(call, room, call.player.id),
  );
  if (!mayBeIn) throw noSuchRoom();
  const version = tally?.count ?? 0;
  const isCurrent =
    wasIn &&
    kept.version === version &&
    call.now() - kept.readAt < SNAPSHOT_LIFETIME_MS &&
    isDeepStrictEqual(kept.room, room);
  const snapshot = isCurrent ? kept : await snapshotAfter(call, room, version);
  if (!isIn(snapshot)) throw noSuchRoom();
  return snapshot;
}

/** The version is read before all the rest, so it never claims a change that is not shown. */
export async function snapshotAfter(call: Call, known: Room, seen?: number): Promise<RoomSnapshot> {
  const version = seen ?? (await call.tallies.count(versionKey(known.id)));
  const readAt = call.now();
  call.table.readAhead(...known.rounds.slice(-1).flatMap(({ id }) => unreadPuzzle(call, id)));
  const [room, roster, latest] = await together(
    call.table.get(roomKey(known.code)),
    readMembers(call, known),
    loadLatestRound(call, known, readLiveRound),
  );
  if (!room || room.deletion) throw noSuchRoom();
  // The others were read by the head as it was known.
  if (!isDeepStrictEqual([room.rounds, room.match], [known.rounds, known.match])) {
    return snapshotAfter(call, room, version);
  }
  const snapshot = { version, room, roster, latest, readAt };
  call.caches.rooms.set(room.code, snapshot);
  return snapshot;
}

async function withClock(context: Context, snapshot: RoomSnapshot): Promise<RoomSnapshot> {
  const { room, latest } = snapshot;
  if (!latest) return snapshot;
  const closed = await unlessDamaged(context, () => closeIfDue(context, latest));
  return { ...snapshot, latest: closed ?? (await loadLatestRound(context, room)) };
}

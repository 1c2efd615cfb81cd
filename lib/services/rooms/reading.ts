// Reading a room. A large one is dear to read, so a warm function reads it again only after a change.
import { isDeepStrictEqual } from "node:util";
import { together } from "../../core/async";
import { SECOND } from "../../core/time";
import { type Room, type RoomSnapshot, roomKey, versionKey } from "../../store/records/rooms";
import { type Context, unlessDamaged } from "../context";
import { advanceMatch } from "../matches/playing";
import { presentIds } from "../mechanisms/roster";
import { unreadPuzzle } from "../puzzles/puzzles";
import { closeIfDue, latestRoundBy, loadLatestRound, readLiveRound } from "../rounds/closing";
import { announce } from "./announce";
import { findRoom, isInRoom, noSuchRoom, readMembers } from "./members";

/** A function can die between a change and the new version, so no snapshot is trusted for long. */
export const SNAPSHOT_LIFETIME_MS = 5 * SECOND;

/** A room of any kind as its host or a member finds it, once all that was due has been done. */
export async function readRoom(
  context: Context,
  code: string,
  playerId: string,
): Promise<RoomSnapshot> {
  let snapshot = await recentSnapshot(context, code, playerId);
  // Twice, since a read that starts the round is also the first to see it.
  for (let steps = 0; steps < 2 && snapshot.room.kind === "match"; steps++) {
    if (!(await advanceMatch(context, snapshot, playerId))) break;
    snapshot = await snapshotAfter(context, snapshot.room);
  }
  return withClock(context, snapshot);
}

/** Announces a change that has been saved, and gives the room with that change. */
export async function changedRoom(
  context: Context,
  room: Room,
  onlyTo?: string,
): Promise<RoomSnapshot> {
  const version = await announce(context, room, onlyTo);
  return withClock(context, await snapshotAfter(context, room, version));
}

async function recentSnapshot(
  context: Context,
  code: string,
  playerId: string,
): Promise<RoomSnapshot> {
  const room = await findRoom(context, code);
  if (!room) throw noSuchRoom();
  const isIn = ({ roster }: RoomSnapshot): boolean =>
    [room.hostId, ...presentIds(roster)].includes(playerId);
  const kept = context.caches.rooms.get(room.code);
  const wasIn = kept !== undefined && isIn(kept);
  // An outsider must not be able to have the roster read.
  const [tally, mayBeIn] = await together(
    context.table.recall(versionKey(room.id)),
    wasIn || isInRoom(context, room, playerId),
  );
  if (!mayBeIn) throw noSuchRoom();
  const version = tally?.count ?? 0;
  const isCurrent =
    wasIn &&
    kept.version === version &&
    context.now() - kept.readAt < SNAPSHOT_LIFETIME_MS &&
    isDeepStrictEqual(kept.room, room);
  const snapshot = isCurrent ? kept : await snapshotAfter(context, room, version);
  if (!isIn(snapshot)) throw noSuchRoom();
  return snapshot;
}

/** The version is read before all the rest, so it never claims a change that is not shown. */
export async function snapshotAfter(
  context: Context,
  known: Room,
  knownVersion?: number,
): Promise<RoomSnapshot> {
  const version = knownVersion ?? (await context.tallies.count(versionKey(known.id)));
  const readAt = context.now();
  for (const { id } of known.rounds.slice(-1))
    context.table.readAhead(...unreadPuzzle(context, id));
  const [room, roster, latest] = await together(
    context.table.get(roomKey(known.code)),
    readMembers(context, known),
    latestRoundBy(readLiveRound, context, known),
  );
  if (!room || room.deletion) throw noSuchRoom();
  // The others were read by the head as it was known.
  if (!isDeepStrictEqual([room.rounds, room.match], [known.rounds, known.match])) {
    return snapshotAfter(context, room, version);
  }
  const snapshot = { version, room, roster, latest, readAt };
  context.caches.rooms.set(room.code, snapshot);
  return snapshot;
}

async function withClock(context: Context, snapshot: RoomSnapshot): Promise<RoomSnapshot> {
  const { room, latest } = snapshot;
  if (!latest) return snapshot;
  const closed = await unlessDamaged(context, () => closeIfDue(context, latest));
  return { ...snapshot, latest: closed ?? (await loadLatestRound(context, room)) };
}

import { isoTime } from "../../core/time";
import { type Member, type Room, tallyKey, versionKey } from "../../store/records/rooms";
import type { Context } from "../context";
import { gameTypeOf } from "../game-types";
import { loadContent } from "../puzzles/puzzles";
import { findRoom, noSuchRoom } from "./access";
import { isFinished, type LiveRound, loadRound, roundGameId } from "./closing";
import { readRoster } from "./roster";
import { standingsOf, totalsThrough } from "./standings";

export async function viewRoom(context: Context, known: Room, viewerId: string): Promise<object> {
  // The version is read before all the rest, so it never claims a change that is not shown.
  const version = await context.tallies.count(versionKey(known.id));
  const [room, roster] = await Promise.all([
    findRoom(context, known.code),
    readRoster(context, known.id),
  ]);
  if (!room) throw noSuchRoom();
  const latest = room.rounds.at(-1);
  const live = latest && (await loadRound(context, latest.id));
  const totals = totalsThrough(live?.round);
  return {
    code: room.code,
    version,
    hostId: room.hostId,
    locked: room.locked,
    members: roster
      .filter(({ status }) => status === "present")
      .map(({ id, name }) => ({ id, name, total: totals[id] ?? 0 })),
    round: live ? await viewRoundBriefly(context, live, roster, viewerId) : null,
    expiresAt: isoTime(room.expiresAt),
  };
}

export async function viewRound(
  context: Context,
  live: LiveRound,
  viewerId: string,
): Promise<object> {
  if (!isFinished(live)) return viewRoundBriefly(context, live, [], viewerId);
  const { round } = live;
  const [roster, tally] = await Promise.all([
    readRoster(context, round.roomId),
    loadTally(context, round.id),
  ]);
  return {
    ...(await viewRoundBriefly(context, live, roster, viewerId)),
    ...gameTypeOf(round).round.showTally(await loadContent(context, round.id), tally),
  };
}

export async function loadTally(context: Context, roundId: string): Promise<unknown> {
  const stored = await context.table.get(tallyKey(roundId));
  if (!stored) throw noSuchRoom();
  return stored.tally;
}

async function viewRoundBriefly(
  context: Context,
  live: LiveRound,
  roster: readonly Member[],
  viewerId: string,
): Promise<object> {
  const { round, finished } = live;
  const now = context.now();
  const status = isFinished(live) ? "finished" : now < round.startsAt ? "starting" : "playing";
  const shown =
    status !== "starting" &&
    gameTypeOf(round).round.show(await loadContent(context, round.id), status === "finished");
  return {
    number: round.number,
    gameType: round.gameType,
    status,
    duplicates: round.duplicates,
    startsAt: isoTime(round.startsAt),
    endsAt: round.endsAt === null ? null : isoTime(round.endsAt),
    now: isoTime(now),
    gameId: round.playerIds.includes(viewerId) ? roundGameId(round.id, viewerId) : null,
    progress: { players: round.playerIds.length, finished },
    standings: standingsOf(round, roster),
    ...shown,
  };
}

// Reading a round, and closing it when it is due. There is no timer: requests do this.

import { together } from "../../core/async";
import { Problem } from "../../core/problem";
import { SECOND } from "../../core/time";
import { giveBack } from "../../game/deck";
import {
  finishersKey,
  type LiveRound,
  type Room,
  type Round,
  roundKey,
} from "../../store/records/rooms";
import { type Context, unlessDamaged } from "../context";
import { isOverdue } from "../games/games";
import { onceAmongRivals } from "../mechanisms/lease";
import { announce } from "../rooms/announce";
import { kindOf } from "../rooms/kinds";
import { MAX_MEMBERS, noSuchRoom } from "../rooms/members";
import { entrantsOf, haveOnlyComputersFinished } from "./computer-games";
import { endRoundGame, scoreGames } from "./scoring";

/** A whole class asks at the deadline, and one request does the work for all. */
const LEASE_MS = 3 * SECOND;
const PAUSES_MS = Array.from({ length: 20 }, (_, looks) => Math.min(SECOND, 200 * (looks + 1)));

export function readRoundAhead(context: Context, roundId: string): void {
  context.table.readAhead(roundKey(roundId), finishersKey(roundId));
}

/** A round as it is stored. */
export async function readLiveRound(context: Context, roundId: string): Promise<LiveRound> {
  const { table } = context;
  return liveRound(await together(table.get(roundKey(roundId)), table.get(finishersKey(roundId))));
}

export async function loadRound(context: Context, roundId: string): Promise<LiveRound> {
  return closeIfDue(context, await readLiveRound(context, roundId));
}

export function loadLatestRound(context: Context, room: Room): Promise<LiveRound | undefined> {
  return latestRoundBy(loadRound, context, room);
}

/** A round that is damaged is passed over, so that the room can go on. */
export async function latestRoundBy(
  read: typeof loadRound,
  context: Context,
  { rounds }: Room,
): Promise<LiveRound | undefined> {
  for (const { id } of [...rounds].reverse()) {
    const live = await unlessDamaged(context, () => read(context, id));
    if (live) return live;
  }
  return undefined;
}

/** Notes that a player's game is over, and gives the round then. */
export async function reportGameOver(
  context: Context,
  roundId: string,
  playerId: string,
): Promise<Round> {
  const { table, tallies } = context;
  const known = liveRound(
    await together(
      table.recall(roundKey(roundId), { mayBeOld: true }),
      table.recall(finishersKey(roundId), { mayBeOld: true }),
    ),
  );
  const { round } = known;
  if (!isOpen(round, context.now()) || known.finisherIds.includes(playerId)) {
    return (await closeIfDue(context, known)).round;
  }
  const terms = { capacity: 2 * MAX_MEMBERS, expiresAt: round.expiresAt };
  const finisherIds = (await tallies.add(finishersKey(roundId), playerId, terms)) ?? [];
  const isLast = round.playerIds.every((id) => finisherIds.includes(id));
  // Seen afresh either way, as a player may have been deleted or replaced meanwhile.
  const [current] = await (isLast
    ? [(await closeRound(context, roundId)).round]
    : together(table.get(roundKey(roundId)), announce(context, roomOf(round), round.hostId)));
  if (!current) await table.delete(finishersKey(roundId));
  else if (!current.playerIds.includes(playerId))
    await tallies.remove(finishersKey(roundId), [playerId]);
  return (await closeIfDue(context, liveRound([current, { members: finisherIds }]))).round;
}

/** Ends the game of a player who has gone, so that the round does not wait for it. */
export async function dropFromRound(
  context: Context,
  roundId: string,
  playerId: string,
): Promise<void> {
  readRoundAhead(context, roundId);
  await endRoundGame(context, roundId, playerId, "dropped");
  await unlessDamaged(context, async () => {
    const round = await context.table.recall(roundKey(roundId), { mayBeOld: true });
    if (round?.playerIds.includes(playerId)) await reportGameOver(context, roundId, playerId);
  });
}

export async function closeIfDue(context: Context, live: LiveRound): Promise<LiveRound> {
  const { round, finisherIds } = live;
  if (round.scores) return live;
  const isDue =
    !isOpen(round, context.now()) ||
    (round.playerIds.length > 0 && round.playerIds.every((id) => finisherIds.includes(id))) ||
    (await unlessDamaged(context, () => haveOnlyComputersFinished(context, round)));
  return isDue ? closeRound(context, round.id) : live;
}

/** Returns once the round is finished, by this request or by another. */
export async function closeRound(
  context: Context,
  roundId: string,
  { byHost = false } = {},
): Promise<LiveRound> {
  const round = await onceAmongRivals(context, roundKey(roundId), {
    leaseMs: LEASE_MS,
    pausesMs: PAUSES_MS,
    prepare(stored) {
      if (!stored) throw noSuchRoom();
      const now = context.now();
      return byHost && isOpen(stored, now) ? { ...stored, stoppedAt: now } : stored;
    },
    isDone: ({ scores }) => scores !== undefined,
    work: (held) => scoreRound(context, held),
  });
  if (round.scores) return { round, finisherIds: [] };
  throw new Problem("busy", "The round is being scored. Try again.", { retryAfterSeconds: 1 });
}

/** Whether the host ended it in its countdown, so that nobody played. */
export function wasCalledOff({ stoppedAt = Infinity, startsAt }: Round): boolean {
  return stoppedAt < startsAt;
}

/** Whether its answer may be shown. The word of a round that was called off is dealt again. */
export function isRevealed(round: Round): boolean {
  return round.scores !== undefined && !(round.turn && wasCalledOff(round));
}

async function scoreRound(context: Context, round: Round): Promise<Round> {
  const { scores, hints, games } = await scoreGames(context, round);
  const more = await kindOf(round).onScored?.(context, round, scores, games);
  const { turn } = round;
  if (turn && wasCalledOff(round)) {
    await context.table.update(turn.deck, (deck) => deck && giveBack(deck, turn.id));
  }
  const closed = await context.table.update(roundKey(round.id), (stored) => {
    if (!stored) throw noSuchRoom();
    if (stored.scores) return stored;
    // A player may have been deleted meanwhile.
    const entrants = entrantsOf(stored);
    const kept = (byPlayer: Record<string, number>): Record<string, number> =>
      Object.fromEntries(Object.entries(byPlayer).filter(([id]) => entrants.includes(id)));
    return { ...stored, ...more, lease: undefined, scores: kept(scores), hints: kept(hints) };
  });
  await announce(context, roomOf(round));
  return closed;
}

function liveRound([round, finishers]: [Round?, { members: string[] }?]): LiveRound {
  if (!round) throw noSuchRoom();
  return { round, finisherIds: round.playerIds.filter((id) => finishers?.members.includes(id)) };
}

function isOpen(round: Round, now: number): boolean {
  return !round.scores && !round.lease && !isOverdue(round, now);
}

function roomOf({ roomId, expiresAt }: Round): { id: string; expiresAt: number } {
  return { id: roomId, expiresAt };
}

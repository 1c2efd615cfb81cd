import { setTimeout as sleep } from "node:timers/promises";
import { randomId } from "../../core/ids";
import { Problem } from "../../core/problem";
import { SECOND } from "../../core/time";
import { finishersKey, type Room, type Round, roundKey } from "../../store/records/rooms";
import { type Context, unlessDamaged } from "../context";
import { isOverdue } from "../games/state";
import { announce } from "../membership/announce";
import { MAX_MEMBERS, noSuchRoom } from "../membership/members";
import { countMatch } from "../players/match-totals";
import { entrantsOf, haveOnlyBotsFinished } from "./bot-games";
import { endRoundGame, scoreGames } from "./scoring";

/** A whole class asks at the deadline. The lease lets one request do the work for all. */
const LEASE_MS = 3 * SECOND;
const FIRST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = SECOND;
const MAX_POLLS = 20;

/** A round with the number of its games that are over. */
export interface LiveRound {
  round: Round;
  finished: number;
}

/** Reads a round, closing it first if it is due. There is no timer: requests do this. */
export async function loadRound(context: Context, roundId: string): Promise<LiveRound> {
  const round = await readRound(context, roundId);
  const finishers = isOpen(round, context.now())
    ? await context.tallies.members(finishersKey(roundId))
    : undefined;
  return closeIfDue(context, round, finishers);
}

/** The room's latest round. One that is damaged is passed over, so that the room can go on. */
export async function loadLatestRound(
  context: Context,
  { rounds }: Room,
): Promise<LiveRound | undefined> {
  for (const { id } of [...rounds].reverse()) {
    const live = await unlessDamaged(context, () => loadRound(context, id));
    if (live) return live;
  }
  return undefined;
}

/** Notes that a player's game is over, and returns whether the round is. */
export async function reportGameOver(
  context: Context,
  roundId: string,
  playerId: string,
): Promise<boolean> {
  const { tallies } = context;
  const round = await readRound(context, roundId);
  if (!isOpen(round, context.now())) return isFinished(await closeIfDue(context, round));

  const known = await tallies.members(finishersKey(roundId));
  const terms = { capacity: 2 * MAX_MEMBERS, expiresAt: round.expiresAt };
  const finishers = known.has(playerId)
    ? known
    : await tallies.add(finishersKey(roundId), playerId, terms);
  const isErased =
    finishers !== known && !(await readRound(context, roundId)).playerIds.includes(playerId);
  if (isErased) await tallies.remove(finishersKey(roundId), playerId, round.expiresAt);
  const live = await closeIfDue(context, round, finishers ?? known);
  if (!isFinished(live) && finishers !== known) {
    await announce(context, roomOf(round), round.hostId);
  }
  return isFinished(live);
}

/** Ends the game of a player who has gone, so that the round does not wait for it. */
export async function dropFromRound(
  context: Context,
  roundId: string,
  playerId: string,
): Promise<void> {
  await endRoundGame(context, roundId, playerId, "dropped");
  await unlessDamaged(context, async () => {
    const round = await context.table.get(roundKey(roundId));
    if (round?.playerIds.includes(playerId)) await reportGameOver(context, roundId, playerId);
  });
}

/** Returns once the round is finished, by this request or by the one that holds the lease. */
export async function closeRound(
  context: Context,
  roundId: string,
  { byHost = false } = {},
): Promise<LiveRound> {
  const leaseId = randomId();
  let watched = { leaseId: "", forMs: 0 };
  for (let polls = 0; polls < MAX_POLLS; polls++) {
    const round = await context.table.update(roundKey(roundId), (stored) => {
      if (!stored) throw noSuchRoom();
      const { scores, lease } = stored;
      if (scores || lease?.id === leaseId) return stored;
      // Timing the wait as well guards against a holder whose clock runs ahead.
      const outwaited = lease?.id === watched.leaseId && watched.forMs >= LEASE_MS;
      if (lease && lease.until > context.now() && !outwaited) return stored;
      const stoppedAt = byHost && isOpen(stored, context.now()) ? context.now() : stored.stoppedAt;
      return { ...stored, stoppedAt, lease: { id: leaseId, until: context.now() + LEASE_MS } };
    });
    if (round.scores) return allOver(round);
    if (round.lease?.id === leaseId) return allOver(await scoreRound(context, round));
    const holder = round.lease?.id ?? "";
    const pause = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * (polls + 1));
    watched = { leaseId: holder, forMs: pause + (holder === watched.leaseId ? watched.forMs : 0) };
    await sleep(pause);
  }
  throw new Problem("busy", "The round is being scored. Try again.", { retryAfterSeconds: 1 });
}

export function isFinished({ round }: LiveRound): boolean {
  return round.scores !== undefined;
}

async function scoreRound(context: Context, round: Round): Promise<Round> {
  const { scores, hints } = await scoreGames(context, round);
  await countMatch(context, round, scores);
  const closed = await context.table.update(roundKey(round.id), (stored) => {
    if (!stored) throw noSuchRoom();
    if (stored.scores) return stored;
    // A player may have been deleted meanwhile.
    const entrants = entrantsOf(stored);
    const kept = (byPlayer: Record<string, number>): Record<string, number> =>
      Object.fromEntries(Object.entries(byPlayer).filter(([id]) => entrants.includes(id)));
    return { ...stored, lease: undefined, scores: kept(scores), hints: kept(hints) };
  });
  await announce(context, roomOf(round));
  return closed;
}

/** Without `finishers`, the round is known not to be open. */
async function closeIfDue(
  context: Context,
  round: Round,
  finishers?: Set<string>,
): Promise<LiveRound> {
  if (round.scores) return allOver(round);
  const finished = round.playerIds.filter((id) => finishers?.has(id)).length;
  const isDue =
    !finishers ||
    (finished > 0 && finished === round.playerIds.length) ||
    (await unlessDamaged(context, () => haveOnlyBotsFinished(context, round)));
  return isDue ? closeRound(context, round.id) : { round, finished };
}

function isOpen(round: Round, now: number): boolean {
  return !round.scores && !round.lease && !isOverdue(round, now);
}

function allOver(round: Round): LiveRound {
  return { round, finished: round.playerIds.length };
}

async function readRound(context: Context, roundId: string): Promise<Round> {
  const round = await context.table.get(roundKey(roundId));
  if (!round) throw noSuchRoom();
  return round;
}

function roomOf({ roomId, expiresAt }: Round): { id: string; expiresAt: number } {
  return { id: roomId, expiresAt };
}

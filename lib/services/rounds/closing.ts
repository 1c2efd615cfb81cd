import { setTimeout as sleep } from "node:timers/promises";
import { mapConcurrently } from "../../core/async";
import { derivedId, randomId, SECRET_LENGTH } from "../../core/ids";
import { Problem } from "../../core/problem";
import { SECOND } from "../../core/time";
import { finishersKey, type Round, roundKey, summaryKey } from "../../store/records/rooms";
import type { Context } from "../context";
import { gameTypeOf } from "../game-types";
import { endGame, isOverdue } from "../games/state";
import { announce } from "../membership/announce";
import { MAX_MEMBERS, noSuchRoom } from "../membership/members";
import { loadPuzzle } from "../puzzles/puzzles";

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

/** A round's id is never shown, so nobody can compute another player's game from it. */
export function roundGameId(roundId: string, playerId: string): string {
  return derivedId(SECRET_LENGTH, roundId, playerId);
}

/** Reads a round, closing it first if it is due. There is no timer: requests do this. */
export async function loadRound(context: Context, roundId: string): Promise<LiveRound> {
  const round = await readRound(context, roundId);
  const finishers = isOpen(round, context.now())
    ? await context.tallies.members(finishersKey(roundId))
    : undefined;
  return closeIfDue(context, round, finishers);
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
  const terms = { capacity: MAX_MEMBERS, expiresAt: round.expiresAt };
  const finishers = known.has(playerId)
    ? known
    : await tallies.add(finishersKey(roundId), playerId, terms);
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
  if (await endGame(context, roundGameId(roundId, playerId), "dropped")) {
    await reportGameOver(context, roundId, playerId);
  }
}

/** Returns once the round is finished, by this request or by the one that holds the lease. */
export async function closeRound(context: Context, roundId: string): Promise<LiveRound> {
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
      return { ...stored, lease: { id: leaseId, until: context.now() + LEASE_MS } };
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

/**
 * Ending a game is a conditional write, so every move either is in the log read here or is refused.
 * Ended games never change, so two requests that both get here compute the same result.
 */
async function scoreRound(context: Context, round: Round): Promise<Round> {
  const { id, playerIds, expiresAt } = round;
  const games = await mapConcurrently(playerIds, (playerId) =>
    endGame(context, roundGameId(id, playerId), "finished"),
  );
  const logs = games.map((game) => game?.log ?? []);
  const puzzle = await loadPuzzle(context, id);
  const { scores, summary } = gameTypeOf(round).round.score(puzzle, logs, round.duplicates);
  await context.table.putIfAbsent(summaryKey(id), { tally: summary, expiresAt });
  const closed = await context.table.update(roundKey(id), (stored) => {
    if (!stored) throw noSuchRoom();
    if (stored.scores) return stored;
    const byPlayer = stored.playerIds.map((player) => [player, scores[playerIds.indexOf(player)]]);
    return { ...stored, lease: undefined, scores: Object.fromEntries(byPlayer) };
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
  const isDue = !finishers || (finished > 0 && finished === round.playerIds.length);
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

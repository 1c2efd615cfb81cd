/**
 * The scores of a running round. A move writes only its own game, so readers count them.
 *
 * In a small round each reader reads every game. In a larger one they share a count, and whoever
 * finds it too old for them makes the next. The server also tells each reader how often to come
 * back, so that a large class makes about as many requests a second as a small one.
 */

import { SECOND } from "../../core/time";
import type { LogEntry } from "../../game/game-type";
import { gameKey } from "../../store/records/games";
import { type LiveCount, liveCountKey, type Member, type Round } from "../../store/records/rooms";
import type { PlayerCall } from "../callers/callers";
import { type Context, followUp, unlessDamaged } from "../context";
import { gameTypeOf } from "../game-types";
import { roundGameId } from "../games/games";
import { onceAmongRivals } from "../mechanisms/lease";
import { loadPuzzle } from "../puzzles/puzzles";
import { badgeOf } from "../rooms/members";
import { computerLogs } from "./computer-games";
import type { RoundView } from "./schemas";

/** Reading this many games costs about as much as keeping a shared count. */
export const MOST_READ_DIRECTLY = 8;

/** A score is seen within `pollSeconds` and `maxAgeMs` together. */
const QUICKEST = { pollSeconds: 2, maxAgeMs: SECOND };
const SLOWEST = { pollSeconds: 10, maxAgeMs: 4 * SECOND };
const CLASS_READS_A_SECOND = 10;

/** How long others leave the counting to the reader who claimed it, and how they wait for it. */
const LEASE_MS = SECOND;
const PAUSES_MS = [150, 150, 150];

export async function viewLiveScores(
  call: PlayerCall,
  round: Round,
  roster: Member[],
): Promise<Pick<RoundView, "live" | "pollSeconds">> {
  const { pollSeconds, maxAgeMs } = paceFor(round, call.player.id);
  const isShared = round.playerIds.length > MOST_READ_DIRECTLY;
  const counted =
    (isShared && (await followUp(call, () => sharedScores(call, round, maxAgeMs)))) ||
    (await countScores(call, round));
  const scores = new Map(round.playerIds.map((id, at) => [id, counted[at] ?? 0]));
  for (const [id, log] of await computerLogs(call, round, call.now())) {
    scores.set(id, await scoreOf(call, round, log));
  }
  const live = roster
    .filter(({ id, status }) => status !== "removed" && scores.has(id))
    .map((one) => ({ player: badgeOf(one, round, call.player.id), score: scores.get(one.id) ?? 0 }))
    .sort((a, b) => b.score - a.score);
  return { live, pollSeconds };
}

/** The host's screen may be a projector, so it is quick in a class of any size. */
function paceFor({ playerIds, hostId }: Round, viewerId: string): typeof QUICKEST {
  const pollSeconds = Math.ceil(playerIds.length / CLASS_READS_A_SECOND);
  if (viewerId === hostId || pollSeconds <= QUICKEST.pollSeconds) return QUICKEST;
  return { ...SLOWEST, pollSeconds: Math.min(pollSeconds, SLOWEST.pollSeconds) };
}

async function sharedScores(context: Context, round: Round, maxAgeMs: number): Promise<number[]> {
  const { playerIds, startsAt, expiresAt } = round;
  const atStart: LiveCount = { scores: playerIds.map(() => 0), countedAt: startsAt, expiresAt };
  const oldest = context.now() - maxAgeMs;
  // Players only ever leave the list, so a count of the same length is of the same players.
  const fits = ({ scores }: LiveCount): boolean => scores.length === playerIds.length;
  const count = await onceAmongRivals(context, liveCountKey(round.id), {
    leaseMs: LEASE_MS,
    pausesMs: PAUSES_MS,
    prepare: (stored) => stored ?? atStart,
    isDone: (stored) => fits(stored) && stored.countedAt >= oldest,
    work: () => recount(context, round),
  });
  return fits(count) ? count.scores : countScores(context, round);
}

/** It stores nothing over a later count, or once the round has been erased. */
async function recount(context: Context, round: Round): Promise<LiveCount> {
  const countedAt = context.now();
  const scores = await countScores(context, round);
  const count = { countedAt, scores, expiresAt: round.expiresAt };
  await followUp(context, () =>
    context.table.update(liveCountKey(round.id), (stored) =>
      stored && stored.countedAt <= countedAt ? count : stored,
    ),
  );
  return count;
}

/** In the order of `playerIds`. */
async function countScores(context: Context, round: Round): Promise<number[]> {
  const keys = round.playerIds.map((id) => gameKey(roundGameId(round.id, id)));
  const games = await context.table.getMany(keys);
  return Promise.all(games.map((game) => scoreOf(context, round, game?.log ?? [])));
}

/** What a game would score alone, if it ended now. */
async function scoreOf(context: Context, round: Round, log: readonly LogEntry[]): Promise<number> {
  if (log.length === 0) return 0;
  const result = await unlessDamaged(context, async () =>
    gameTypeOf(round).result(await loadPuzzle(context, round.id), log),
  );
  return result?.score ?? 0;
}

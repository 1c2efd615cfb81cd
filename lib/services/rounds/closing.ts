// Reading a round, and closing it when it is due. There is no timer: requests do this.

import { isDeepStrictEqual } from "node:util";
import { mapConcurrently, together } from "../../core/async";
import { busy } from "../../core/problem";
import { SECOND } from "../../core/time";
import { giveBack } from "../../game/deck";
import type { LogEntry } from "../../game/game-type";
import type { Key } from "../../store/item";
import type { Outcome, Scores } from "../../store/records/rooms";
import {
  finishersKey,
  type LiveRound,
  members,
  type Room,
  type Round,
  roundKey,
  summaryKey,
} from "../../store/records/rooms";
import { type Context, unlessDamaged } from "../context";
import { gameTypeOf } from "../game-types";
import { endGame, isOverdue, roundGameId } from "../games/games";
import { onceAmongRivals } from "../mechanisms/lease";
import { loadPuzzle } from "../puzzles/puzzles";
import { kindOf, MAX_MEMBERS, noSuchRoom } from "../rooms/members";
import { announce } from "../rooms/sockets";
import { computerLogs, entrantsOf, haveOnlyComputersFinished } from "./computer-games";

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

/** A round that is damaged is passed over, so that the room can go on. */
export async function loadLatestRound(
  context: Context,
  { rounds }: Room,
  read: typeof loadRound = loadRound,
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
  id: string,
  playerId: string,
): Promise<Round> {
  const { table, tallies } = context;
  const recall = <T extends object>(key: Key<T>): Promise<T | undefined> =>
    table.recall(key, { mayBeOld: true });
  const known = liveRound(await together(recall(roundKey(id)), recall(finishersKey(id))));
  const { round } = known;
  if (!isOpen(round, context.now()) || known.finisherIds.includes(playerId)) {
    return (await closeIfDue(context, known)).round;
  }
  const terms = { capacity: 2 * MAX_MEMBERS, expiresAt: round.expiresAt };
  const finisherIds = (await tallies.add(finishersKey(id), playerId, terms)) ?? [];
  // Seen afresh either way, as a player may have been deleted or replaced meanwhile.
  const [latest] = await (round.playerIds.every((one) => finisherIds.includes(one))
    ? [(await closeRound(context, id)).round]
    : together(table.get(roundKey(id)), announce(context, roomOf(round), round.hostId)));
  if (!latest) await table.delete(finishersKey(id));
  else if (!latest.playerIds.includes(playerId)) await tallies.remove(finishersKey(id), [playerId]);
  return (await closeIfDue(context, liveRound([latest, { members: finisherIds }]))).round;
}

/** Ends the game of a player who has gone, so that the round does not wait for it. */
export async function dropFromRound(context: Context, id: string, playerId: string): Promise<void> {
  readRoundAhead(context, id);
  await unlessDamaged(context, () => endGame(context, roundGameId(id, playerId), "dropped"));
  await unlessDamaged(context, async () => {
    const round = await context.table.recall(roundKey(id), { mayBeOld: true });
    if (round?.playerIds.includes(playerId)) await reportGameOver(context, id, playerId);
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
export async function closeRound(context: Context, id: string, by?: "host"): Promise<LiveRound> {
  const round = await onceAmongRivals(context, roundKey(id), {
    leaseMs: LEASE_MS,
    pausesMs: PAUSES_MS,
    prepare(stored) {
      if (!stored) throw noSuchRoom();
      const now = context.now();
      return by === "host" && isOpen(stored, now) ? { ...stored, stoppedAt: now } : stored;
    },
    isDone: ({ scores }) => scores !== undefined,
    work: (held) => scoreRound(context, held),
  });
  if (round.scores) return { round, finisherIds: [] };
  throw busy("The round is being scored.");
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
  const outcome = await scoreGames(context, round);
  const more = await kindOf(round).onScored?.(context, round, outcome);
  const [{ turn }, { scores, hints }] = [round, outcome];
  if (turn && wasCalledOff(round)) {
    await context.table.update(turn.deck, (deck) => deck && giveBack(deck, turn.id));
  }
  const closed = await context.table.update(roundKey(round.id), (stored) => {
    if (!stored) throw noSuchRoom();
    if (stored.scores) return stored;
    // A player may have been deleted meanwhile.
    const entrants = entrantsOf(stored);
    const kept = (byPlayer: Scores): Scores =>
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

type Play = { playerId: string; log: readonly LogEntry[]; hintsUsed: number };

/**
 * Ends every game, stores the round's summary, and gives the players' results. Ending a game is a
 * conditional write, so every move either is in the log read here or is refused. Ended games never
 * change, so two requests that both get here compute the same result.
 */
async function scoreGames(context: Context, round: Round): Promise<Outcome> {
  const { id, expiresAt, playerIds } = round;
  const [puzzle, games, removed] = await together(
    unlessDamaged(context, () => loadPuzzle(context, id)),
    mapConcurrently(playerIds, (playerId) =>
      unlessDamaged(context, () => endGame(context, roundGameId(id, playerId), "finished")),
    ),
    removedDuring(context, round),
  );
  const plays = await mapConcurrently(playerIds, async (playerId, at): Promise<Play> => {
    const log = games[at]?.log ?? [];
    // A game that cannot be read or judged counts as one with no moves, and spoils no other.
    const result =
      log.length > 0 && (await unlessDamaged(context, () => gameTypeOf(round).result(puzzle, log)));
    return { playerId, log: result ? log : [], hintsUsed: result ? result.hintsUsed : 0 };
  });
  const scripted = (await unlessDamaged(context, () => computerLogs(context, round))) ?? [];
  const computerPlays = [...scripted].map(([playerId, log]) => ({ playerId, log, hintsUsed: 0 }));

  async function scoreWithout(removedIds: string[]): Promise<Outcome> {
    const isCounted = ({ playerId }: Play): boolean => !removedIds.includes(playerId);
    const logsOf = (some: Play[]): Play["log"][] => some.filter(isCounted).map(({ log }) => log);
    const counted = [...plays, ...computerPlays].filter(isCounted);
    const scored = await unlessDamaged(context, () =>
      gameTypeOf(round).round.score(puzzle, logsOf(plays), round.duplicates, logsOf(computerPlays)),
    );
    const standing = await unlessDamaged(context, () =>
      context.table.putIfAbsent(summaryKey(id), { tally: scored?.summary, removedIds, expiresAt }),
    );
    // A rival that saw another roster has stored its summary, and the scores must agree with that.
    const agreed = standing ? (standing.removedIds ?? []) : removedIds;
    if (!isDeepStrictEqual(agreed, removedIds)) return scoreWithout(agreed);
    const hinted = counted.filter(({ hintsUsed }) => hintsUsed > 0);
    return {
      scores: Object.fromEntries(
        counted.map((play, at) => [play.playerId, scored?.scores[at] ?? 0]),
      ),
      hints: Object.fromEntries(hinted.map((play) => [play.playerId, play.hintsUsed])),
      games,
    };
  }
  return scoreWithout(removed);
}

/** A round may be scored long after its time was up, and a removal since then changes nothing. */
async function removedDuring(context: Context, round: Round): Promise<string[]> {
  return (await context.table.all(members(round.roomId)))
    .filter(({ id, status }) => status === "removed" && entrantsOf(round).includes(id))
    .filter(({ removedAt = 0 }) => !isOverdue(round, removedAt))
    .filter(({ removedAt = 0 }) => removedAt <= (round.stoppedAt ?? Infinity))
    .map(({ id }) => id);
}

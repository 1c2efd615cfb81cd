import { mapConcurrently } from "../../core/async";
import type { GameResult } from "../../game/game-type";
import { keyIn } from "../../store/item";
import { type Game, gameKey } from "../../store/records/games";
import {
  history,
  historyPosition,
  type Ledger,
  ledgerKey,
  type PendingGame,
  type Totals,
} from "../../store/records/players";
import type { Context } from "../context";
import { gameTypeOf } from "../game-types";
import { publishRank } from "../games/ranks";
import { endGame, resultOf, withClockApplied } from "../games/state";
import { ABANDONED_AFTER_MS } from "../intent";
import { dayOf } from "../puzzles/calendar";
import { withDay } from "./streaks";

export const MAX_OPEN_GAMES = 50;
export const NO_TOTALS: Totals = { played: 0, won: 0, bestScore: 0 };

const EMPTY_LEDGER: Ledger = { tickets: [], totals: {}, streaks: [] };

/** What becomes of a pending game. Without a `result` it is void, and counts for nothing. */
interface Settlement {
  pending: PendingGame;
  result?: Pick<GameResult, "won" | "score">;
  streakDay?: number | undefined;
}

/** Comes before the game is stored, so that no game exists that the ledger does not know of. */
export function notePending(
  context: Context,
  playerId: string,
  pending: PendingGame,
): Promise<Ledger> {
  return context.table.update(ledgerKey(playerId), (ledger = EMPTY_LEDGER) =>
    ledger.tickets.some(({ id }) => id === pending.id)
      ? ledger
      : { ...ledger, tickets: [...ledger.tickets, pending] },
  );
}

export async function forgetPending(
  context: Context,
  playerId: string,
  pending: PendingGame,
): Promise<void> {
  await settle(context, playerId, [{ pending }]);
}

/** Counts a game that is over, unless it has been counted. */
export async function countGame(context: Context, playerId: string, game: Game): Promise<void> {
  await context.table.update(ledgerKey(playerId), async (ledger) => {
    const pending = ledger?.tickets.find(({ id }) => id === game.ticketId);
    if (!ledger || !pending) return ledger;
    return withSettlement(ledger, await publish(context, playerId, pending, game));
  });
}

/** Counts whatever has ended unnoticed. `open` is the games still running, oldest first. */
export async function catchUp(
  context: Context,
  playerId: string,
): Promise<{ ledger: Ledger; open: Game[] }> {
  const ledger = (await context.table.get(ledgerKey(playerId))) ?? EMPTY_LEDGER;
  const games = await context.table.getMany(ledger.tickets.map(({ gameId }) => gameKey(gameId)));
  const open: Game[] = [];
  const settlements: Settlement[] = [];
  await mapConcurrently([...ledger.tickets.entries()], async ([index, pending]) => {
    const game = await withClockApplied(context, games[index]);
    if (!game) settlements.push(...settlementsWithoutGame(pending, context.now()));
    else if (game.ticketId !== pending.id) settlements.push({ pending });
    else if (game.end) settlements.push(await publish(context, playerId, pending, game));
    else open[index] = game;
  });
  return {
    ledger: settlements.length > 0 ? await settle(context, playerId, settlements) : ledger,
    open: open.filter(Boolean),
  };
}

export async function dropOldestGames(context: Context, playerId: string): Promise<void> {
  const { open } = await catchUp(context, playerId);
  for (const { id } of open.slice(0, -MAX_OPEN_GAMES)) {
    const game = await endGame(context, id, "dropped");
    if (game) await countGame(context, playerId, game);
  }
}

function settlementsWithoutGame(pending: PendingGame, now: number): Settlement[] {
  if (now >= pending.gameExpiresAt) return [{ pending, result: { won: false, score: 0 } }];
  return now - pending.createdAt > ABANDONED_AFTER_MS ? [{ pending }] : [];
}

/** These writes are the same whoever makes them, so they can safely come before the count. */
async function publish(
  context: Context,
  playerId: string,
  pending: PendingGame,
  game: Game,
): Promise<Settlement> {
  const result = await resultOf(context, game);
  const { id, gameType, createdAt, expiresAt } = game;
  const listed = { id, gameType, status: result.status, createdAt, expiresAt };
  await context.table.put(keyIn(history(playerId), historyPosition(game)), listed);
  await publishRank(context, game);
  return { pending, result, streakDay: streakDayOf(game) };
}

function streakDayOf(game: Game): number | undefined {
  const how = game.end?.how;
  const gaveUp = how === "dropped" || (how === "finished" && gameTypeOf(game).finishGivesUp);
  return game.shared?.date && game.shared.onTime && !gaveUp ? dayOf(game.shared.date) : undefined;
}

async function settle(
  context: Context,
  playerId: string,
  settlements: Settlement[],
): Promise<Ledger> {
  const settled = await context.table.update(
    ledgerKey(playerId),
    (ledger) => ledger && settlements.reduce(withSettlement, ledger),
  );
  return settled ?? EMPTY_LEDGER;
}

function withSettlement(ledger: Ledger, { pending, result, streakDay }: Settlement): Ledger {
  const tickets = ledger.tickets.filter(({ id }) => id !== pending.id);
  if (tickets.length === ledger.tickets.length) return ledger;
  if (!result) return { ...ledger, tickets };
  const { played, won, bestScore } = ledger.totals[pending.gameType] ?? NO_TOTALS;
  const totals = {
    played: played + 1,
    won: won + Number(result.won),
    bestScore: Math.max(bestScore, result.score),
  };
  return {
    tickets,
    totals: { ...ledger.totals, [pending.gameType]: totals },
    streaks: streakDay === undefined ? ledger.streaks : withDay(ledger.streaks, streakDay),
  };
}

import { mapConcurrently } from "../../core/async";
import type { GameResult } from "../../game/game-type";
import { type Game, gameKey } from "../../store/records/games";
import {
  historyKey,
  type Ledger,
  type ListedGame,
  ledgerKey,
  type PendingGame,
  type Totals,
} from "../../store/records/players";
import { type Context, unlessDamaged } from "../context";
import { gameTypeOf } from "../game-types";
import { eraseGame } from "../games/erase";
import { publishRank, withdrawRank } from "../games/ranks";
import { challengeOf, endGame, isWithdrawn, resultOf, withClockApplied } from "../games/state";
import { ABANDONED_AFTER_MS } from "../intent";
import { dayOf } from "../puzzles/calendar";
import { listingOf } from "./listing";
import { withDay } from "./streaks";

export const MAX_OPEN_GAMES = 50;
export const NO_TOTALS: Totals = { played: 0, won: 0, bestScore: 0 };

const EMPTY_LEDGER: Ledger = { tickets: [], totals: {}, streaks: [] };

/** A game that was played, and can no longer be judged. */
const UNSCORED = { won: false, score: 0 };

/** What becomes of a pending game. Without a `result` it is void, and counts for nothing. */
interface Settlement {
  pending: PendingGame;
  /** What was written to the history, and the game if its rank was published too. */
  listed?: ListedGame;
  game?: Game;
  result?: Pick<GameResult, "won" | "score"> | undefined;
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
  let published: Settlement | undefined;
  let seen: Ledger | undefined;
  await context.table.update(ledgerKey(playerId), async (ledger) => {
    seen = ledger;
    const pending = ledger?.tickets.find(({ id }) => id === game.ticketId);
    if (!ledger || ledger.closed || !pending) return ledger;
    published = await publish(context, playerId, pending, game);
    return withSettlement(ledger, published);
  });
  if (published) await retractIfUnwanted(context, playerId, published, seen);
}

/** Counts whatever has ended unnoticed. `open` is the games still running, oldest first. */
export async function catchUp(
  context: Context,
  playerId: string,
): Promise<{ ledger: Ledger; open: Game[] }> {
  const { table } = context;
  const ledger =
    (await unlessDamaged(context, () => table.get(ledgerKey(playerId)))) ?? EMPTY_LEDGER;
  const games = await table.getMany(ledger.tickets.map(({ gameId }) => gameKey(gameId)));
  const open: Game[] = [];
  const settlements: Settlement[] = [];
  await mapConcurrently([...ledger.tickets.entries()], async ([index, pending]) => {
    const game = await unlessDamaged(context, () => withClockApplied(context, games[index]));
    if (!game) settlements.push(...(await settlementsWithoutGame(context, playerId, pending)));
    else if (game.ticketId !== pending.id) settlements.push({ pending });
    else if (game.end || (await hasLostPuzzle(context, game)))
      settlements.push(await publish(context, playerId, pending, game));
    else open[index] = game;
  });
  return {
    ledger: settlements.length > 0 ? await settle(context, playerId, settlements) : ledger,
    open: open.filter(Boolean),
  };
}

/** Deletes games of a player who stays. Those that were counted remain in their totals. */
export async function takeBackGames(
  context: Context,
  playerId: string,
  gameIds: readonly string[],
): Promise<void> {
  const { table } = context;
  await unlessDamaged(context, () =>
    table.update(ledgerKey(playerId), (ledger) => {
      const tickets = ledger?.tickets.filter(({ gameId }) => !gameIds.includes(gameId)) ?? [];
      return ledger && tickets.length < ledger.tickets.length ? { ...ledger, tickets } : ledger;
    }),
  );
  const games = await table.getMany(gameIds.map(gameKey));
  await mapConcurrently([...gameIds.entries()], async ([index, id]) => {
    const game = games[index];
    if (game) await table.delete(historyKey(playerId, game));
    if (game?.puzzleId) await eraseGame(context, id);
    else await table.delete(gameKey(id));
  });
}

/** From here on no game is counted. Returns the games that were still to count. */
export async function closeLedger(context: Context, playerId: string): Promise<PendingGame[]> {
  const ledger = await unlessDamaged(context, () =>
    context.table.update(ledgerKey(playerId), (stored) =>
      stored && !stored.closed ? { ...stored, closed: true as const } : stored,
    ),
  );
  return ledger?.tickets ?? [];
}

/** While it is marked as banned, games are counted but keep no rank. */
export async function markLedger(
  context: Context,
  playerId: string,
  { banned }: Pick<Ledger, "banned">,
): Promise<void> {
  await unlessDamaged(context, () =>
    context.table.update(ledgerKey(playerId), (ledger = EMPTY_LEDGER) =>
      ledger.banned === banned ? ledger : { ...ledger, banned },
    ),
  );
}

/** An assignment's game is never given up for its player, whose teacher would see it as lost. */
export async function dropOldestGames(context: Context, playerId: string): Promise<void> {
  const { open } = await catchUp(context, playerId);
  for (const { id } of open.filter((game) => !game.assignmentId).slice(0, -MAX_OPEN_GAMES)) {
    const game = await endGame(context, id, "dropped");
    if (game) await countGame(context, playerId, game);
  }
}

/** The game has expired, or is still being stored, or never was, or cannot be read. */
async function settlementsWithoutGame(
  context: Context,
  playerId: string,
  pending: PendingGame,
): Promise<Settlement[]> {
  const now = context.now();
  const { gameId: id, gameType, createdAt, gameExpiresAt: expiresAt } = pending;
  if (now >= expiresAt) return [{ pending, result: UNSCORED }];
  if (now - createdAt <= ABANDONED_AFTER_MS) return [];
  const listed = { id, gameType, createdAt, expiresAt };
  await context.table.putIfAbsent(historyKey(playerId, listed), listed);
  return [{ pending, listed }];
}

/** These writes are the same whoever makes them, so they can safely come before the count. */
async function publish(
  context: Context,
  playerId: string,
  pending: PendingGame,
  game: Game,
): Promise<Settlement> {
  const isLost = await hasLostPuzzle(context, game);
  const result = isLost ? undefined : await unlessDamaged(context, () => resultOf(context, game));
  const listed = listingOf(game, result?.status);
  await context.table.put(historyKey(playerId, game), listed);
  if (!result) return { pending, listed, result: isLost && game.end ? UNSCORED : undefined };
  await publishRank(context, game);
  return { pending, listed, game, result, streakDay: streakDayOf(game) };
}

/**
 * A deletion closes the ledger first and deletes it last. So it will find what was published before
 * a write to the open ledger, and an ordinary count needs no call to make sure of that.
 * A ban marks the ledger first, for the same reason.
 */
async function retractIfUnwanted(
  context: Context,
  playerId: string,
  { pending, listed, game }: Settlement,
  seen: Ledger | undefined,
): Promise<void> {
  if (!listed) return;
  if (seen?.banned && game) await withdrawRank(context, game);
  if (seen && !seen.closed) {
    if (seen.tickets.some(({ id }) => id === pending.id)) return;
    // Either a rival counted the game, or this ledger was begun after the deletion.
    const [standing] = await context.table.getMany([gameKey(listed.id)]);
    if (standing) return;
  }
  // While the game stands, the deletion may still need this row to find it.
  await eraseGame(context, listed.id);
  if (game) await withdrawRank(context, game);
  await context.table.delete(historyKey(playerId, listed));
}

function hasLostPuzzle(context: Context, game: Game): Promise<boolean | undefined> {
  return unlessDamaged(context, () => isWithdrawn(context, challengeOf(game)));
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
  let seen: Ledger | undefined;
  const settled = await context.table.update(ledgerKey(playerId), (ledger) => {
    seen = ledger;
    return ledger && !ledger.closed ? settlements.reduce(withSettlement, ledger) : ledger;
  });
  await mapConcurrently(settlements, (one) => retractIfUnwanted(context, playerId, one, seen));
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
    ...ledger,
    tickets,
    totals: { ...ledger.totals, [pending.gameType]: totals },
    streaks: streakDay === undefined ? ledger.streaks : withDay(ledger.streaks, streakDay),
  };
}

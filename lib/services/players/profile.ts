import { isoTime } from "../../core/time";
import type { Status } from "../../game/game-type";
import {
  history,
  historyPosition,
  type ListedGame,
  type Player,
} from "../../store/records/players";
import type { Context } from "../context";
import { GAME_TYPES } from "../game-types";
import { checkedCursor, type Page, type PageRequest, page } from "../paging";
import { currentDays } from "../puzzles/calendar";
import { catchUp, NO_TOTALS } from "./ledger";
import type { ListedGameView, ProfileView } from "./schemas";
import { currentStreak } from "./streaks";

/** How many games one page looks through for those of a status. A page may come up short. */
const MAX_SCANNED = 1000;

export async function viewProfile(context: Context, { id, name }: Player): Promise<ProfileView> {
  const { ledger } = await catchUp(context, id);
  const byGame = GAME_TYPES.map(({ name, stats }) => {
    const totals = ledger.totals[name] ?? NO_TOTALS;
    return [name, Object.fromEntries(["played" as const, ...stats].map((s) => [s, totals[s]]))];
  });
  const dailyStreak = currentStreak(ledger.streaks, currentDays(context.now()).earliest);
  return { id, name, stats: { ...Object.fromEntries(byGame), dailyStreak } };
}

/** Newest first: the open games from the ledger, merged with the history. */
export async function listGames(
  context: Context,
  playerId: string,
  status: Status | undefined,
  request: PageRequest,
): Promise<Page<ListedGameView>> {
  const after = checkedCursor(request, /^\d{13}-[a-z\d]{26}$/);
  const { open } = await catchUp(context, playerId);
  const scanned = status === undefined ? request.limit : MAX_SCANNED;
  const slice = { after, limit: scanned + 1, descending: true };
  const over = status === "playing" ? [] : await context.table.query(history(playerId), slice);

  const playing = open.map(({ id, gameType, createdAt }) => ({
    id,
    gameType,
    createdAt,
    status: "playing" as const,
  }));
  // By position, so that a game that ended between the two reads is listed once.
  const merged = new Map(
    [...playing, ...over.map(({ record }) => record)].map((game) => [historyPosition(game), game]),
  );
  const rows = [...merged]
    .filter(([position]) => after === undefined || position < after)
    .sort(([a], [b]) => (a < b ? 1 : -1));
  const matches = rows
    .slice(0, scanned)
    .filter(([, game]) => game.status !== undefined && (status ?? game.status) === game.status);
  const shown = matches.slice(0, request.limit);
  const lastScanned = rows.length > scanned ? rows[scanned - 1] : undefined;
  return page(
    shown.map(([, game]) => viewListedGame(game)),
    (matches.length > shown.length ? shown.at(-1) : lastScanned)?.[0],
  );
}

function viewListedGame({
  id,
  gameType,
  status = "playing",
  createdAt,
}: Omit<ListedGame, "expiresAt">): ListedGameView {
  return { id, gameType, status, createdAt: isoTime(createdAt) };
}

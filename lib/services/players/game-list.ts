import { mapConcurrently } from "../../core/async";
import type { Status } from "../../game/game-type";
import { gameKey } from "../../store/records/games";
import { history, historyKey, historyPosition, type ListedGame } from "../../store/records/players";
import { type Context, followUp, unlessDamaged } from "../context";
import { isWithdrawn } from "../games/state";
import { checkedCursor, type Page, type PageRequest, page } from "../paging";
import { catchUp } from "./ledger";
import { listingOf, viewListedGame } from "./listing";
import type { ListedGameView } from "./schemas";

/** How many games one page looks through for those that a filter wants. It may come up short. */
const MAX_SCANNED = 1000;

interface Filter {
  status?: Status | undefined;
  gameType?: string | undefined;
}

/** Newest first: the open games from the ledger, merged with the history. */
export async function listGames(
  context: Context,
  playerId: string,
  { status, gameType }: Filter,
  request: PageRequest,
): Promise<Page<ListedGameView>> {
  const after = checkedCursor(request, /^\d{13}-[a-z\d]{26}$/);
  const { open } = await catchUp(context, playerId);
  const scanned = (status ?? gameType) ? MAX_SCANNED : request.limit;
  const slice = { after, limit: scanned + 1, descending: true };
  const over = status === "playing" ? [] : await context.table.query(history(playerId), slice);

  const all = [...open.map((game) => listingOf(game, "playing")), ...over.map((row) => row.record)];
  // By position, so that a game that ended between the two reads is listed once.
  const rows = [...new Map(all.map((game) => [historyPosition(game), game]))]
    .filter(([position]) => after === undefined || position < after)
    .sort(([a], [b]) => (a < b ? 1 : -1));
  const matches = rows
    .slice(0, scanned)
    .filter(([, game]) => (status ?? game.status) === game.status)
    .filter(([, game]) => (gameType ?? game.gameType) === game.gameType);
  const shown = matches.slice(0, request.limit);
  const lastScanned = rows.length > scanned ? rows[scanned - 1] : undefined;

  const listed = await withPuzzles(
    context,
    shown.map(([, game]) => game),
  );
  const views = await mapConcurrently(listed, async (game) => {
    if ((await dropIfWithdrawn(context, playerId, game)) || !game.status) return [];
    return [viewListedGame({ ...game, status: game.status })];
  });
  return page(views.flat(), (matches.length > shown.length ? shown.at(-1) : lastScanned)?.[0]);
}

/** A row of format 1 does not say what its game is a game of. */
async function withPuzzles(context: Context, rows: ListedGame[]): Promise<ListedGame[]> {
  const older = rows.filter(({ shared }) => shared === undefined);
  const games = await context.table.getMany(older.map(({ id }) => gameKey(id)));
  return rows.map((row) => {
    const game = games[older.indexOf(row)];
    return game ? listingOf(game, row.status) : row;
  });
}

/** A withdrawal cannot find its challenge's games, so each goes when its player's list meets it. */
async function dropIfWithdrawn(
  context: Context,
  playerId: string,
  game: ListedGame,
): Promise<boolean> {
  const challenge = game.shared?.date ? undefined : game.shared?.puzzle;
  if (!(await unlessDamaged(context, () => isWithdrawn(context, challenge)))) return false;
  await followUp(context, async () => {
    await context.table.delete(gameKey(game.id));
    await context.table.delete(historyKey(playerId, game));
  });
  return true;
}

import { mapConcurrently, together } from "../../core/async";
import { isoTime } from "../../core/time";
import type { Status } from "../../game/game-type";
import { gameKey } from "../../store/records/games";
import {
  history,
  historyKey,
  historyPosition,
  type ListedGame,
  ledgerKey,
} from "../../store/records/players";
import type { Row } from "../../store/table";
import { lacksPuzzle } from "../../store/upgrades";
import { type Context, followUp, unlessDamaged } from "../context";
import { isWithdrawn } from "../games/state";
import { checkedCursor, type Page, type PageRequest, page } from "../paging";
import { catchUp, listingOf } from "./ledger";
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
  const scanned = (status ?? gameType) ? MAX_SCANNED : request.limit;
  const slice = { after, limit: scanned + 1, descending: true };
  const readHistory = async (): Promise<Row<ListedGame>[]> =>
    status === "playing" ? [] : context.table.query(history(playerId), slice);
  // The ledger is read first, so a game that ends meanwhile is in one of the two.
  await unlessDamaged(context, () => context.table.recall(ledgerKey(playerId)));
  const [{ open, hasCounted }, earlier] = await together(catchUp(context, playerId), readHistory());
  const over = hasCounted ? await readHistory() : earlier;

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

async function withPuzzles(context: Context, rows: ListedGame[]): Promise<ListedGame[]> {
  const older = rows.filter(lacksPuzzle);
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
  const challenge = game.shared?.date
    ? undefined
    : (game.shared?.puzzle ?? game.practice?.challenge);
  if (!(await unlessDamaged(context, () => isWithdrawn(context, challenge)))) return false;
  await followUp(context, async () => {
    await context.table.delete(gameKey(game.id));
    await context.table.delete(historyKey(playerId, game));
  });
  return true;
}

export function viewListedGame(game: ListedGame & { status: Status }): ListedGameView {
  const { id, gameType, status, createdAt, shared } = game;
  return { id, gameType, status, createdAt: isoTime(createdAt), ...shared };
}

import * as v from "valibot";
import { together } from "../../core/async";
import { count, described, named, optional, type View } from "../../core/schemas";
import { SECOND } from "../../core/time";
import { type Game, gameKey } from "../../store/records/games";
import { type Player, playerKey } from "../../store/records/players";
import { living, type Tombstone } from "../../store/records/tombstone";
import type { Caller } from "../callers/callers";
import { shownName } from "../callers/names";
import { type Context, followUp, type TopRows, unlessDamaged } from "../context";
import { sharedGameId } from "../games/access";
import { type Place, placeOf } from "../games/ranks";
import { withClockApplied } from "../games/state";
import { checkedCursor, type PageRequest, page, pageFields } from "../paging";
import { countGame } from "../players/ledger";
import { loadSharedPuzzleRecord } from "../puzzles/puzzles";
import { playerBadge } from "../schemas";
import { type Board, deleteRows, endAbandonedGames, readRows } from "./rows";

/** Finding a rank means counting those above it, so the count stops here. */
export const MAX_EXACT_RANK = 1000;

/** A leaderboard with more rows is large: a warm function reads it only this often. */
export const MAX_SMALL_ROWS = 250;
export const LARGE_BOARD_AGE_MS = 5 * SECOND;

const rowFields = { player: playerBadge, score: count };
const ownRowFields = {
  rank: described(`Null below the top ${MAX_EXACT_RANK}.`, v.nullable(count)),
  ...rowFields,
};

export const leaderboard = named(
  "Leaderboard",
  v.object({
    ...pageFields(named("LeaderboardRow", v.object({ rank: count, ...rowFields }))),
    me: described(
      "The caller's own row, if their game is ranked.",
      v.nullable(v.object(ownRowFields)),
    ),
    setter: optional(
      "The player who set this challenge, if one did.",
      v.object({ name: v.string() }),
    ),
  }),
);

export async function readLeaderboard(
  context: Context,
  { player }: Caller,
  puzzleId: string,
  request: PageRequest,
): Promise<View<typeof leaderboard>> {
  const cursor = checkedCursor(request, /^\d{1,9} [\da-z-]{1,80}$/);
  const [passed = "0", after] = cursor?.split(" ") ?? [];
  const board = { puzzleId, record: await loadSharedPuzzleRecord(context, puzzleId) };
  const [game, known, setter] = await together(
    player && unlessDamaged(context, () => ownGame(context, player, puzzleId)),
    readTop(context, board),
    unlessDamaged(context, () => setterOf(context, board)),
  );
  const own = game && (await unlessDamaged(context, () => placeOf(context, game)));
  // The game may have ended unnoticed, or the request that ended it may have died.
  const isMissing = player && own && !known.rows.some(({ position }) => position === own.position);
  if (isMissing) await unlessDamaged(context, () => countGame(context, player.id, game));
  const top = isMissing ? await readTop(context, board) : known;

  const rows = await rowsAfter(context, board, top, after, request.limit + 1);
  const shown = rows.slice(0, request.limit);
  await learnNames(context, board, top, shown);
  const items = shown
    .flatMap(({ record: { playerId, score } }) => {
      const name = top.names.get(playerId);
      return name === undefined ? [] : [{ player: { id: playerId, name }, score }];
    })
    .map((row, index) => ({ rank: Number(passed) + index + 1, ...row }));
  const next = `${Number(passed) + items.length} ${shown.at(-1)?.position}`;
  const me = player &&
    own && {
      rank: rankIn(top, own),
      player: { id: player.id, name: shownName(player) },
      score: own.record.score,
    };
  return { ...page(items, rows.length > shown.length ? next : undefined), me: me ?? null, setter };
}

/** The rank that a place has, or would have. */
export async function rankOf(
  context: Context,
  puzzleId: string,
  place: Place,
): Promise<number | null> {
  const board = { puzzleId, record: await loadSharedPuzzleRecord(context, puzzleId) };
  return rankIn(await readTop(context, board), place);
}

async function ownGame(
  context: Context,
  player: Player,
  puzzleId: string,
): Promise<Game | undefined> {
  const stored = await context.table.get(gameKey(sharedGameId(player, puzzleId)));
  return withClockApplied(context, stored);
}

async function setterOf(
  context: Context,
  { record }: Board,
): Promise<{ name: string } | undefined> {
  const id = record.shared?.setterId;
  const player = id === undefined ? undefined : shownPlayer(await context.table.get(playerKey(id)));
  return player && { name: shownName(player) };
}

/** Not one who is gone or banned. */
function shownPlayer(stored: Player | Tombstone | undefined): Player | undefined {
  const player = living(stored);
  return player?.bannedAt === undefined ? player : undefined;
}

async function readTop(context: Context, board: Board): Promise<TopRows> {
  const { leaderboards } = context.caches;
  const readAt = context.now();
  const cached = leaderboards.get(board.puzzleId);
  if (cached && readAt - cached.readAt < LARGE_BOARD_AGE_MS) return cached;
  const read = (): Promise<Place[]> => readRows(context, board, MAX_EXACT_RANK + 1);
  const [hasEnded, earlier] = await together(
    followUp(context, () => endAbandonedGames(context, board)),
    read(),
  );
  const rows = hasEnded ? await read() : earlier;
  const top = { rows, isWhole: rows.length <= MAX_EXACT_RANK, names: new Map(), readAt };
  leaderboards.set(board.puzzleId, rows.length > MAX_SMALL_ROWS ? top : undefined);
  return top;
}

async function rowsAfter(
  context: Context,
  board: Board,
  top: TopRows,
  after: string | undefined,
  limit: number,
): Promise<Place[]> {
  const known = top.rows.filter(({ position }) => position > (after ?? "")).slice(0, limit);
  return top.isWhole || known.length === limit ? known : readRows(context, board, limit, after);
}

/** A row whose player is gone or banned is deleted, so that it leaves no gap in the ranks. */
async function learnNames(
  context: Context,
  board: Board,
  top: TopRows,
  rows: Place[],
): Promise<void> {
  const unnamed = rows.filter(({ record }) => !top.names.has(record.playerId));
  const players = await context.table.getMany(
    unnamed.map(({ record }) => playerKey(record.playerId)),
  );
  for (const stored of players) {
    const player = shownPlayer(stored);
    if (player) top.names.set(player.id, shownName(player));
  }
  const orphans = unnamed.filter(({ record }) => !top.names.has(record.playerId));
  if (orphans.length === 0) return;
  top.rows = top.rows.filter((row) => !orphans.includes(row));
  await followUp(context, () => deleteRows(context, board, orphans));
}

/** By counting the rows above, so it holds for a game that is newer than the rows. */
function rankIn({ rows, isWhole }: TopRows, { position }: Place): number | null {
  const above = rows.filter((row) => row.position < position).length;
  return above < MAX_EXACT_RANK && (isWhole || above < rows.length) ? above + 1 : null;
}

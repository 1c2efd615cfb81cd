import * as v from "valibot";
import { mapConcurrently, together } from "../../core/async";
import { count, described, named, optional, type View } from "../../core/schemas";
import { SECOND } from "../../core/time";
import { keyIn } from "../../store/item";
import { type Player, playerKey } from "../../store/records/players";
import { deadlines, rankKey, ranks } from "../../store/records/puzzles";
import type { Call } from "../callers/callers";
import { shownName } from "../callers/names";
import { type Context, followUp, type TopRows, unlessDamaged } from "../context";
import { findGame, sharedGameId } from "../games/games";
import { type Place, partCount, placeOf } from "../games/ranks";
import { checkedCursor, type PageRequest, page, pageFields } from "../paging";
import { countGame } from "../players/ledger";
import { loadSharedPuzzleRecord } from "../puzzles/puzzles";
import { playerBadge } from "../schemas";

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
  call: Call,
  puzzleId: string,
  request: PageRequest,
): Promise<View<typeof leaderboard>> {
  const { player } = call;
  const cursor = checkedCursor(request, /^\d{1,9} [\da-z-]{1,80}$/);
  const [passed = "0", after] = cursor?.split(" ") ?? [];
  const board = await loadBoard(call, puzzleId);
  const { setterId } = board;
  const [game, known, [setter]] = await together(
    player && unlessDamaged(call, () => findGame(call, sharedGameId(player, puzzleId))),
    readTop(call, board),
    shownPlayers(call, setterId === undefined ? [] : [setterId]),
  );
  const own = game && (await unlessDamaged(call, () => placeOf(call, game)));
  // The game may have ended unnoticed, or the request that ended it may have died.
  const isMissing = own && !known.rows.some(({ position }) => position === own.position);
  if (isMissing) await unlessDamaged(call, () => countGame(call, game));
  const top = isMissing ? await readTop(call, board) : known;

  const wanted = request.limit + 1;
  const inTop = top.rows.filter(({ position }) => position > (after ?? "")).slice(0, wanted);
  const isEnough = top.isWhole || inTop.length === wanted;
  const rows = isEnough ? inTop : await readRows(call, board, wanted, after);
  const shown = rows.slice(0, request.limit);
  await learnNames(call, board, top, shown);
  const items = shown
    .flatMap(({ record: { playerId, score } }) => {
      const name = top.names.get(playerId);
      return name === undefined ? [] : [{ player: { id: playerId, name }, score }];
    })
    .map((row, index) => ({ rank: Number(passed) + index + 1, ...row }));
  const next = `${Number(passed) + items.length} ${shown.at(-1)?.position}`;
  const mine = player && own && { player: badge(player), score: own.record.score };
  return {
    ...page(items, rows.length > shown.length ? next : undefined),
    me: mine ? { rank: rankIn(top, own), ...mine } : null,
    setter: setter && { name: setter.name },
  };
}

/** The rank that a place has, or would have. */
export async function rankOf(context: Context, puzzle: string, own: Place): Promise<number | null> {
  return rankIn(await readTop(context, await loadBoard(context, puzzle)), own);
}

function badge(player: Player): View<typeof playerBadge> {
  return { id: player.id, name: shownName(player) };
}

/** Not those who are gone or banned. */
async function shownPlayers(context: Context, ids: string[]): Promise<View<typeof playerBadge>[]> {
  const players = await context.table.getMany(ids.map(playerKey));
  return players.flatMap((player) =>
    player && player.bannedAt === undefined ? badge(player) : [],
  );
}

/** A row whose player is gone or banned is deleted, so that it leaves no gap in the ranks. */
async function learnNames(context: Context, board: Board, top: TopRows, rows: Rows): Promise<void> {
  const unnamed = (): Rows => rows.filter(({ record }) => !top.names.has(record.playerId));
  const ids = unnamed().map(({ record }) => record.playerId);
  for (const { id, name } of await shownPlayers(context, ids)) top.names.set(id, name);
  const orphans = unnamed();
  if (orphans.length === 0) return;
  top.rows = top.rows.filter((row) => !orphans.includes(row));
  const keys = board.parts.flatMap((part) =>
    orphans.map(({ position }) => rankKey(board.puzzleId, { part, position })),
  );
  await followUp(context, () => context.table.deleteMany(keys));
}

async function readTop(context: Context, board: Board): Promise<TopRows> {
  const { leaderboards } = context.caches;
  const readAt = context.now();
  const cached = leaderboards.get(board.puzzleId);
  if (cached && readAt - cached.readAt < LARGE_BOARD_AGE_MS) return cached;
  const read = (): Promise<Rows> => readRows(context, board, MAX_EXACT_RANK + 1);
  const [hasEnded, earlier] = await together(
    followUp(context, () => endAbandonedGames(context, board)),
    read(),
  );
  const rows = hasEnded ? await read() : earlier;
  const top = { rows, isWhole: rows.length <= MAX_EXACT_RANK, names: new Map(), readAt };
  leaderboards.set(board.puzzleId, rows.length > MAX_SMALL_ROWS ? top : undefined);
  return top;
}

/** By counting the rows above, so it holds for a game that is newer than the rows. */
function rankIn({ rows, isWhole }: TopRows, { position }: Place): number | null {
  const above = rows.filter((row) => row.position < position).length;
  return above < MAX_EXACT_RANK && (isWhole || above < rows.length) ? above + 1 : null;
}

/** Players fall into the parts by chance, so each part is asked for more than its share. */
const SHARE_MARGIN = 1.2;
const SPARE_ROWS = 10;

/** One read ends about this many abandoned games, and leaves the rest to the next. */
const MOST_ENDED = 240;

interface Board {
  puzzleId: string;
  parts: number[];
  isTimed: boolean;
  setterId: string | undefined;
}

type Rows = TopRows["rows"];

async function loadBoard(context: Context, puzzleId: string): Promise<Board> {
  const { shared, seconds } = await loadSharedPuzzleRecord(context, puzzleId);
  const parts = [...Array(partCount(shared)).keys()];
  return { puzzleId, parts, isTimed: seconds !== null, setterId: shared?.setterId };
}

/** The best `limit` rows that come after a position, from all of a leaderboard's parts. */
async function readRows(
  context: Context,
  board: Board,
  limit: number,
  after?: string,
): Promise<Rows> {
  const { puzzleId, parts } = board;
  const share = Math.min(limit, Math.ceil((limit / parts.length) * SHARE_MARGIN) + SPARE_ROWS);
  const slices = await mapConcurrently(parts, (part) =>
    context.table.query(ranks(puzzleId, part), { after, limit: share }),
  );
  // Past the last row of a part that has more, the order is not known yet.
  const [known] = slices.flatMap((rows) => rows[share - 1]?.position ?? []).sort();
  const rows = [...new Map(slices.flat().map((row) => [row.position, row])).values()]
    .filter(({ position }) => known === undefined || position <= known)
    .sort((a, b) => (a.position < b.position ? -1 : 1));
  if (known === undefined || rows.length >= limit) return rows.slice(0, limit);
  return [...rows, ...(await readRows(context, board, limit - rows.length, known))];
}

/** Ranks the games whose time ran out while their players were away, and says if there were any. */
async function endAbandonedGames(context: Context, board: Board): Promise<boolean> {
  const { table } = context;
  const parts = board.isTimed ? board.parts.map((part) => deadlines(board.puzzleId, part)) : [];
  const slice = { before: String(context.now()), limit: MOST_ENDED / parts.length };
  const overdue = await mapConcurrently(parts, async (part) =>
    (await table.query(part, slice)).map((row) => ({ part, ...row })),
  );
  await mapConcurrently(overdue.flat(), async ({ part, position, record }) => {
    await unlessDamaged(context, async () => {
      const game = await findGame(context, record.gameId);
      if (game?.end) await countGame(context, game);
    });
    await table.delete(keyIn(part, position));
  });
  return overdue.flat().length > 0;
}

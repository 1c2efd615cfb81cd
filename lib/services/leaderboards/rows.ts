import { mapConcurrently } from "../../core/async";
import { keyIn } from "../../store/item";
import { gameKey } from "../../store/records/games";
import { deadlines, type PuzzleRecord, ranks } from "../../store/records/puzzles";
import { type Context, unlessDamaged } from "../context";
import { type Place, partCount } from "../games/ranks";
import { withClockApplied } from "../games/state";
import { countGame } from "../players/ledger";

/** Players fall into the parts by chance, so each part is asked for more than its share. */
const SHARE_MARGIN = 1.2;
const SPARE_ROWS = 10;

/** One read ends about this many abandoned games, and leaves the rest to the next. */
const MOST_ENDED = 240;

export interface Board {
  puzzleId: string;
  record: PuzzleRecord;
}

/** The best `limit` rows that come after a position, from all of a leaderboard's parts. */
export async function readRows(
  context: Context,
  board: Board,
  limit: number,
  after?: string,
): Promise<Place[]> {
  const parts = partsOf(board).map((part) => ranks(board.puzzleId, part));
  const share = Math.min(limit, Math.ceil((limit / parts.length) * SHARE_MARGIN) + SPARE_ROWS);
  const slices = await mapConcurrently(parts, (part) =>
    context.table.query(part, { after, limit: share }),
  );
  // Past the last row of a part that has more, the order is not known yet.
  const [known] = slices.flatMap((rows) => rows[share - 1]?.position ?? []).sort();
  const rows = [...new Map(slices.flat().map((row) => [row.position, row])).values()]
    .filter(({ position }) => known === undefined || position <= known)
    .sort((a, b) => (a.position < b.position ? -1 : 1));
  if (known === undefined || rows.length >= limit) return rows.slice(0, limit);
  return [...rows, ...(await readRows(context, board, limit - rows.length, known))];
}

export async function deleteRows(context: Context, board: Board, rows: Place[]): Promise<void> {
  const parts = partsOf(board).map((part) => ranks(board.puzzleId, part));
  await context.table.deleteMany(
    rows.flatMap(({ position }) => parts.map((part) => keyIn(part, position))),
  );
}

/** Ranks the games whose time ran out while their players were away, and says if there were any. */
export async function endAbandonedGames(context: Context, board: Board): Promise<boolean> {
  if (board.record.seconds === null) return false;
  const { table } = context;
  const parts = partsOf(board).map((part) => deadlines(board.puzzleId, part));
  const slice = { before: String(context.now()), limit: MOST_ENDED / parts.length };
  const overdue = await mapConcurrently(parts, async (part) =>
    (await table.query(part, slice)).map((row) => ({ part, ...row })),
  );
  await mapConcurrently(overdue.flat(), async ({ part, position, record }) => {
    await unlessDamaged(context, async () => {
      const game = await withClockApplied(context, await table.get(gameKey(record.gameId)));
      if (game?.end && game.ownerId) await countGame(context, game.ownerId, game);
    });
    await table.delete(keyIn(part, position));
  });
  return overdue.flat().length > 0;
}

function partsOf({ record }: Board): number[] {
  return [...Array(partCount(record.shared)).keys()];
}

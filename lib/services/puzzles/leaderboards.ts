import { gameKey } from "../../store/records/games";
import { type Player, playerKey } from "../../store/records/players";
import { ranks } from "../../store/records/puzzles";
import { living } from "../../store/records/tombstone";
import type { Context } from "../context";
import { sharedGameId } from "../games/deal";
import { withClockApplied } from "../games/state";
import { checkedCursor, type Page, type PageRequest } from "../paging";
import type { Caller } from "../players/callers";
import { countGame } from "../players/ledger";
import { loadSharedPuzzle } from "./puzzles";
import { rankOf } from "./ranks";

/** Finding a rank means counting those above it, so the count stops here. */
export const MAX_EXACT_RANK = 1000;

interface LeaderboardRow {
  rank: number | null;
  player: { id: string; name: string };
  score: number;
}

export async function readLeaderboard(
  context: Context,
  caller: Caller,
  puzzleId: string,
  request: PageRequest,
): Promise<Page<LeaderboardRow> & { me: LeaderboardRow | null }> {
  const cursor = checkedCursor(request, /^\d{1,9} [\da-z-]{1,80}$/);
  const [passed = "0", after] = cursor?.split(" ") ?? [];
  await loadSharedPuzzle(context, puzzleId);
  // First, since it may put the caller's own game on the board.
  const me = caller.player ? await ownRow(context, caller.player, puzzleId) : null;

  const rows = await context.table.query(ranks(puzzleId), { after, limit: request.limit + 1 });
  const page = rows.slice(0, request.limit);
  const players = await context.table.getMany(page.map((row) => playerKey(row.record.playerId)));
  const items = page.flatMap(({ record }, index) => {
    const player = living(players[index]);
    return player ? [viewRow(Number(passed) + index + 1, player, record.score)] : [];
  });
  const next = `${Number(passed) + page.length} ${page.at(-1)?.position}`;
  return { items, next: rows.length > page.length ? next : undefined, me };
}

async function ownRow(
  context: Context,
  player: Player,
  puzzleId: string,
): Promise<LeaderboardRow | null> {
  const stored = await context.table.get(gameKey(sharedGameId(player, puzzleId)));
  const game = await withClockApplied(context, stored);
  if (!game?.end) return null;
  await countGame(context, player.id, game);
  const place = await rankOf(context, game);
  if (!place) return null;
  const rank = await context.table.countThrough(
    ranks(puzzleId),
    place.position,
    MAX_EXACT_RANK + 1,
  );
  return viewRow(rank <= MAX_EXACT_RANK ? rank : null, player, place.rank.score);
}

function viewRow(rank: number | null, { id, name }: Player, score: number): LeaderboardRow {
  return { rank, player: { id, name }, score };
}

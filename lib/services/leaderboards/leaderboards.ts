import * as v from "valibot";
import { count, described, named, type View } from "../../core/schemas";
import { gameKey } from "../../store/records/games";
import { type Player, playerKey } from "../../store/records/players";
import { ranks } from "../../store/records/puzzles";
import { living } from "../../store/records/tombstone";
import type { Caller } from "../callers/callers";
import type { Context } from "../context";
import { sharedGameId } from "../games/access";
import { rankOf } from "../games/ranks";
import { withClockApplied } from "../games/state";
import { checkedCursor, type PageRequest, page, pageFields } from "../paging";
import { countGame } from "../players/ledger";
import { loadSharedPuzzleRecord } from "../puzzles/puzzles";
import { playerBadge } from "../schemas";

/** Finding a rank means counting those above it, so the count stops here. */
export const MAX_EXACT_RANK = 1000;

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
  }),
);

export async function readLeaderboard(
  context: Context,
  caller: Caller,
  puzzleId: string,
  request: PageRequest,
): Promise<View<typeof leaderboard>> {
  const cursor = checkedCursor(request, /^\d{1,9} [\da-z-]{1,80}$/);
  const [passed = "0", after] = cursor?.split(" ") ?? [];
  await loadSharedPuzzleRecord(context, puzzleId);
  // First, since it may put the caller's own game on the board.
  const me = caller.player ? await ownRow(context, caller.player, puzzleId) : null;

  const rows = await context.table.query(ranks(puzzleId), { after, limit: request.limit + 1 });
  const shown = rows.slice(0, request.limit);
  const players = await context.table.getMany(shown.map((row) => playerKey(row.record.playerId)));
  const items = shown.flatMap(({ record }, index) => {
    const player = living(players[index]);
    return player ? [{ rank: Number(passed) + index + 1, ...viewRow(player, record.score) }] : [];
  });
  const next = `${Number(passed) + shown.length} ${shown.at(-1)?.position}`;
  return { ...page(items, rows.length > shown.length ? next : undefined), me };
}

async function ownRow(
  context: Context,
  player: Player,
  puzzleId: string,
): Promise<View<typeof ownRowFields> | null> {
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
  return { rank: rank <= MAX_EXACT_RANK ? rank : null, ...viewRow(player, place.rank.score) };
}

function viewRow({ id, name }: Player, score: number): View<typeof rowFields> {
  return { player: { id, name }, score };
}

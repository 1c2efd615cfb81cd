// One player's places, on all the leaderboards that they have played for.
import { mapConcurrently } from "../../core/async";
import { type Game, gameKey } from "../../store/records/games";
import { history } from "../../store/records/players";
import { type Context, unlessDamaged } from "../context";
import { type Place, placeOf } from "../games/ranks";
import { challengeOf, isWithdrawn } from "../games/state";
import { rankOf } from "./leaderboards";

const GAMES_AT_ONCE = 100;

export interface PlaceView {
  puzzle: string;
  gameType: string;
  date: string | undefined;
  series: string | undefined;
  score: number;
  /** Null when it is too low to count. */
  rank: number | null;
}

/**
 * Runs `visit` on the player's finished games that play for a rank, newest first, and gives what
 * it returns. A game is in the history before it is on a leaderboard, so no rank is missed.
 */
export async function visitRankedGames<T>(
  context: Context,
  playerId: string,
  visit: (game: Game) => Promise<T | undefined>,
  most: number = Infinity,
): Promise<T[]> {
  const { table } = context;
  const results: T[] = [];
  let after: string | undefined;
  do {
    const slice = { after, limit: GAMES_AT_ONCE, descending: true };
    const rows = await table.query(history(playerId), slice);
    const shared = rows.filter(({ record }) => record.shared !== null);
    const games = await table.getMany(shared.map(({ record }) => gameKey(record.id)));
    const visited = await mapConcurrently(games, (game) =>
      unlessDamaged(context, async () => {
        if (!game?.shared?.ranked || (await isWithdrawn(context, challengeOf(game)))) return;
        return visit(game);
      }),
    );
    results.push(...visited.filter((result) => result !== undefined));
    after = rows.at(-1)?.position;
  } while (after !== undefined && results.length < most);
  return results.slice(0, most);
}

/** Newest first. A banned player's are the places that they would have. */
export async function latestPlaces(
  context: Context,
  playerId: string,
  most: number,
): Promise<PlaceView[]> {
  async function withPlace(game: Game): Promise<{ game: Game; place: Place } | undefined> {
    const place = await placeOf(context, game);
    return place && { game, place };
  }
  const placed = await visitRankedGames(context, playerId, withPlace, most);
  return mapConcurrently(placed, async ({ game: { puzzleId = "", gameType, shared }, place }) => ({
    puzzle: puzzleId,
    gameType,
    date: shared?.date,
    series: shared?.series,
    score: place.record.score,
    rank: await rankOf(context, puzzleId, place),
  }));
}

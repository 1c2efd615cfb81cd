// One player's places, on all the leaderboards that they have played for.
import { mapConcurrently } from "../../core/async";
import type { Game } from "../../store/records/games";
import { history } from "../../store/records/players";
import { type Context, unlessDamaged } from "../context";
import { placeOf } from "../games/ranks";
import { withRankedGame } from "../players/ledger";
import { rankOf } from "./leaderboards";

export interface PlaceView {
  puzzle: string;
  gameType: string;
  date: string | undefined;
  series: string | undefined;
  score: number;
  /** Null when it is too low to count. */
  rank: number | null;
}

/** Newest first. A banned player's are the places that they would have. */
export async function latestPlaces(
  context: Context,
  playerId: string,
  most: number,
): Promise<PlaceView[]> {
  const places: PlaceView[] = [];
  let after: string | undefined;
  do {
    const slice = { after, limit: most, descending: true };
    const rows = await context.table.query(history(playerId), slice);
    const views = await mapConcurrently(rows, ({ record }) =>
      unlessDamaged(context, () => withRankedGame(context, record, viewPlace)),
    );
    places.push(...views.filter((view) => view !== undefined));
    after = rows.at(-1)?.position;
  } while (after !== undefined && places.length < most);
  return places.slice(0, most);
}

async function viewPlace(context: Context, game: Game): Promise<PlaceView | undefined> {
  const { puzzleId: puzzle = "", gameType, shared } = game;
  const place = await placeOf(context, game);
  if (!place) return undefined;
  const [score, rank] = [place.record.score, await rankOf(context, puzzle, place)];
  return { puzzle, gameType, date: shared?.date, series: shared?.series, score, rank };
}

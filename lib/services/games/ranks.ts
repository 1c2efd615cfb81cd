import { type Key, keyIn } from "../../store/item";
import type { Game } from "../../store/records/games";
import { type Rank, rankPosition, ranks } from "../../store/records/puzzles";
import type { Context } from "../context";
import { resultOf } from "./state";

/** A game's place on its puzzle's leaderboard, if it has earned one. */
export async function rankOf(
  context: Context,
  game: Game,
): Promise<{ key: Key<Rank>; position: string; rank: Rank } | undefined> {
  const { end, ownerId, puzzleId } = game;
  if (!game.shared?.ranked || !end || !ownerId || !puzzleId) return undefined;
  const { rankable, hintsUsed, score } = await resultOf(context, game);
  if (!rankable || hintsUsed > 0) return undefined;
  const rank = { playerId: ownerId, score, expiresAt: game.expiresAt };
  const position = rankPosition(rank, Math.max(0, end.at - game.createdAt), end.at);
  return { key: keyIn(ranks(puzzleId), position), position, rank };
}

export async function publishRank(context: Context, game: Game): Promise<void> {
  const place = await rankOf(context, game);
  if (place) await context.table.put(place.key, place.rank);
}

export async function withdrawRank(context: Context, game: Game): Promise<void> {
  const place = await rankOf(context, game);
  if (place) await context.table.delete(place.key);
}

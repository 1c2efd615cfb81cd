import { Problem } from "../../core/problem";
import type { RoundPlay } from "../../game/game-type";
import { gameKey } from "../../store/records/games";
import type { Round } from "../../store/records/rooms";
import type { Context } from "../context";
import { gameTypeOf } from "../game-types";
import { loadContent } from "../puzzles/puzzles";
import { enterRoom } from "./access";
import { loadRound, roundGameId } from "./closing";
import { readRoster } from "./roster";
import { roundIdOf, roundInProgress } from "./rounds";
import { type Standing, standingsOf } from "./standings";
import { loadTally } from "./view";

export async function reviewPlayer(
  context: Context,
  viewerId: string,
  { code, number, playerId }: { code: string; number: string; playerId: string },
): Promise<object> {
  const room = await enterRoom(context, code, viewerId);
  const { round } = await loadRound(context, roundIdOf(room, number));
  const standings = standingsOf(round, await readRoster(context, room.id));
  if (!standings) throw roundInProgress();
  const own = standings.filter(({ player }) => player.id === playerId);
  const [review] = await reviewPlays(context, round, own, Infinity);
  if (!review) throw new Problem("not_found", "That player had no game in this round.");
  const { rank, player, score, words, misses } = review;
  return { rank, player, score, words, misses };
}

/** What these members did in a finished round. */
export async function reviewPlays(
  context: Context,
  round: Round,
  standings: readonly Standing[],
  mostMisses: number,
): Promise<(Standing & RoundPlay)[]> {
  const [content, tally, games] = await Promise.all([
    loadContent(context, round.id),
    loadTally(context, round.id),
    context.table.getMany(standings.map(({ player }) => gameKey(roundGameId(round.id, player.id)))),
  ]);
  const rules = gameTypeOf(round).round;
  return standings.map((standing, index) => ({
    ...standing,
    ...rules.review(content, games[index]?.log ?? [], tally, mostMisses),
  }));
}

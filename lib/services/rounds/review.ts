import { Problem } from "../../core/problem";
import type { RoundPlay } from "../../game/round-rules";
import { gameKey } from "../../store/records/games";
import type { Round } from "../../store/records/rooms";
import type { Context } from "../context";
import { gameTypeOf } from "../game-types";
import { enterRoom, readRoster } from "../membership/members";
import { loadPuzzle } from "../puzzles/puzzles";
import { loadRound, roundGameId } from "./closing";
import { roundIdOf, roundInProgress } from "./rounds";
import type { RoundPlayView, Standing } from "./schemas";
import { standingsOf } from "./standings";
import { loadSummary } from "./view";

export async function reviewPlayer(
  context: Context,
  viewerId: string,
  { code, number, playerId }: { code: string; number: string; playerId: string },
): Promise<RoundPlayView> {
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
  const [puzzle, summary, games] = await Promise.all([
    loadPuzzle(context, round.id),
    loadSummary(context, round.id),
    context.table.getMany(standings.map(({ player }) => gameKey(roundGameId(round.id, player.id)))),
  ]);
  const rules = gameTypeOf(round).round;
  return standings.map((standing, index) => ({
    ...standing,
    ...rules.review(puzzle, games[index]?.log ?? [], summary, mostMisses),
  }));
}

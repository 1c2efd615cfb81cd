import { Problem } from "../../core/problem";
import type { GameResult, LogEntry } from "../../game/game-type";
import type { RoundPlay } from "../../game/round-rules";
import { gameKey } from "../../store/records/games";
import type { Round } from "../../store/records/rooms";
import { type Context, unlessDamaged } from "../context";
import { gameTypeOf } from "../game-types";
import { enterRoom, readRoster } from "../membership/members";
import { botLogs } from "./bot-games";
import { loadRound } from "./closing";
import { roundIdOf, roundInProgress } from "./rounds";
import type { RoundPlayView, Standing } from "./schemas";
import { roundGameId } from "./scoring";
import { shownStandings } from "./standings";
import { loadOutcome } from "./view";

export interface Review {
  standing: Standing;
  /** Missing if the game is damaged. */
  play: (RoundPlay & Pick<GameResult, "won" | "hintsUsed">) | undefined;
}

export async function reviewPlayer(
  context: Context,
  viewerId: string,
  { code, number, playerId }: { code: string; number: string; playerId: string },
): Promise<RoundPlayView> {
  const room = await enterRoom(context, code, viewerId);
  const { round } = await loadRound(context, roundIdOf(room, number));
  const standings = shownStandings(round, await readRoster(context, room.id));
  if (!standings) throw roundInProgress();
  const own = standings.filter(({ player }) => player.id === playerId);
  const [review] = await reviewPlays(context, round, own, Infinity);
  if (!review) throw new Problem("not_found", "That player had no game in this round.");
  const { words = [], misses = [] } = review.play ?? {};
  // A wrong guess can be any text, and a match is between strangers.
  return { ...review.standing, words, misses: room.match && playerId !== viewerId ? [] : misses };
}

/** What these members did in a finished round. */
export async function reviewPlays(
  context: Context,
  round: Round,
  standings: readonly Standing[],
  mostMisses: number,
): Promise<Review[]> {
  const [outcome, games, bots] = await Promise.all([
    unlessDamaged(context, () => loadOutcome(context, round.id)),
    context.table.getMany(standings.map(({ player }) => gameKey(roundGameId(round.id, player.id)))),
    unlessDamaged(context, () => botLogs(context, round)),
  ]);
  const type = gameTypeOf(round);
  function playOf(log: LogEntry[] | undefined): Review["play"] {
    if (!outcome || !log) return undefined;
    const [puzzle, summary] = outcome;
    const { won, hintsUsed } = type.result(puzzle, log);
    return { ...type.round.review(puzzle, log, summary, mostMisses), won, hintsUsed };
  }
  return Promise.all(
    standings.map(async (standing, index) => ({
      standing,
      play: await unlessDamaged(context, () =>
        playOf(games[index]?.log ?? bots?.get(standing.player.id)),
      ),
    })),
  );
}

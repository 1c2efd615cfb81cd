import { isDeepStrictEqual } from "node:util";
import { mapConcurrently, together } from "../../core/async";
import type { LogEntry } from "../../game/game-type";
import type { Ending, Game } from "../../store/records/games";
import { members, type Round, summaryKey } from "../../store/records/rooms";
import { type Context, unlessDamaged } from "../context";
import { gameTypeOf } from "../game-types";
import { endGame, isOverdue, roundGameId } from "../games/games";
import { loadPuzzle } from "../puzzles/puzzles";
import { computerLogs, entrantsOf } from "./computer-games";

interface Outcome {
  scores: Record<string, number>;
  hints: Record<string, number>;
  /** In the order of the round's `playerIds`. */
  games: (Game | undefined)[];
}

interface Play {
  playerId: string;
  log: readonly LogEntry[];
  hintsUsed: number;
}

export function endRoundGame(
  context: Context,
  roundId: string,
  playerId: string,
  how: Ending,
): Promise<Game | undefined> {
  return unlessDamaged(context, () => endGame(context, roundGameId(roundId, playerId), how));
}

/**
 * Ends every game, stores the round's summary, and gives the players' results. Ending a game is a
 * conditional write, so every move either is in the log read here or is refused. Ended games never
 * change, so two requests that both get here compute the same result.
 */
export async function scoreGames(context: Context, round: Round): Promise<Outcome> {
  const { id, expiresAt, playerIds } = round;
  const [puzzle, games, removed] = await together(
    unlessDamaged(context, () => loadPuzzle(context, id)),
    mapConcurrently(playerIds, (playerId) => endRoundGame(context, id, playerId, "finished")),
    removedDuring(context, round),
  );
  const plays = await mapConcurrently(playerIds, async (playerId, at): Promise<Play> => {
    const log = games[at]?.log ?? [];
    // A game that cannot be read or judged counts as one with no moves, and spoils no other.
    const result =
      log.length > 0 && (await unlessDamaged(context, () => gameTypeOf(round).result(puzzle, log)));
    return { playerId, log: result ? log : [], hintsUsed: result ? result.hintsUsed : 0 };
  });
  const scripted = (await unlessDamaged(context, () => computerLogs(context, round))) ?? [];
  const computerPlays = [...scripted].map(
    ([playerId, log]): Play => ({ playerId, log, hintsUsed: 0 }),
  );

  async function scoreWithout(removedIds: string[]): Promise<Outcome> {
    const isCounted = ({ playerId }: Play): boolean => !removedIds.includes(playerId);
    const logsOf = (some: Play[]): Play["log"][] => some.filter(isCounted).map(({ log }) => log);
    const counted = [...plays, ...computerPlays].filter(isCounted);
    const scored = await unlessDamaged(context, () =>
      gameTypeOf(round).round.score(puzzle, logsOf(plays), round.duplicates, logsOf(computerPlays)),
    );
    const standing = await unlessDamaged(context, () =>
      context.table.putIfAbsent(summaryKey(id), { tally: scored?.summary, removedIds, expiresAt }),
    );
    // A rival that saw another roster has stored its summary, and the scores must agree with that.
    const agreed = standing ? (standing.removedIds ?? []) : removedIds;
    if (!isDeepStrictEqual(agreed, removedIds)) return scoreWithout(agreed);
    const hinted = counted.filter(({ hintsUsed }) => hintsUsed > 0);
    return {
      scores: Object.fromEntries(
        counted.map((play, at) => [play.playerId, scored?.scores[at] ?? 0]),
      ),
      hints: Object.fromEntries(hinted.map((play) => [play.playerId, play.hintsUsed])),
      games,
    };
  }
  return scoreWithout(removed);
}

/** A round may be scored long after its time was up, and a removal since then changes nothing. */
async function removedDuring(context: Context, round: Round): Promise<string[]> {
  return (await context.table.all(members(round.roomId)))
    .filter(({ id, status }) => status === "removed" && entrantsOf(round).includes(id))
    .filter(({ removedAt = 0 }) => !isOverdue(round, removedAt))
    .filter(({ removedAt = 0 }) => removedAt <= (round.stoppedAt ?? Infinity))
    .map(({ id }) => id);
}

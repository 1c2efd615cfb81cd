import { isDeepStrictEqual } from "node:util";
import { mapConcurrently } from "../../core/async";
import { derivedId, SECRET_LENGTH } from "../../core/ids";
import type { LogEntry } from "../../game/game-type";
import type { Ending, Game } from "../../store/records/games";
import { type Round, summaryKey } from "../../store/records/rooms";
import { type Context, unlessDamaged } from "../context";
import { gameTypeOf } from "../game-types";
import { endGame, isOverdue } from "../games/state";
import { readRoster } from "../membership/members";
import { loadPuzzle } from "../puzzles/puzzles";
import { botLogs, entrantsOf } from "./bot-games";

interface Play {
  playerId: string;
  log: readonly LogEntry[];
  hintsUsed: number;
}

/** A round's id is never shown, so nobody can compute another player's game from it. */
export function roundGameId(roundId: string, playerId: string): string {
  return derivedId(SECRET_LENGTH, roundId, playerId);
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
export async function scoreGames(
  context: Context,
  round: Round,
): Promise<Required<Pick<Round, "scores" | "hints">>> {
  const { id, expiresAt } = round;
  const puzzle = await unlessDamaged(context, () => loadPuzzle(context, id));
  const plays = await mapConcurrently(round.playerIds, (player) =>
    endPlay(context, round, puzzle, player),
  );
  const botPlays = [...((await unlessDamaged(context, () => botLogs(context, round))) ?? [])].map(
    ([playerId, log]): Play => ({ playerId, log, hintsUsed: 0 }),
  );

  async function scoreWithout(removedIds: string[]): ReturnType<typeof scoreGames> {
    const isCounted = ({ playerId }: Play): boolean => !removedIds.includes(playerId);
    const logsOf = (some: Play[]): Play["log"][] => some.filter(isCounted).map(({ log }) => log);
    const counted = [...plays, ...botPlays].filter(isCounted);
    const scored = await unlessDamaged(context, () =>
      gameTypeOf(round).round.score(puzzle, logsOf(plays), round.duplicates, logsOf(botPlays)),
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
    };
  }
  return scoreWithout(await removedDuring(context, round));
}

/** A game that cannot be read or judged counts as one with no moves, and spoils no other. */
async function endPlay(
  context: Context,
  round: Round,
  puzzle: unknown,
  playerId: string,
): Promise<Play> {
  const log = (await endRoundGame(context, round.id, playerId, "finished"))?.log ?? [];
  const result =
    log.length > 0 && (await unlessDamaged(context, () => gameTypeOf(round).result(puzzle, log)));
  return result
    ? { playerId, log, hintsUsed: result.hintsUsed }
    : { playerId, log: [], hintsUsed: 0 };
}

/** A round may be scored long after its time was up, and a removal since then changes nothing. */
async function removedDuring(context: Context, round: Round): Promise<string[]> {
  return (await readRoster(context, round.roomId))
    .filter(({ id, status }) => status === "removed" && entrantsOf(round).includes(id))
    .filter(({ removedAt = 0 }) => !isOverdue(round, removedAt))
    .filter(({ removedAt = 0 }) => removedAt <= (round.stoppedAt ?? Infinity))
    .map(({ id }) => id);
}

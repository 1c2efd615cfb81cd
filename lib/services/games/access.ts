import { derivedId, SECRET_LENGTH } from "../../core/ids";
import { Problem } from "../../core/problem";
import { isoTime, SECOND } from "../../core/time";
import type { GameType } from "../../game/game-type";
import { type Game, gameKey } from "../../store/records/games";
import type { Player } from "../../store/records/players";
import type { Caller } from "../callers/callers";
import type { Context } from "../context";
import { loadPuzzleRecord } from "../puzzles/puzzles";
import { challengeOf, deadline, isWithdrawn, timed } from "./state";

/** A player has one game of a shared puzzle, because that game can have only this id. */
export function sharedGameId(player: Player, puzzleId: string): string {
  return derivedId(SECRET_LENGTH, player.salt, "shared game", puzzleId);
}

/** A round's id is never shown, so nobody can compute another player's game from it. */
export function roundGameId(roundId: string, playerId: string): string {
  return derivedId(SECRET_LENGTH, roundId, playerId);
}

/** A game as a request names it. `field` is where the id came from, if not from the path. */
export interface GameAddress {
  id: string;
  type?: GameType;
  field?: string;
}

export function loadGame(context: Context, caller: Caller, address: GameAddress): Promise<Game> {
  return changeGame(context, caller, address, (game) => timed(game, context.now()));
}

export async function changeGame(
  context: Context,
  caller: Caller,
  { id, type, field }: GameAddress,
  change: (game: Game) => Game | Promise<Game>,
): Promise<Game> {
  let changed: Game | undefined;
  const stored = await context.table.update(gameKey(id), async (game) => {
    const isOthers = game?.ownerId !== undefined && game.ownerId !== caller.player?.id;
    if (!game || isOthers || (type && type.name !== game.gameType)) {
      const detail =
        "No such game: the id is wrong, it has expired, or it needs its player's token.";
      throw new Problem("not_found", detail, { field });
    }
    if (await isWithdrawn(context, challengeOf(game))) {
      throw new Problem("not_found", "This game's challenge has been withdrawn.", { field });
    }
    const started = await withRoundClock(context, game);
    refuseBeforeStart(started, context.now());
    changed = await change(started);
    // The clock alone is not worth a write.
    return changed === started ? game : changed;
  });
  return changed ?? stored;
}

async function withRoundClock(context: Context, game: Game): Promise<Game> {
  const { round } = game;
  if (!round || round.startsAt !== undefined) return game;
  const record = await loadPuzzleRecord(context, round.id);
  const { startsAt = game.createdAt } = record;
  return { ...game, round: { ...round, startsAt }, endsAt: deadline(record, startsAt) };
}

/** Only the round's close can finish a game before its start, and then there is nothing to hide. */
function refuseBeforeStart({ round, end }: Game, now: number): void {
  if (round?.startsAt === undefined || now >= round.startsAt || end?.how === "finished") return;
  throw new Problem("not_started", `The round starts at ${isoTime(round.startsAt)}.`, {
    retryAfterSeconds: Math.ceil((round.startsAt - now) / SECOND),
  });
}

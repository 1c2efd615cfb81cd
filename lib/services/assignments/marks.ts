import { mapConcurrently } from "../../core/async";
import { derivedId, SECRET_LENGTH } from "../../core/ids";
import type { Assignment, Mark, Pupil } from "../../store/records/assignments";
import { type Game, gameKey } from "../../store/records/games";
import { type Context, unlessDamaged } from "../context";
import { gameTypeOf } from "../game-types";
import { puzzleOfGame, withClockApplied } from "../games/games";

export const OPEN = "playing";

/** A pupil has one game of each turn, because that game can have only this id. */
export function turnGameId({ salt }: Assignment, playerId: string, turn: number): string {
  return derivedId(SECRET_LENGTH, salt, playerId, "game", String(turn));
}

/** The place of the puzzle that a pupil gets next. Each pupil has an order of their own. */
export function nextPuzzle({ salt, count }: Assignment, { id, marks }: Pupil): number {
  const order = Array.from({ length: count }, (_, place) => ({
    place,
    lot: derivedId(SECRET_LENGTH, salt, id, "order", String(place)),
  })).sort((a, b) => (a.lot < b.lot ? -1 : 1));
  return order[marks.length]?.place ?? 0;
}

export async function markOf(context: Context, game: Game, place: number): Promise<Mark> {
  const type = gameTypeOf(game);
  const puzzle = await puzzleOfGame(context, game);
  const { status, score, hintsUsed } = type.result(puzzle, game.log);
  return {
    puzzle: place,
    origin: game.origin,
    status: game.end ? status : OPEN,
    score,
    hints: hintsUsed,
    solved: type.lesson.solved(puzzle, game.log),
  };
}

/** These pupils, each with a mark for their latest game too. */
export async function withLatestMarks(
  context: Context,
  assignment: Assignment,
  pupils: readonly Pupil[],
): Promise<Pupil[]> {
  const games = await context.table.getMany(
    pupils.map(({ id, marks }) => gameKey(turnGameId(assignment, id, marks.length))),
  );
  return mapConcurrently(pupils, async (pupil, index) => {
    const latest = await unlessDamaged(context, async () => {
      const game = await withClockApplied(context, games[index]);
      return game && markOf(context, game, nextPuzzle(assignment, pupil));
    });
    return latest ? { ...pupil, marks: [...pupil.marks, latest] } : pupil;
  });
}

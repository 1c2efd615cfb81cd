import { Problem } from "../../core/problem";
import type { Credited, MoveType } from "../../game/game-type";
import type { Contributor, Game } from "../../store/records/games";
import { gameTypeOf } from "../game-types";
import { type Intent, isRepeat, RECEIPT_LENGTH } from "../intent";
import { ended, timed } from "./games";

const MAX_REMEMBERED_MOVES = 64;

export type Reply = ReturnType<MoveType["play"]>["reply"];

export interface Move {
  type: MoveType;
  input: unknown;
  intent: Intent;
}

/** The game after a move, and the reply. There is no reply when the game was already over. */
export function applyMove(
  stored: Game,
  puzzle: unknown,
  { type, input, intent }: Move,
  now: number,
): { game: Game; reply?: Reply } {
  const game = timed(stored, now);
  // Kept apart, so that moves without a key never push a keyed one out.
  const memory = intent.keyed ? "keyedMoves" : "unkeyedMoves";
  const earlier = game[memory].find((receipt) => isRepeat(intent, receipt));
  if (earlier) {
    const logThen = game.log.slice(0, Number.parseInt(earlier.slice(RECEIPT_LENGTH), 36));
    return { game, reply: type.play(puzzle, logThen, input).reply };
  }
  if (game.end) return { game };
  if (type.isHint && !game.hints) {
    throw new Problem("no_hint", "Hints are turned off for this game.");
  }

  const { reply, added } = type.play(puzzle, game.log, input);
  if (added.length === 0) return { game, reply };
  const receipts = [...game[memory], intent.receipt + game.log.length.toString(36)];
  const log = [...game.log, ...added];
  const moved = { ...game, log, [memory]: receipts.slice(-MAX_REMEMBERED_MOVES) };
  const { groupPoints, isDecided, round } = gameTypeOf(game);
  const { by } = input as Credited;
  if (by !== undefined) {
    const points = type.isHint ? 0 : groupPoints(puzzle, log) - groupPoints(puzzle, game.log);
    moved.contributors = withCredit(game.contributors, { by, points });
  }
  const isOver = isDecided(puzzle, log) || (game.round && round.isComplete?.(puzzle, log));
  return { game: isOver ? ended(moved, "played", now) : moved, reply };
}

export const MAX_SHOWN_CONTRIBUTORS = 100;
/** More are kept than shown, so that a latecomer can climb. With the longest names they fit an item. */
export const MAX_KEPT_CONTRIBUTORS = 500;

/** Best first. Of those with equal points, whoever reached them first stays ahead. */
export function withCredit(
  contributors: readonly Contributor[] = [],
  { by, points }: Contributor,
): readonly Contributor[] {
  const earlier = contributors.find((contributor) => contributor.by === by);
  if (earlier && points === 0) return contributors;
  const others = contributors.filter((contributor) => contributor !== earlier);
  return [...others, { by, points: points + (earlier?.points ?? 0) }]
    .sort((a, b) => b.points - a.points)
    .slice(0, MAX_KEPT_CONTRIBUTORS);
}

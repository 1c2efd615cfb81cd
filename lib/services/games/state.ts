import { SECOND } from "../../core/time";
import type { GameResult } from "../../game/game-type";
import { type Ending, type Game, gameKey } from "../../store/records/games";
import type { PuzzleRecord } from "../../store/records/puzzles";
import type { Context } from "../context";
import { gameTypeOf } from "../game-types";
import { findPuzzleRecord, loadPuzzle } from "../puzzles/puzzles";

/** A puzzle up to this size travels in the game's own item, which saves a read. */
const MAX_INLINE_BYTES = 400;

export function fitsInGame({ content }: PuzzleRecord): boolean {
  return Buffer.byteLength(JSON.stringify(content)) <= MAX_INLINE_BYTES;
}

export function deadline({ seconds }: PuzzleRecord, startsAt: number): number | null {
  return seconds === null ? null : startsAt + seconds * SECOND;
}

type Particulars = Omit<
  Game,
  "gameType" | "expiresAt" | "endsAt" | "hints" | "log" | "keyedMoves" | "unkeyedMoves"
>;

export function newGame(record: PuzzleRecord, particulars: Particulars): Game {
  return {
    ...particulars,
    gameType: record.gameType,
    expiresAt: record.expiresAt,
    endsAt: deadline(record, particulars.round?.startsAt ?? particulars.createdAt),
    hints: record.hints,
    content: fitsInGame(record) && !challengeOf(particulars) ? record.content : undefined,
    typed: particulars.shared ? undefined : record.typed,
    log: [],
    keyedMoves: [],
    unkeyedMoves: [],
  };
}

/** A challenge can be withdrawn, so its games neither keep nor use a copy of it. */
export function challengeOf({
  shared,
  puzzleId,
  practice,
}: Pick<Game, "shared" | "puzzleId" | "practice">): string | undefined {
  return shared && !shared.date ? puzzleId : practice?.challenge;
}

export async function isWithdrawn(
  context: Context,
  challenge: string | undefined,
): Promise<boolean> {
  return challenge !== undefined && !(await findPuzzleRecord(context, challenge));
}

export async function puzzleOfGame(context: Context, game: Game): Promise<unknown> {
  const challenge = challengeOf(game);
  if (challenge) return loadPuzzle(context, challenge);
  return game.content ?? loadPuzzle(context, game.puzzleId ?? "");
}

export async function resultOf(context: Context, game: Game): Promise<GameResult> {
  return gameTypeOf(game).result(await puzzleOfGame(context, game), game.log);
}

/** Whether a game's or a round's time is up, grace included. */
export function isOverdue(
  timed: { gameType: string; endsAt: number | null },
  now: number,
): boolean {
  return timed.endsAt !== null && now > timed.endsAt + gameTypeOf(timed).graceMs;
}

/** The game as the clock leaves it. */
export function timed(game: Game, now: number): Game {
  return isOverdue(game, now) ? ended(game, "timeout", now) : game;
}

/** A game ends once: one that is over is returned as it is. */
export function ended(game: Game, how: Ending, now: number): Game {
  if (game.end) return game;
  const at = Math.min(now, game.endsAt ?? now);
  return { ...game, end: { at, how: isOverdue(game, now) ? "timeout" : how } };
}

export function endGame(context: Context, id: string, how: Ending): Promise<Game | undefined> {
  return context.table.update(gameKey(id), (game) => game && ended(game, how, context.now()));
}

/** A game that has timed out is saved as such, so that no slow move lands after it was judged. */
export async function withClockApplied(
  context: Context,
  game: Game | undefined,
): Promise<Game | undefined> {
  const hasJustEnded = game && timed(game, context.now()) !== game;
  return hasJustEnded ? endGame(context, game.id, "timeout") : game;
}

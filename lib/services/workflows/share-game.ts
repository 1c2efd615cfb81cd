import { invalid, Problem } from "../../core/problem";
import { SECOND } from "../../core/time";
import { type Game, gameKey } from "../../store/records/games";
import type { PuzzleRecord } from "../../store/records/puzzles";
import type { Caller } from "../callers/callers";
import { type Context, followUp } from "../context";
import { loadGame, puzzleOfGame } from "../games/games";
import type { Intent } from "../intent";
import { readPuzzle, share, withdrawChallenge } from "../puzzles/challenges";
import { findPuzzleRecord } from "../puzzles/puzzles";
import type { PuzzleView } from "../puzzles/schemas";
import { followEnd } from "./play";

/** Makes a challenge of a game whose answer its player has seen. A game gives one challenge. */
export async function shareGame(
  context: Context,
  caller: Caller,
  intent: Intent,
  gameId: string,
): Promise<PuzzleView> {
  const game = await loadGame(context, caller, { id: gameId, field: "fromGame" });
  if (game.assignmentId) {
    throw invalid("fromGame", "A game of an assignment cannot be shared, as others have it to do.");
  }
  if (game.practice) throw invalid("fromGame", "A practice game cannot be shared.");
  await refuseUnlessRevealed(context, game, "shared");
  if (game.shared && game.puzzleId) return readPuzzle(context, game.puzzleId);
  if (game.sharedAs && (await findPuzzleRecord(context, game.sharedAs))) {
    return readPuzzle(context, game.sharedAs);
  }
  const made = await share(context, caller, intent, (expiresAt) =>
    recordOfGame(context, game, expiresAt),
  );
  // Of several requests at once, the first to name its challenge in the game wins.
  const named = await context.table.update(gameKey(game.id), (stored) =>
    stored && stored.sharedAs === game.sharedAs ? { ...stored, sharedAs: made.id } : stored,
  );
  const { sharedAs = made.id } = named ?? {};
  if (sharedAs === made.id) return made;
  await followUp(context, () => withdrawChallenge(context, caller.player?.id, made.id));
  return readPuzzle(context, sharedAs);
}

export async function refuseUnlessRevealed(
  context: Context,
  game: Game,
  use: "shared" | "practised",
): Promise<void> {
  if ((await followEnd(context, game)) === "revealed") return;
  const [code, waitFor] = game.round
    ? (["round_in_progress", "its round is finished"] as const)
    : (["invalid_request", "it is over"] as const);
  throw new Problem(code, `A game can be ${use} once ${waitFor}.`, { field: "fromGame" });
}

/** A game's puzzle, on the terms that it was played on. */
export async function recordOfGame(
  context: Context,
  game: Game,
  expiresAt: number,
): Promise<PuzzleRecord> {
  const { gameType, hints, typed } = game;
  const content = await puzzleOfGame(context, game);
  return { gameType, seconds: secondsOf(game), hints, content, typed, expiresAt };
}

function secondsOf({ endsAt, round, createdAt }: Game): number | null {
  return endsAt === null ? null : (endsAt - (round?.startsAt ?? createdAt)) / SECOND;
}

import { spell } from "../../core/ids";
import { Problem } from "../../core/problem";
import { isoTime, SECOND } from "../../core/time";
import type { GameType } from "../../game/game-type";
import type { CommonSettings } from "../../game/settings";
import type { Game } from "../../store/records/games";
import { type Puzzle, puzzleKey } from "../../store/records/puzzles";
import type { Context } from "../context";
import { gameTypeOf } from "../game-types";
import { loadGame, settle } from "../games/play";
import { contentOf } from "../games/state";
import { type Intent, isRepeat, withFreeId } from "../intent";
import type { Caller } from "../players/callers";
import { loadSharedPuzzle, makePuzzle, SHARED_ID_LENGTH } from "./puzzles";

export function shareSettings(
  context: Context,
  caller: Caller,
  intent: Intent,
  type: GameType,
  settings: CommonSettings,
): Promise<object> {
  return share(context, caller, intent, (expiresAt) =>
    makePuzzle(context, type, settings, expiresAt),
  );
}

export async function shareGame(
  context: Context,
  caller: Caller,
  intent: Intent,
  gameId: string,
): Promise<object> {
  const game = await loadGame(context, caller, { id: gameId, field: "fromGame" });
  const phase = await settle(context, game);
  if (phase !== "revealed") {
    const [code, waitFor] = game.round
      ? (["round_in_progress", "its round is finished"] as const)
      : (["invalid_request", "it is over"] as const);
    throw new Problem(code, `A game can be shared once ${waitFor}.`, { field: "fromGame" });
  }
  if (game.shared && game.puzzleId) return readPuzzle(context, game.puzzleId);
  return share(context, caller, intent, async (expiresAt) => ({
    gameType: game.gameType,
    seconds: secondsOf(game),
    hints: game.hints,
    content: await contentOf(context, game),
    expiresAt,
  }));
}

export async function readPuzzle(context: Context, id: string): Promise<object> {
  return viewPuzzle(id, await loadSharedPuzzle(context, id));
}

function share(
  context: Context,
  caller: Caller,
  intent: Intent,
  make: (expiresAt: number) => Promise<Puzzle>,
): Promise<object> {
  const shared = { origin: intent.receipt, setterId: caller.player?.id };
  const expiresAt = context.now() + context.config.retention.puzzle;
  return withFreeId(intent, async (idBytes) => {
    const id = spell(idBytes, SHARED_ID_LENGTH);
    const puzzle = await context.table.update(
      puzzleKey(id),
      async (stored) => stored ?? { ...(await make(expiresAt)), shared },
    );
    return isRepeat(intent, puzzle.shared?.origin) ? viewPuzzle(id, puzzle) : undefined;
  });
}

function secondsOf({ endsAt, round, createdAt }: Game): number | null {
  return endsAt === null ? null : (endsAt - (round?.startsAt ?? createdAt)) / SECOND;
}

function viewPuzzle(id: string, puzzle: Puzzle): object {
  return {
    id,
    gameType: puzzle.gameType,
    ...gameTypeOf(puzzle).rules(puzzle.content),
    seconds: puzzle.seconds,
    hints: puzzle.hints,
    date: puzzle.shared?.date,
    expiresAt: isoTime(puzzle.expiresAt),
  };
}

import { spell } from "../../core/ids";
import { isoTime } from "../../core/time";
import type { GameType } from "../../game/game-type";
import type { CommonSettings } from "../../game/settings";
import { type PuzzleRecord, puzzleKey } from "../../store/records/puzzles";
import type { Caller } from "../callers/callers";
import type { Context } from "../context";
import { gameTypeOf } from "../game-types";
import { type Intent, isRepeat, withFreeId } from "../intent";
import { loadSharedPuzzleRecord, makePuzzleRecord, SHARED_ID_LENGTH } from "./puzzles";
import type { PuzzleView } from "./schemas";

export function shareSettings(
  context: Context,
  caller: Caller,
  intent: Intent,
  type: GameType,
  settings: CommonSettings,
): Promise<PuzzleView> {
  return share(context, caller, intent, (expiresAt) =>
    makePuzzleRecord(context, type, settings, expiresAt),
  );
}

export async function readPuzzle(context: Context, id: string): Promise<PuzzleView> {
  return viewPuzzle(id, await loadSharedPuzzleRecord(context, id));
}

/** Stores what `make` gives as a challenge. A retry finds it without making another. */
export function share(
  context: Context,
  caller: Caller,
  intent: Intent,
  make: (expiresAt: number) => Promise<PuzzleRecord>,
): Promise<PuzzleView> {
  const shared = { origin: intent.receipt, setterId: caller.player?.id };
  const expiresAt = context.now() + context.config.retention.puzzle;
  return withFreeId(intent, async (idBytes) => {
    const id = spell(idBytes, SHARED_ID_LENGTH);
    const record = await context.table.update(
      puzzleKey(id),
      async (stored) => stored ?? { ...(await make(expiresAt)), shared },
    );
    return isRepeat(intent, record.shared?.origin) ? viewPuzzle(id, record) : undefined;
  });
}

function viewPuzzle(id: string, record: PuzzleRecord): PuzzleView {
  return {
    id,
    gameType: record.gameType,
    ...gameTypeOf(record).rules(record.content),
    seconds: record.seconds,
    hints: record.hints,
    date: record.shared?.date,
    expiresAt: isoTime(record.expiresAt),
  };
}

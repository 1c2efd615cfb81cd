import { isoTime } from "../../core/time";
import type { Phase } from "../../game/game-type";
import type { Game } from "../../store/records/games";
import { gameTypeOf } from "../game-types";

/** The one place where a stored game becomes something that a client sees. */
export function viewGame(game: Game, content: unknown, phase: Phase, now: number): object {
  const type = gameTypeOf(game);
  const heading = game.shared?.date ? `${type.title} ${game.shared.date}` : type.title;
  return {
    id: game.id,
    gameType: game.gameType,
    ...type.view(content, game.log, phase),
    hints: game.hints,
    puzzle: game.shared && game.puzzleId,
    shareText: game.end && `${heading}\n${type.shareText(content, game.log)}`,
    createdAt: isoTime(game.createdAt),
    expiresAt: isoTime(game.expiresAt),
    endsAt: game.endsAt === null ? null : isoTime(game.endsAt),
    now: isoTime(now),
  };
}

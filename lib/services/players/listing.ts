import { isoTime } from "../../core/time";
import type { Status } from "../../game/game-type";
import type { Game } from "../../store/records/games";
import type { ListedGame } from "../../store/records/players";
import type { ListedGameView } from "./schemas";

export function listingOf<Known extends Status | undefined>(
  { id, gameType, createdAt, expiresAt, shared, puzzleId }: Game,
  status: Known,
): ListedGame & { status: Known } {
  const ofPuzzle = shared && puzzleId ? { puzzle: puzzleId, date: shared.date } : null;
  return { id, gameType, status, createdAt, expiresAt, shared: ofPuzzle };
}

export function viewListedGame(game: ListedGame & { status: Status }): ListedGameView {
  const { id, gameType, status, createdAt, shared } = game;
  return { id, gameType, status, createdAt: isoTime(createdAt), ...shared };
}

import { boggle } from "../boggle/game";
import type { GameType } from "../game/game-type";
import { hangman } from "../hangman/game";

/** The only place that names the games. Routes, puzzles, rounds and stats follow from it. */
export const GAME_TYPES: readonly GameType[] = [hangman, boggle];

export function gameTypeOf({ gameType }: { gameType: string }): GameType {
  const found = GAME_TYPES.find(({ name }) => name === gameType);
  if (!found) throw new Error(`No game is called ${gameType}.`);
  return found;
}

import type { ComponentChildren } from "preact";
import type { BoggleGame, GameType, HangmanGame, NewPuzzle } from "../api";
import { signIn } from "../api";
import { go } from "../state/route";

export type Game = HangmanGame | BoggleGame;

export const TITLES: Record<GameType, string> = { hangman: "Hangman", boggle: "Boggle" };

export const GAME_TYPES = Object.keys(TITLES) as GameType[];

export function isGameType(name: string): name is GameType {
  return Object.hasOwn(TITLES, name);
}

/** A game's type with its settings: what a solo game, a challenge and a round all start from. */
export type Settings = Extract<NewPuzzle, { gameType: GameType }>;

export async function startGame({
  gameType,
  ...settings
}: Settings | { gameType: GameType; puzzle: string }): Promise<void> {
  const client = await signIn();
  const game = await (gameType === "hangman"
    ? client.createHangmanGame(settings)
    : client.createBoggleGame(settings));
  go(gameType, game.id);
}

export interface PlayProps {
  id: string;
  /** In a round: its status, on which it depends how much the game shows. */
  stage?: string;
  /** What to offer once the game is over. */
  afterwards(game: Game): ComponentChildren;
}

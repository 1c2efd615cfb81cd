import type { ComponentChildren } from "preact";
import type { BoggleGame, GameType, HangmanGame, NewPuzzle } from "../api";

export type Game = HangmanGame | BoggleGame;

export const TITLES: Record<GameType, string> = { hangman: "Hangman", boggle: "Boggle" };

export const HOW_TO_PLAY: Record<GameType, string> = {
  hangman: "Guess the hidden word, a letter at a time, before the drawing is complete.",
  boggle: "Join touching letters into words, diagonals too. Longer words score more.",
};

export const GAME_TYPES = Object.keys(TITLES) as GameType[];

export function isGameType(name: string): name is GameType {
  return Object.hasOwn(TITLES, name);
}

/** A game's type with its settings: what a solo game, a challenge and a round all start from. */
export type Settings = Extract<NewPuzzle, { gameType: GameType }>;

export interface PlayProps {
  id: string;
  /** In a round: its status, on which it depends how much the game shows. */
  stage?: string;
  /** What to offer once the game is over. */
  afterwards(game: Game): ComponentChildren;
}

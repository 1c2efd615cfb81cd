import type { ComponentChildren } from "preact";
import type { CallOptions, Client, GameType } from "../api";

/** What the games of every type have. */
export interface AnyGame {
  id: string;
  gameType: GameType;
  status: string;
  hints: boolean;
  hintsUsed: number;
  puzzle?: string;
  date?: string;
  assignment?: string;
  endedBy?: "played" | "timeout" | "finished" | "dropped";
  shareText?: string;
  createdAt: string;
  endsAt: string | null;
  now: string;
}

/** How one type of game talks to the API. Its moves are stored, so their shapes never change. */
export interface Protocol<Game = AnyGame, Move = unknown> {
  gameType: GameType;
  read(client: Client, id: string): Promise<Game>;
  send(client: Client, id: string, move: Move, options: CallOptions): Promise<Answer<Game>>;
  /** One move that does the work of two, if there is one. */
  merge?(earlier: Move, later: Move): Move | undefined;
  kindOf(move: Move): "try" | "hint" | "end";
  /** The words or letters that a move tries. */
  triesIn(move: Move): string[];
  /** Whether the moves themselves have ended it, so that a later one is no loss. */
  isDecided(game: Game): boolean;
}

export interface Answer<Game> {
  game: Game;
  feedback?: Feedback[];
}

export interface Feedback {
  tone?: "good" | "bad";
  /** Worded when it is drawn, so that it follows a change of language. */
  text(): ComponentChildren;
  /** Nothing else on the screen shows it, so the next answer must not replace it at once. */
  lingers?: boolean;
}

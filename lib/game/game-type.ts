import type * as v from "valibot";
import type { Random } from "../core/random";
import type { Schema } from "../core/schemas";
import type { Lexicon } from "../words/lexicon";
import type { CommonSettings } from "./settings";

/**
 * A game's whole state is the log of what changed it, so the state before any move is a prefix of
 * the log. That is how a retried move gets its first answer again without the answer being stored.
 */
export type LogEntry = string | number;

/** `held`: over, but the answer waits for the rest of the round. */
export type Phase = "playing" | "held" | "revealed";

/** Every game's `status` is among these, so that a player's games can be listed by it. */
export const STATUSES = ["playing", "won", "lost", "finished"] as const;

/** One kind of move. Its name in `GameType.moves` is the last part of its route. */
export interface MoveType<Puzzle, Entry, Input = unknown> {
  /** The operation's name in the OpenAPI document. */
  operationId: string;
  summary: string;
  /** Hints can be turned off for a puzzle. */
  isHint: boolean;
  input: Schema<Input>;
  /** The fields of `reply`. */
  replyFields: v.ObjectEntries;
  /** Pure and deterministic. `added` is empty when the move changes nothing. */
  play(puzzle: Puzzle, log: readonly Entry[], input: Input): { reply: object; added: Entry[] };
}

/** How a game that is over came out. */
export interface GameResult {
  status: (typeof STATUSES)[number];
  /** A whole number from 0 to 9,999,999, as a leaderboard's sort key needs. More is better. */
  score: number;
  won: boolean;
  /** Whether the rules give it a place on a leaderboard. */
  rankable: boolean;
  hintsUsed: number;
}

/** One member's part in a finished round. */
export interface RoundPlay {
  words: { word: string; points: number; cancelled: boolean }[];
  /** Words left on the board, or wrong guesses. */
  misses: string[];
  missCount: number;
}

/** What rounds need of a game. `Tally` is the small JSON record of what the players found. */
export interface RoundRules<Puzzle, Entry, Tally = unknown> {
  /** The fields of `show` and `showTally`, all optional. */
  fields: v.ObjectEntries;
  /** For the projector: the puzzle as it is dealt, and any short answer once `finished`. */
  show(puzzle: Puzzle, finished: boolean): object;
  /** The long part of a finished round. */
  showTally(puzzle: Puzzle, tally: Tally): object;
  /** `scores` are in the order of `logs`. */
  score(
    puzzle: Puzzle,
    logs: readonly (readonly Entry[])[],
    duplicates: "cancel" | "count",
  ): { scores: number[]; tally: Tally };
  /** It need list no more than `mostMisses` of the misses. */
  review(puzzle: Puzzle, log: readonly Entry[], tally: Tally, mostMisses?: number): RoundPlay;
}

export interface Solver<Input extends { wordList?: string } = { wordList?: string }> {
  summary: string;
  input: Schema<Input>;
  output: Schema<object>;
  solve(input: Input, lexicon: Lexicon): object;
}

/**
 * All that storage, shared puzzles, rooms and routes know of a game. `Puzzle` is plain JSON that
 * never changes, and with the log it decides everything: no word list is needed after it is made.
 */
export interface GameType<
  Settings extends CommonSettings = CommonSettings,
  Puzzle = unknown,
  Entry extends LogEntry = LogEntry,
> {
  /** The `gameType` of the API. */
  name: string;
  title: string;
  /** Opens its part of the API's reference. */
  description: string;
  defaults: { wordList: string; seconds: number | null };
  /** How long after `endsAt` moves are still taken. */
  graceMs: number;
  /** Whether finishing early is giving up, rather than the usual way to end. */
  finishGivesUp: boolean;
  /** The totals that a player's stats show beside `played`. */
  stats: readonly ("won" | "bestScore")[];

  /** Every setting, all optional and without defaults filled in. */
  settingsFields: v.ObjectEntries;
  /** For a setting, those that cannot be given with it. */
  conflicts: Record<string, readonly string[]>;
  /** Settings that tell whoever gives them the answer. */
  spoilers: readonly string[];
  dailySettings: Settings;
  makePuzzle(settings: Settings, lexicon: Lexicon, random: Random): Puzzle;
  /** The hidden word or the board, so that dailies do not repeat. */
  answer(puzzle: Puzzle): string;
  rulesFields: v.ObjectEntries;
  /** What anyone may know of a shared puzzle before playing it. */
  rules(puzzle: Puzzle): object;

  moves: Record<string, MoveType<Puzzle, Entry>>;
  /** Whether the moves alone have ended the game. */
  isDecided(puzzle: Puzzle, log: readonly Entry[]): boolean;
  result(puzzle: Puzzle, log: readonly Entry[]): GameResult;
  /** The game's own fields, `status` and `hintsUsed` among them. */
  viewFields: v.ObjectEntries;
  view(puzzle: Puzzle, log: readonly Entry[], phase: Phase): object;
  /** A few spoiler-free lines about a game that is over; the caller adds the heading. */
  shareText(puzzle: Puzzle, log: readonly Entry[]): string;

  round: RoundRules<Puzzle, Entry>;
  solver: Solver;
}

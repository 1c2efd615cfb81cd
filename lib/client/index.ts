export { type Client, createClient } from "./client";
export { type ErrorCode, isPassing, WordgamesError } from "./error";
export { LIMITS, tidyRoomCode } from "./input";
export type { CallOptions, ClientOptions } from "./options";
export type { RoomWatch, WatchStatus } from "./room-watch";
export { newIdempotencyKey } from "./transport";
export type {
  Assignment,
  AssignmentProgress,
  AssignmentReport,
  Attempt,
  BoggleGame,
  BoggleSettings,
  BoggleSolution,
  BotLevel,
  Category,
  Cell,
  Daily,
  GameType,
  HangmanGame,
  HangmanSettings,
  HangmanSolution,
  Leaderboard,
  ListedGame,
  ListPreview,
  ListReport,
  NewAssignment,
  NewPlayer,
  NewPuzzle,
  NewRound,
  Player,
  Puzzle,
  Room,
  Round,
  RoundPlay,
  SolvedWord,
  UploadedWordList,
  WordEntry,
  WordList,
  WordResult,
} from "./types";

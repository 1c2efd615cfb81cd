import type { GameType } from "../game/game-type";
import { type HangmanPuzzle, makePuzzle } from "./puzzle";
import { round } from "./round";
import { guess, replay, secretOf, statusOf, takeHint } from "./rules";
import * as schemas from "./schemas";
import type { HangmanSettings } from "./settings";
import { type HangmanPosition, solveHangman } from "./solver";
import { result, shareText, showRules, view } from "./view";

export const hangman: GameType<HangmanSettings, HangmanPuzzle, string> = {
  name: "hangman",
  title: "Hangman",
  description:
    "Guess a hidden word. Start a game, then send guesses to its `id`. No token is needed.",
  defaults: schemas.defaults,
  graceMs: 0,
  finishGivesUp: true,
  stats: ["won"],

  settingsFields: schemas.settingsFields,
  conflicts: {
    word: ["wordList", "category", "difficulty", "length", "mode"],
    category: ["wordList"],
  },
  spoilers: ["word"],
  dailySettings: { wordList: "common", difficulty: "medium", minLetters: 5 },
  makePuzzle,
  answer: (puzzle) => secretOf(replay(puzzle, [])),
  rulesFields: schemas.rulesFields,
  rules: showRules,

  moves: {
    guesses: {
      operationId: "guess",
      summary: "Guess a letter or the whole word",
      isHint: false,
      input: schemas.guessInput,
      replyFields: schemas.guessReplyFields,
      play: guess,
    },
    hints: {
      operationId: "takeHangmanHint",
      summary: "Take a hint: the clue, or a letter",
      isHint: true,
      input: schemas.hintInput,
      replyFields: schemas.hintReplyFields,
      play: takeHint,
    },
  },
  isDecided: (puzzle, log) => statusOf(puzzle, replay(puzzle, log)) !== "playing",
  result,
  viewFields: schemas.viewFields,
  view,
  shareText,

  round,
  solver: {
    summary: "Find the words that fit, and the best next guess",
    input: schemas.solverInput,
    output: schemas.solverOutput,
    solve: (input: HangmanPosition & { wordList?: string }, lexicon) =>
      solveHangman(input, lexicon.dictionary()),
  },
};

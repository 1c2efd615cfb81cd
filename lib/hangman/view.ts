import type { View } from "../core/schemas";
import type { GameResult, Phase } from "../game/game-type";
import { alphabetOf } from "../words/alphabets";
import { splitCharacters } from "../words/letters";
import { type HangmanPuzzle, modeOf } from "./puzzle";
import { type Log, replay, secretOf, statusOf, type Turn, turnsOf } from "./rules";
import type { rulesFields, viewFields } from "./schemas";
import { displayGuesses, displayUserWord } from "./words";

export type HangmanView = View<typeof viewFields>;

const MARKS: Record<Turn["kind"], string> = { hit: "🟩", miss: "🟥", hint: "💡" };

export function showRules(puzzle: HangmanPuzzle): View<typeof rulesFields> {
  return { mode: modeOf(puzzle), language: puzzle.language, maxStrikes: puzzle.maxStrikes };
}

export function view(puzzle: HangmanPuzzle, log: Log, phase: Phase): HangmanView {
  const state = replay(puzzle, log);
  const status = statusOf(puzzle, state);
  const strikes = turnsOf(state, "miss").length;
  return {
    status: status === "playing" && phase !== "playing" ? "lost" : status,
    userWord: state.userWord,
    guesses: splitCharacters(state.guesses),
    wrongWords: [...state.wrongWords],
    strikes,
    ...showRules(puzzle),
    hintsUsed: turnsOf(state, "hint").length,
    alphabet: alphabetOf(puzzle.language),
    display: {
      word: displayUserWord(state.userWord),
      guesses: displayGuesses(strikes, state.guesses),
    },
    ...(state.clue !== undefined && { clue: state.clue }),
    ...(phase === "revealed" && { word: secretOf(state) }),
  };
}

/** A win scores its strikes to spare. */
export function result(puzzle: HangmanPuzzle, log: Log): GameResult {
  const { status, strikes, hintsUsed } = view(puzzle, log, "held");
  const won = status === "won";
  return { status, score: won ? puzzle.maxStrikes - strikes : 0, won, rankable: won, hintsUsed };
}

/** The outcome, and a mark for each turn. It names no letter. */
export function shareText(puzzle: HangmanPuzzle, log: Log): string {
  const state = replay(puzzle, log);
  const outcome = statusOf(puzzle, state) === "won" ? "Won" : "Lost";
  const strikes = `${turnsOf(state, "miss").length}/${puzzle.maxStrikes} strikes`;
  const marks = state.turns.map(({ kind }) => MARKS[kind]).join("");
  return `${outcome} with ${strikes}\n${marks}`.trim();
}

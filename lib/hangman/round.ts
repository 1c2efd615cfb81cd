import type { RoundRules } from "../game/round-rules";
import type { HangmanPuzzle } from "./puzzle";
import { replay, turnsOf } from "./rules";
import { roundFields } from "./schemas";
import { resultOf } from "./view";

/** Everyone races on the same word and no game affects another, so each scores as it would alone. */
export const round: Partial<RoundRules<HangmanPuzzle, string, typeof roundFields>> = {
  fields: roundFields,

  show: (puzzle, finished) => ({
    ...(puzzle.category && { category: puzzle.category }),
    userWord: replay(puzzle, []).userWord,
    // In evil mode any one word could contradict what some member was shown.
    ...(finished && "word" in puzzle && { word: puzzle.word }),
  }),

  review(puzzle, log) {
    const state = replay(puzzle, log);
    const { won, score } = resultOf(puzzle, state);
    const misses = turnsOf(state, "miss");
    return {
      words: won ? [{ word: state.secret, points: score, cancelled: false }] : [],
      misses,
      missCount: misses.length,
      answer: state.secret,
    };
  },
};

import type { RoundRules } from "../game/round-rules";
import type { HangmanPuzzle } from "./puzzle";
import { replay, secretOf, turnsOf } from "./rules";
import { roundFields } from "./schemas";
import { result } from "./view";

/** Everyone races on the same word and no game affects another, so each scores as it would alone. */
export const round: Partial<RoundRules<HangmanPuzzle, string, typeof roundFields>> = {
  fields: roundFields,

  show: (puzzle, finished) => ({
    userWord: replay(puzzle, []).userWord,
    // In evil mode any one word could contradict what some member was shown.
    ...(finished && "word" in puzzle && { word: puzzle.word }),
  }),

  review(puzzle, log) {
    const state = replay(puzzle, log);
    const { won, score } = result(puzzle, log);
    const misses = turnsOf(state, "miss");
    return {
      words: won ? [{ word: secretOf(state), points: score, cancelled: false }] : [],
      misses,
      missCount: misses.length,
    };
  },
};

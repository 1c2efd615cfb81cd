import * as v from "valibot";
import { pick } from "../../lib/core/random";
import { count, exactly, wholeNumber } from "../../lib/core/schemas";
import { defineGame, defineMove } from "../../lib/game/game-type";
import { GAME_TYPES } from "../../lib/services/game-types";

const TRIES = 30;

function result({ word }, log) {
  const won = log.includes(word.length);
  const score = won ? TRIES + 1 - log.length : 0;
  return { status: won ? "won" : "lost", score, won, rankable: won, hintsUsed: 0 };
}

/** Guess how long a word is. It states only what no game can leave out. */
export const countLetters = defineGame({
  name: "count",
  title: "Count",
  description: "Guess how many letters a word has.",
  makePuzzle: (_settings, lexicon, random) => ({ word: pick(lexicon.words(), random) }),
  moves: {
    counts: defineMove({
      operationId: "guessCount",
      summary: "Guess the number of letters",
      input: exactly({ letters: wholeNumber(1, TRIES) }),
      replyFields: { right: v.boolean() },
      play: ({ word }, _log, { letters }) => ({
        reply: { right: letters === word.length },
        added: [letters],
      }),
    }),
  },
  isDecided: ({ word }, log) => log.includes(word.length) || log.length === TRIES,
  result,
  viewFields: { status: v.picklist(["playing", "won", "lost"]), hintsUsed: count, tries: count },
  view: (puzzle, log, phase) => ({
    status: phase === "playing" ? phase : result(puzzle, log).status,
    hintsUsed: 0,
    tries: log.length,
  }),
});

// The one line that a real game needs outside its folder. It must run before the routes are made.
GAME_TYPES.push(countLetters);

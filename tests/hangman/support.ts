import * as v from "valibot";
import { Problem } from "../../lib/core/problem";
import { seededRandom } from "../../lib/core/random";
import { hangman } from "../../lib/hangman/game";
import type { HangmanView } from "../../lib/hangman/view";
import { lexiconOf } from "../../lib/words/lexicon";

export function listOf(words, language = "en") {
  return lexiconOf(
    [...new Set(words)].sort().map((word) => ({ word: word as string })),
    language,
  );
}

/** A game played as the services play it: through the `GameType`, with a puzzle that was stored. */
export function start(settings, lexicon = listOf([]), seed = 1) {
  const made = hangman.makePuzzle(settings, lexicon, seededRandom(seed));
  const puzzle = JSON.parse(JSON.stringify(made));
  const log = [];
  const move = (name, input) => {
    const { input: schema, play } = hangman.moves[name];
    const { reply, added } = play(puzzle, log, v.parse(schema, input));
    log.push(...added);
    return reply as { outcome?: string; hint?: string };
  };
  return {
    puzzle,
    log,
    move,
    letter: (letter) => move("guesses", { letter }).outcome,
    word: (word) => move("guesses", { word }).outcome,
    hint: (kind) => move("hints", { kind }).hint,
    view: (phase = "playing") => hangman.view(puzzle, log, phase as never) as HangmanView,
    isDecided: () => hangman.isDecided(puzzle, log),
  };
}

/** A game of this word after these letters. */
export function played(word, letters, settings = {}) {
  const game = start({ word, ...settings });
  for (const letter of letters) game.letter(letter);
  return game;
}

/** What the action returns, or all that a caller sees of its refusal. */
export function attempt(action) {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { code: error.code, field: error.field, detail: error.message };
  }
}

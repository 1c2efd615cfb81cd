import { boggle } from "../../lib/boggle/game";
import { Problem } from "../../lib/core/problem";
import { seededRandom } from "../../lib/core/random";
import { bundledLexicon } from "../../lib/words/bundled";
import { baseForm, normalizeWord } from "../../lib/words/letters";
import { lexiconOf } from "../../lib/words/lexicon";

export function listOf(words, language = "en") {
  const sorted = [...new Set(words.split(/\s+/).filter(Boolean))].sort();
  return lexiconOf(
    sorted.map((word) => ({ word: word.replaceAll("_", " ") })),
    language,
  );
}

/** Through JSON, as a stored puzzle is. */
export function puzzleFor(settings, lexicon = bundledLexicon("standard"), seed = 1, lists = {}) {
  const puzzle = boggle.makePuzzle(settings, lexicon, seededRandom(seed), { lists });
  return JSON.parse(JSON.stringify(puzzle));
}

export function wordsOf(puzzle) {
  return boggle.view(puzzle, [], "revealed").missed;
}

export function problemOf(action) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { code: error.code, field: error.field, message: error.message };
  }
  throw new Error("Nothing was refused.");
}

/** The listed words whose path is not a chain of distinct, touching cells that spells them. */
export function misplacedWords(puzzle) {
  const base = (text) => baseForm(normalizeWord(text, puzzle.language), puzzle.language);
  const touches = ([x, y], [u, w]) => Math.max(Math.abs(x - u), Math.abs(y - w)) === 1;
  return wordsOf(puzzle).filter(
    ({ word, path }) =>
      path.map(([x, y]) => base(puzzle.board[y][x])).join("") !== base(word) ||
      new Set(path.map(String)).size !== path.length ||
      !path.slice(1).every((cell, before) => touches(cell, path[before])),
  );
}

export function deadCells(puzzle) {
  const used = new Set(wordsOf(puzzle).flatMap(({ path }) => path.map(String)));
  return puzzle.board.flatMap((row, y) =>
    row.filter((cell, x) => cell !== "" && !used.has(`${x},${y}`)),
  );
}

export function seeds(count) {
  return Array.from({ length: count }, (_, index) => index + 1);
}

import { splitCharacters } from "../words/letters";
import { hasLigature, withoutLigatures } from "../words/typing";
import { cellLetters, neighboursOn, type Rows } from "./cells";
import { countLetters } from "./letter-pool";

/** Cells looked at for one batch of words, however many it has. */
const MAX_TRACE_STEPS = 5_000_000;

/**
 * Returns a test of whether a base form can be traced on a square board, to be called at most
 * `wordCount` times. Each call may use its share of the steps that are left, so a contrived word
 * cannot starve the others. A word that runs out of steps counts as not traced.
 */
export function tracerFor(
  board: Rows,
  language: string,
  wordCount: number,
): (base: string) => boolean {
  const cells = board.flat().map((cell) => cellLetters(cell, language));
  const everywhere = [...cells.keys()];
  const neighbours = neighboursOn(board.length);
  const supply = countLetters(cells.flatMap(splitCharacters));
  const spellsOut = !cells.some(hasLigature);
  let stepsLeft = MAX_TRACE_STEPS;
  let wordsLeft = wordCount;

  return (typed) => {
    const base = spellsOut ? withoutLigatures(typed) : typed;
    const stopAt = stepsLeft - stepsLeft / wordsLeft--;
    for (const [letter, needed] of countLetters(splitCharacters(base))) {
      if (needed > (supply.get(letter) ?? 0)) return false;
    }
    const used = new Uint8Array(cells.length);
    const continues = (offset: number, choices: readonly number[]): boolean => {
      if (offset === base.length) return true;
      for (const cell of choices) {
        if (stepsLeft <= stopAt) return false;
        stepsLeft--;
        const letters = cells[cell];
        if (!letters || used[cell] || !base.startsWith(letters, offset)) continue;
        used[cell] = 1;
        if (continues(offset + letters.length, neighbours[cell] ?? [])) return true;
        used[cell] = 0;
      }
      return false;
    };
    return continues(0, everywhere);
  };
}

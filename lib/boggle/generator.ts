import type { Random } from "../core/random";
import type { Lexicon } from "../words/lexicon";
import { BoggleBoard } from "./board";
import type { Rows } from "./cells";
import { rollDice } from "./dice";
import type { PlacedWord } from "./puzzle";
import { type BoggleSettings, DEFAULTS } from "./settings";
import { solveBoard } from "./solver";

export function generateBoard(
  settings: BoggleSettings & { minLength: number },
  lexicon: Lexicon,
  random: Random,
): { board: Rows; words: readonly PlacedWord[] } {
  const { size = DEFAULTS.size, letters, minLength } = settings;
  const board =
    letters === "dice" ? rollDice(size, random) : new BoggleBoard(size, { letters, random }).rows();
  return { board, words: solveBoard(board, lexicon.dictionary(), { minLength }).words };
}

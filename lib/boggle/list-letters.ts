import { baseForm } from "../words/letters";
import type { Lexicon } from "../words/lexicon";
import { oncePer } from "../words/once";
import { isSpellable, splitCells } from "./cells";
import { countLetters, type LetterWeights } from "./letter-pool";

/** Frequencies come from this many words at most, spread evenly over the list. */
const MAX_SAMPLE = 5000;

/** The entries that some board can spell. */
export const spellableWords = oncePer((lexicon: Lexicon): readonly string[] =>
  lexicon.words().filter(isSpellable),
);

/** How often each base letter occurs in those entries. */
export const listWeights = oncePer((lexicon: Lexicon): LetterWeights => {
  const words = spellableWords(lexicon);
  const stride = Math.ceil(words.length / MAX_SAMPLE);
  const sample = words.filter((_, index) => index % stride === 0);
  return countLetters(sample.flatMap((word) => cellsOf(word, lexicon.language)));
});

export function cellsOf(word: string, language: string): string[] {
  return splitCells(baseForm(word, language));
}

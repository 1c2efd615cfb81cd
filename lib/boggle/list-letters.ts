import { baseForm } from "../words/letters";
import type { Lexicon } from "../words/lexicon";
import { isSpellable, splitCells } from "./cells";
import { type LetterWeights, tally } from "./letter-pool";

/** Frequencies come from this many words at most, spread evenly over the list. */
const MAX_SAMPLE = 5000;

const spellableByLexicon = new WeakMap<Lexicon, readonly string[]>();
const weightsByLexicon = new WeakMap<Lexicon, LetterWeights>();

/** The entries that some board can spell. */
export function spellableWords(lexicon: Lexicon): readonly string[] {
  const words = spellableByLexicon.get(lexicon) ?? lexicon.words().filter(isSpellable);
  spellableByLexicon.set(lexicon, words);
  return words;
}

/** How often each base letter occurs in those entries. */
export function listWeights(lexicon: Lexicon): LetterWeights {
  let weights = weightsByLexicon.get(lexicon);
  if (!weights) {
    const words = spellableWords(lexicon);
    const stride = Math.ceil(words.length / MAX_SAMPLE);
    const sample = words.filter((_, index) => index % stride === 0);
    weights = tally(sample.flatMap((word) => cellsOf(word, lexicon.language)));
    weightsByLexicon.set(lexicon, weights);
  }
  return weights;
}

export function cellsOf(word: string, language: string): string[] {
  return splitCells(baseForm(word, language));
}

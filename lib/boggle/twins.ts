import { BoardAlphabet } from "../words/board-alphabet";
import { compiledWordsOf } from "../words/dictionary";
import { spellingsAt } from "../words/dictionary-compiler";
import type { Lexicon } from "../words/lexicon";
import { rankOf } from "../words/word-graph";
import { cellLetters, letterCount, type Rows } from "./cells";
import type { PlacedWord } from "./puzzle";
import type { WordRules } from "./settings";

/**
 * Gives each word the list's other words that lie on its cells, as "schön" does on those of "schon".
 * A rare word gives its place to a familiar twin, unless it was planted.
 */
export function withTwins(
  words: readonly PlacedWord[],
  board: Rows,
  lexicon: Lexicon,
  { minLength, familySafe, include = [] }: WordRules & { include?: readonly string[] },
): readonly PlacedWord[] {
  const compiled = compiledWordsOf(lexicon.dictionary());
  if (compiled.irregular.length === 0) return words;
  const { language, letters = [], graph } = compiled;
  const alphabet = new BoardAlphabet(letters, language);
  const cells = board.map((row) => row.map((cell) => cellLetters(cell, language)));
  const listed = new Set(words.map(({ word }) => word));
  const isAllowed = (word: string): boolean =>
    letterCount(word) >= minLength && !(familySafe && lexicon.isCrude(word));

  return words.map((placed) => {
    const key = alphabet.keyOf(placed.path.map(([x, y]) => cells[y]?.[x]).join(""));
    const rank = key === undefined ? undefined : rankOf(graph, key);
    const others = (rank === undefined ? [] : spellingsAt(compiled, rank)).filter(
      (other) => !listed.has(other) && isAllowed(other),
    );
    if (others.length === 0) return placed;
    const all = [placed.word, ...others];
    const word = all.find((one) => include.includes(one) || !lexicon.isRare(one)) ?? placed.word;
    return { ...placed, word, twins: all.filter((other) => other !== word) };
  });
}

/** A puzzle's `twins`, for its words and then its bonus words. */
export function twinsOf(words: readonly PlacedWord[]): { twins?: Record<number, string[]> } {
  const entries = words.flatMap(({ twins }, index) => (twins ? [[index, twins]] : []));
  return entries.length > 0 ? { twins: Object.fromEntries(entries) } : {};
}

// A board has no accents, so "schon" and "schön" lie on the same cells and count as one word.
import { groupBy } from "../core/collections";
import { baseForm } from "../words/letters";
import { once, oncePer } from "../words/once";
import { hasLongerTyping, isTypingOf, outlineOf } from "../words/typing";
import type { BogglePuzzle } from "./puzzle";

/** A word of a puzzle in one of its spellings: its index, plus this much for each earlier spelling. */
export type Find = number;
const SPELLING_STEP = 1_000_000;

export function indexOfFind(find: Find): number {
  return find % SPELLING_STEP;
}

export function spellingOf({ words, bonus = [], twins }: BogglePuzzle, find: Find): string {
  const index = indexOfFind(find);
  const place = Math.floor(find / SPELLING_STEP);
  const spelling = place > 0 ? twins?.[index]?.[place - 1] : words[index];
  return spelling ?? (bonus[index - words.length] as string);
}

/** What a normalised word stands for on a board, in the spelling that is nearest to it. */
export function findOf(puzzle: BogglePuzzle, word: string): Find | undefined {
  const { language } = puzzle;
  const { byBaseForm, byOutline } = lookupsOf(puzzle);
  const base = baseForm(word, language);
  const alike = byBaseForm.get(base) ?? byBaseForm.get(base.replaceAll("œ", "oe"));
  if (alike) return alike.find((find) => spellingOf(puzzle, find) === word) ?? alike[0];
  return byOutline()
    .get(outlineOf(base))
    ?.find((find) => isTypingOf(base, spellingOf(puzzle, find), language));
}

/** Worked out once for each puzzle object, so that a move costs the same on any board. */
const lookupsOf = oncePer((puzzle: BogglePuzzle) => {
  const { words, bonus = [], twins = {}, language } = puzzle;
  const finds = [...words, ...bonus].map((_, index) => index);
  for (const [index, others] of Object.entries(twins)) {
    finds.push(...others.map((_, place) => Number(index) + (place + 1) * SPELLING_STEP));
  }
  const baseOf = (find: Find): string => baseForm(spellingOf(puzzle, find), language);
  const isLonger = (find: Find): boolean => hasLongerTyping(spellingOf(puzzle, find));
  return {
    byBaseForm: groupBy(finds, baseOf),
    byOutline: once(() => groupBy(finds.filter(isLonger), (find) => outlineOf(baseOf(find)))),
  };
});

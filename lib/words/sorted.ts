/** Words by their place: an array, or something that decodes each when it is asked for. */
export type WordSequence = Pick<readonly string[], "length" | "at">;

/** How many of the sorted words come no later than `word`. */
export function countThrough(word: string, sorted: WordSequence): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted.at(middle) as string) <= word) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Like `indexOf`, by binary search. */
export function positionOf(word: string, sorted: WordSequence): number {
  const last = countThrough(word, sorted) - 1;
  return last >= 0 && sorted.at(last) === word ? last : -1;
}

export function wordsIn(sequence: WordSequence): string[] {
  return Array.from({ length: sequence.length }, (_, index) => sequence.at(index) as string);
}

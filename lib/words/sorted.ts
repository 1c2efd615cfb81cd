/** How many of the sorted words come no later than `word`. */
export function countThrough(word: string, sorted: readonly string[]): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] as string) <= word) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Like `indexOf`, by binary search. */
export function positionOf(word: string, sorted: readonly string[]): number {
  const last = countThrough(word, sorted) - 1;
  return sorted[last] === word ? last : -1;
}

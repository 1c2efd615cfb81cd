/** Holds an `LRUCache` to a count. Its own `max` makes room for all at once, in each cold start. */
export function atMost(count: number): { maxSize: number; sizeCalculation(): number } {
  return { maxSize: count, sizeCalculation: () => 1 };
}

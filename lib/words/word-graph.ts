/**
 * A word graph is a trie whose equal subtrees are shared, packed into one `Int32Array`.
 *
 * A node is three integers, and is named by the index of the first. A child lies at a fixed distance
 * from its parent's `CHILDREN`, set by its symbol, and other nodes fill the gaps between siblings.
 * A shared node ends many words, so a word is identified by its rank among the sorted keys: the sum
 * of `WORDS_BEFORE` along its path.
 */
export type WordGraph = Int32Array;

/** A string of symbols: character codes below `SYMBOL_COUNT`. */
export type Key = string;

export const SYMBOL_COUNT = 31;
export const ROOT = 0;
export const NODE_SIZE = 3;

/** Field: one bit for each symbol that can come next, and `ENDS_WORD`. */
export const MASK = 0;
/** Field: where the child for symbol 0 would be. */
export const CHILDREN = 1;
/** Field: how many words under the parent sort before those under this node. */
export const WORDS_BEFORE = 2;

export const ENDS_WORD = 1 << SYMBOL_COUNT;
export const NO_NODE = -1;

// Looked up once, because globals are slow to reach from a sandbox such as jest's.
const { clz32 } = Math;

/** The place of the lowest bit that is set; 31 if none is. */
export function lowestBit(bits: number): number {
  return ~clz32(bits & -bits) & 31;
}

export function childOf(graph: WordGraph, node: number, symbol: number): number {
  const exists = ((graph[node + MASK] as number) >> symbol) & 1;
  return exists ? (graph[node + CHILDREN] as number) + symbol * NODE_SIZE : NO_NODE;
}

/** The rank of a key, if the graph holds it. */
export function rankOf(graph: WordGraph, key: Key): number | undefined {
  let node = ROOT;
  let rank = 0;
  for (let index = 0; index < key.length; index++) {
    node = childOf(graph, node, key.charCodeAt(index));
    if (node === NO_NODE) return undefined;
    rank += graph[node + WORDS_BEFORE] as number;
  }
  return (graph[node + MASK] as number) & ENDS_WORD ? rank : undefined;
}

/** Folds `extend` over the symbols of every key, and gives the results in order of rank. */
export function mapKeys<T>(
  graph: WordGraph,
  empty: T,
  extend: (prefix: T, symbol: number) => T,
): T[] {
  const results: T[] = [];
  const visit = (node: number, prefix: T): void => {
    const mask = graph[node + MASK] as number;
    if (mask & ENDS_WORD) results.push(prefix);
    for (let symbols = mask & ~ENDS_WORD; symbols !== 0; symbols &= symbols - 1) {
      const symbol = lowestBit(symbols);
      visit(childOf(graph, node, symbol), extend(prefix, symbol));
    }
  };
  visit(ROOT, empty);
  return results;
}

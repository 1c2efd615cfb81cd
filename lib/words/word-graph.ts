/**
 * A word graph is a trie whose equal subtrees are shared, packed into one `Int32Array`.
 *
 * A node is three integers, and is named by the index of the first. Siblings lie side by side in
 * the order of their symbols, so a child is found by counting the lower bits of its parent's mask.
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
/** Field: the child with the lowest symbol. */
export const FIRST_CHILD = 1;
/** Field: how many words under the parent sort before those under this node. */
export const WORDS_BEFORE = 2;

export const ENDS_WORD = 1 << SYMBOL_COUNT;

function countBits(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The rank of a key, or -1 if the graph does not hold it. */
export function rankOf(graph: WordGraph, key: Key): number {
  let node = ROOT;
  let rank = 0;
  for (let index = 0; index < key.length; index++) {
    const bit = 1 << key.charCodeAt(index);
    const mask = graph[node + MASK] as number;
    if ((mask & bit) === 0) return -1;
    node = (graph[node + FIRST_CHILD] as number) + NODE_SIZE * countBits(mask & (bit - 1));
    rank += graph[node + WORDS_BEFORE] as number;
  }
  return (graph[node + MASK] as number) & ENDS_WORD ? rank : -1;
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
    let child = graph[node + FIRST_CHILD] as number;
    for (let rest = mask & ~ENDS_WORD; rest !== 0; rest &= rest - 1, child += NODE_SIZE) {
      visit(child, extend(prefix, 31 - Math.clz32(rest & -rest)));
    }
  };
  visit(ROOT, empty);
  return results;
}

/** Builds the graph of sorted, distinct keys, in time linear in their total length. */
export function buildGraph(keys: readonly Key[]): WordGraph {
  const mostNodes = keys.reduce((sum, key) => sum + key.length, 1);
  const store = new SiblingStore(mostNodes);
  /** The nodes whose younger siblings are still being built. */
  const open: number[] = [];

  /** Adds to `open` the node for `keys[from..to)`, which share their first `depth` symbols. */
  const build = (from: number, to: number, depth: number, wordsBefore: number): void => {
    const children = open.length;
    let mask = from < to && (keys[from] as Key).length === depth ? ENDS_WORD : 0;
    for (let start = mask === 0 ? from : from + 1; start < to; ) {
      const symbol = (keys[start] as Key).charCodeAt(depth);
      let end = start + 1;
      while (end < to && (keys[end] as Key).charCodeAt(depth) === symbol) end++;
      mask |= 1 << symbol;
      build(start, end, depth + 1, start - from);
      start = end;
    }
    const firstChild = store.add(open, children);
    while (open.length > children) open.pop();
    open.push(mask, firstChild, wordsBefore);
  };

  build(0, keys.length, 0, 0);
  return store.finish(open);
}

/** Keeps each distinct run of siblings once. */
class SiblingStore {
  readonly #nodes: Int32Array;
  /** An open-addressed hash table of where runs start; 0, the root's place, marks a free slot. */
  readonly #starts: Int32Array;
  #used = NODE_SIZE;

  constructor(mostNodes: number) {
    this.#nodes = new Int32Array(mostNodes * NODE_SIZE);
    this.#starts = new Int32Array(2 ** Math.ceil(Math.log2(mostNodes * 1.25)));
  }

  /** Stores `fields[from..]` unless it is stored already, and tells where it starts. */
  add(fields: readonly number[], from: number): number {
    if (from === fields.length) return ROOT;
    let hash = 0;
    for (let index = from; index < fields.length; index++) {
      hash = Math.imul(hash ^ (fields[index] as number), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const lastSlot = this.#starts.length - 1;
    for (let slot = hash & lastSlot; ; slot = (slot + 1) & lastSlot) {
      const start = this.#starts[slot] as number;
      if (start === 0) {
        this.#starts[slot] = this.#used;
        return this.#append(fields, from);
      }
      if (this.#holds(start, fields, from)) return start;
    }
  }

  finish(root: readonly number[]): WordGraph {
    this.#nodes.set(root, ROOT);
    return this.#nodes.slice(0, this.#used);
  }

  #holds(start: number, fields: readonly number[], from: number): boolean {
    for (let index = from; index < fields.length; index++) {
      if (this.#nodes[start + index - from] !== fields[index]) return false;
    }
    return true;
  }

  #append(fields: readonly number[], from: number): number {
    const start = this.#used;
    for (let index = from; index < fields.length; index++) {
      this.#nodes[this.#used++] = fields[index] as number;
    }
    return start;
  }
}

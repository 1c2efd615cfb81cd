import {
  CHILDREN,
  ENDS_WORD,
  type Key,
  lowestBit,
  MASK,
  NODE_SIZE,
  ROOT,
  SYMBOL_COUNT,
  WORDS_BEFORE,
  type WordGraph,
} from "./word-graph";

/** The most that one node's children can span. */
const FAMILY_SPAN = SYMBOL_COUNT * NODE_SIZE;

/** Gaps further than this from the end are given up, which keeps building linear. */
const GAP_WINDOW = 2 * FAMILY_SPAN;

/** Builds the graph of sorted, distinct keys, in time linear in their total length. */
export function buildGraph(keys: readonly Key[]): WordGraph {
  const store = new FamilyStore(keys.reduce((sum, key) => sum + key.length, 1));
  /** The node that `build` last finished at each depth and symbol, laid out as siblings are. */
  const families: Int32Array[] = [];

  /** Writes at `into[at]` the node for `keys[from..to)`, which share `depth` symbols. */
  const build = (from: number, to: number, depth: number, into: Int32Array, at: number): void => {
    families[depth] ??= new Int32Array(FAMILY_SPAN);
    const family = families[depth];
    const endsWord = from < to && (keys[from] as Key).length === depth;
    let symbols = 0;
    for (let start = endsWord ? from + 1 : from; start < to; ) {
      const symbol = (keys[start] as Key).charCodeAt(depth);
      let end = start + 1;
      while (end < to && (keys[end] as Key).charCodeAt(depth) === symbol) end++;
      symbols |= 1 << symbol;
      build(start, end, depth + 1, family, symbol * NODE_SIZE);
      family[symbol * NODE_SIZE + WORDS_BEFORE] = start - from;
      start = end;
    }
    into[at + MASK] = endsWord ? symbols | ENDS_WORD : symbols;
    into[at + CHILDREN] = symbols === 0 ? 0 : store.add(family, symbols);
  };

  const root = new Int32Array(NODE_SIZE);
  build(0, keys.length, 0, root, 0);
  return store.finish(root);
}

/** Keeps each distinct family of siblings once. `symbols` says which of its places are in use. */
class FamilyStore {
  #nodes = new Int32Array(4 * FAMILY_SPAN);
  /** An open-addressed hash table of the families' positions, none of which is 0. */
  readonly #positions: Int32Array;
  /** Nothing but the root comes before this, so that every position is positive. */
  #firstGap = FAMILY_SPAN;
  #end = FAMILY_SPAN;

  constructor(mostFamilies: number) {
    this.#positions = new Int32Array(2 ** Math.ceil(Math.log2(mostFamilies + 1)));
  }

  /** Stores a family unless it is stored already, and returns its position. */
  add(family: Int32Array, symbols: number): number {
    const lastSlot = this.#positions.length - 1;
    for (let slot = hashOf(family, symbols) & lastSlot; ; slot = (slot + 1) & lastSlot) {
      this.#positions[slot] ||= this.#place(family, symbols);
      const position = this.#positions[slot] as number;
      if (this.#holds(position, family, symbols)) return position;
    }
  }

  finish(root: Int32Array): WordGraph {
    this.#nodes.set(root, ROOT);
    return this.#nodes.slice(0, this.#end);
  }

  #holds(position: number, family: Int32Array, symbols: number): boolean {
    for (let rest = symbols; rest !== 0; rest &= rest - 1) {
      const node = lowestBit(rest) * NODE_SIZE;
      for (let field = node; field < node + NODE_SIZE; field++) {
        if (this.#nodes[position + field] !== family[field]) return false;
      }
    }
    return true;
  }

  #place(family: Int32Array, symbols: number): number {
    if (this.#end + 2 * FAMILY_SPAN > this.#nodes.length) {
      const larger = new Int32Array(2 * this.#nodes.length);
      larger.set(this.#nodes);
      this.#nodes = larger;
    }
    this.#firstGap = Math.max(this.#firstGap, this.#end - GAP_WINDOW);
    while (!this.#fits(this.#firstGap, 1)) this.#firstGap += NODE_SIZE;
    let position = this.#firstGap - lowestBit(symbols) * NODE_SIZE;
    while (!this.#fits(position, symbols)) position += NODE_SIZE;
    for (let rest = symbols; rest !== 0; rest &= rest - 1) {
      const node = lowestBit(rest) * NODE_SIZE;
      for (let field = node; field < node + NODE_SIZE; field++) {
        this.#nodes[position + field] = family[field] as number;
      }
      this.#end = Math.max(this.#end, position + node + NODE_SIZE);
    }
    return position;
  }

  /** Every node ends a word or has a child, so a mask of 0 is a gap. */
  #fits(position: number, symbols: number): boolean {
    for (let rest = symbols; rest !== 0; rest &= rest - 1) {
      if (this.#nodes[position + lowestBit(rest) * NODE_SIZE + MASK] !== 0) return false;
    }
    return true;
  }
}

function hashOf(family: Int32Array, symbols: number): number {
  let hash = Math.imul(symbols, 0x85ebca6b);
  for (let rest = symbols; rest !== 0; rest &= rest - 1) {
    const node = lowestBit(rest) * NODE_SIZE;
    for (let field = node; field < node + NODE_SIZE; field++) {
      hash = Math.imul(hash ^ (family[field] as number), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
  }
  return hash;
}

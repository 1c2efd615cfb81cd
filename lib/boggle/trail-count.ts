import { Problem } from "../core/problem";
import { compiledWordsOf, type Dictionary } from "../words/dictionary";
import { childOf, NO_NODE, ROOT } from "../words/word-graph";
import { neighboursOn, type Rows } from "./cells";
import { GridReader } from "./solver-cells";

/** For one board. */
const MAX_TRAILS = 3_000_000;

/**
 * Returns a count of the paths on a square board that spell the start of a word, which is what
 * solving it costs. A list such as "aaaaaaab" has millions of them on boards that have no word.
 */
export function trailCounterFor(dictionary: Dictionary): (rows: Rows) => number {
  const compiled = compiledWordsOf(dictionary);
  const { graph } = compiled;
  const reader = new GridReader(compiled);
  return (rows) => {
    const keys = reader.read(rows).tiles.map(({ key }) => key);
    const neighbours = neighboursOn(rows.length);
    const used = new Uint8Array(keys.length);
    let trails = 0;
    const extend = (from: number, choices: readonly number[]): void => {
      for (const cell of choices) {
        const key = keys[cell];
        if (!key || used[cell]) continue;
        let node = from;
        for (let at = 0; at < key.length; at++) {
          node = childOf(graph, node, key.charCodeAt(at));
          if (node === NO_NODE) break;
        }
        if (node === NO_NODE) continue;
        if (++trails > MAX_TRAILS) throw tooRepetitive();
        used[cell] = 1;
        extend(node, neighbours[cell] ?? []);
        used[cell] = 0;
      }
    };
    extend(ROOT, [...keys.keys()]);
    return trails;
  };
}

function tooRepetitive(): Problem {
  return new Problem(
    "too_complex",
    "This word list repeats a few letters so much that its boards take too long to search. " +
      "Use a smaller size, or add more varied words.",
    { field: "wordList" },
  );
}

import { Problem } from "../core/problem";
import { compiledWordsOf, type Dictionary } from "../words/dictionary";
import { irregularSpelling } from "../words/dictionary-compiler";
import { pointsFor } from "./scoring";
import { GridReader } from "./solver-cells";

/** A cell as `[x, y]`: its column and row, from the top left. */
export type Cell = readonly [x: number, y: number];

export interface SolvedWord {
  word: string;
  points: number;
  path: readonly Cell[];
}

export interface Solution {
  score: number;
  words: SolvedWord[];
}

export interface SolveOptions {
  minLength?: number;
}

type Rows = readonly (readonly string[])[];
const readers = new WeakMap<Dictionary, GridReader>();

export function solveBoard(
  rows: Rows,
  dictionary: Dictionary,
  options: SolveOptions = {},
): Solution {
  const compiled = compiledWordsOf(dictionary);
  const reader = readers.get(dictionary) ?? new GridReader(compiled);
  readers.set(dictionary, reader);
  const { width, tiles } = reader.read(rows);
  const graph = compiled.graph;
  const found = new Set<number>();
  const path: number[] = [];
  const solution: Solution = { score: 0, words: [] };
  let steps = 0;
  const visit = (cell: number, from: number, before: number, length: number): void => {
    const tile = tiles[cell];
    if (!tile?.key || path.includes(cell)) return;
    if (++steps > 2e7) throw new Problem("too_complex", "This board takes too long to solve.");
    let node = from;
    let rank = before;
    for (let index = 0; index < tile.key.length; index++) {
      const bit = 1 << tile.key.charCodeAt(index);
      const mask = graph[node] as number;
      if ((mask & bit) === 0) return;
      node = graph[node + 1] as number;
      for (let lower = mask & (bit - 1); lower; lower &= lower - 1) node += 3;
      rank += graph[node + 2] as number;
    }
    path.push(cell);
    const letters = length + tile.letterCount;
    if ((graph[node] as number) < 0 && letters >= (options.minLength ?? 3) && !found.has(rank)) {
      found.add(rank);
      solution.score += pointsFor(letters);
      solution.words.push({
        word: irregularSpelling(compiled, rank) ?? path.map((at) => tiles[at]?.text).join(""),
        points: pointsFor(letters),
        path: path.map((at) => [at % width, Math.floor(at / width)]),
      });
    }
    const x = cell % width;
    for (let dy = -width; dy <= width; dy += width) {
      for (let dx = x > 0 ? -1 : 0; dx <= (x < width - 1 ? 1 : 0); dx++) {
        visit(cell + dy + dx, node, rank, letters);
      }
    }
    path.pop();
  };
  for (let cell = 0; cell < tiles.length; cell++) visit(cell, 0, 0, 0);
  return solution;
}

export function scoreBoard(rows: Rows, dictionary: Dictionary, options: SolveOptions = {}): number {
  return solveBoard(rows, dictionary, options).score;
}

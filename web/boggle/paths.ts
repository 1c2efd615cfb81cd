import { withoutLigatures } from "../../lib/words/typing";
import { charactersOf, localeOf, sameLettersIn, spellsUmlaut } from "../games/letters";

export type Rows = readonly (readonly string[])[];
/** Cells by their place in the board, counted row by row. */
export type Path = readonly number[];

/** Cells looked at for one word, so that a board of equal letters cannot freeze the page. */
const MAX_TRACE_STEPS = 50_000;

/** From the API's `[x, y]` pairs. */
export function pathOf(cells: readonly (readonly number[])[], size: number): Path {
  return cells.map(([x = 0, y = 0]) => y * size + x);
}

export function positionOf(cell: number, size: number): { x: number; y: number } {
  return { x: cell % size, y: Math.floor(cell / size) };
}

/** The side of the smallest square that holds a path. */
export function spanOf(path: Path, size: number): number {
  const positions = path.map((cell) => positionOf(cell, size));
  const extent = (places: number[]): number => Math.max(...places) - Math.min(...places) + 1;
  return Math.max(1, extent(positions.map(({ x }) => x)), extent(positions.map(({ y }) => y)));
}

function neighboursOf(cell: number, size: number): number[] {
  const { x, y } = positionOf(cell, size);
  const around = (at: number): number[] => [at - 1, at, at + 1].filter((n) => n >= 0 && n < size);
  return around(y)
    .flatMap((row) => around(x).map((column) => row * size + column))
    .filter((other) => other !== cell);
}

/** The path after choosing a cell: cut back to it, or grown by it. Nothing if it is out of reach. */
export function stepTo(path: Path, cell: number, size: number): Path | undefined {
  const last = path.at(-1);
  if (path.includes(cell)) return path.slice(0, path.indexOf(cell) + 1);
  return last === undefined || neighboursOf(last, size).includes(cell)
    ? [...path, cell]
    : undefined;
}

export function spell(board: Rows, path: Path, language: string): string {
  const cells = board.flat();
  return path.map((cell) => cells[cell]?.toLocaleLowerCase(localeOf(language))).join("");
}

/** A path that spells what was typed so far; empty if there is none. "q" alone reaches "Qu". */
export function trace(board: Rows, typed: string, language: string): Path {
  const texts = [typed.trim(), ...board.flat()].map((text) =>
    text.toLocaleLowerCase(localeOf(language)),
  );
  const find = ([word = "", ...cells]: string[]): Path | undefined =>
    search(charactersOf(word), cells.map(charactersOf), board.length, language);
  return find(texts) ?? find(texts.map(withoutLigatures)) ?? [];
}

function search(
  letters: string[],
  cells: string[][],
  size: number,
  language: string,
): Path | undefined {
  const same = sameLettersIn(language);
  let steps = 0;

  function extend(path: Path, offset: number, choices: number[]): Path | undefined {
    if (offset >= letters.length) return path;
    for (const cell of choices) {
      if (++steps > MAX_TRACE_STEPS) return undefined;
      const own = cells[cell] ?? [];
      const wanted = letters.slice(offset, offset + own.length);
      const fits = own.length > 0 && wanted.every((letter, at) => same(letter, own[at] ?? ""));
      if (!fits || path.includes(cell)) continue;
      const end = offset + own.length;
      const goOn = (from: number): Path | undefined =>
        extend([...path, cell], from, neighboursOf(cell, size));
      const mayTakeE = spellsUmlaut(letters.slice(end - 1, end + 1).join(""), language);
      const whole = goOn(end) ?? (mayTakeE ? goOn(end + 1) : undefined);
      if (whole) return whole;
    }
    return undefined;
  }

  return extend([], 0, [...cells.keys()]);
}

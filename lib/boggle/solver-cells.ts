import { invalid, Problem } from "../core/problem";
import { BoardAlphabet, MAX_BOARD_LETTERS } from "../words/board-alphabet";
import type { CompiledWords } from "../words/dictionary-compiler";
import { isLetter, splitCharacters } from "../words/letters";
import type { Key } from "../words/word-graph";
import { cellLetters, type Rows } from "./cells";

export const MAX_CELLS = 1024;
const MAX_CELL_LETTERS = 2;
/** In code units: room for two letters with their marks. */
const MAX_CELL_LENGTH = 16;
const MAX_REMEMBERED_TILES = 2000;

/** What a cell holds, in a word list's terms. */
export interface Tile {
  /** Empty if no word can use the cell: it is blocked, or the list lacks its letter. */
  key: Key;
  /** Its base letters. */
  text: string;
  letterCount: number;
}

/** A checked board: its tiles row by row. */
export interface Grid {
  width: number;
  tiles: Tile[];
}

/** Checks boards and translates their cells for one word list. */
export class GridReader {
  readonly #language: string;
  readonly #alphabet: BoardAlphabet;
  readonly #tiles = new Map<unknown, Tile>();

  constructor({ letters, language }: CompiledWords) {
    if (letters === undefined) {
      throw new Problem(
        "unsatisfiable",
        `This word list's script has too many characters for a board (over ${MAX_BOARD_LETTERS}). Use a list that is written in an alphabet, or play Hangman with this one.`,
        { field: "wordList" },
      );
    }
    this.#language = language;
    this.#alphabet = new BoardAlphabet(letters, language);
  }

  read(rows: Rows): Grid {
    const width = checkShape(rows);
    const tiles: Tile[] = new Array(width * rows.length);
    for (let y = 0; y < rows.length; y++) {
      const row = rows[y] as readonly string[];
      for (let x = 0; x < width; x++) {
        tiles[y * width + x] = this.#tiles.get(row[x]) ?? this.#learn(row[x], x, y);
      }
    }
    return { width, tiles };
  }

  #learn(cell: unknown, x: number, y: number): Tile {
    if (typeof cell !== "string" || cell.length > MAX_CELL_LENGTH) throw badCell(x, y);
    const text = cellLetters(cell, this.#language);
    const letters = splitCharacters(text);
    if (letters.length > MAX_CELL_LETTERS || !letters.every(isLetter)) throw badCell(x, y);
    const tile = { key: this.#alphabet.keyOf(text) ?? "", text, letterCount: letters.length };
    if (this.#tiles.size >= MAX_REMEMBERED_TILES) this.#tiles.clear();
    this.#tiles.set(cell, tile);
    return tile;
  }
}

function badCell(x: number, y: number): Problem {
  return invalid("board", `Cell [${x}, ${y}] must be one or two letters, or "" if it is blocked.`);
}

/** Returns the board's width. */
function checkShape(rows: unknown): number {
  const width = Array.isArray(rows) && Array.isArray(rows[0]) ? rows[0].length : 0;
  if (!Array.isArray(rows) || width === 0) {
    throw invalid("board", 'The board must be rows of cells, such as [["Qu", "I"], ["T", "E"]].');
  }
  if (width * rows.length > MAX_CELLS) {
    throw invalid("board", `The board has ${width * rows.length} cells; the most is ${MAX_CELLS}.`);
  }
  for (let y = 1; y < rows.length; y++) {
    if (!Array.isArray(rows[y]) || rows[y].length !== width) {
      throw invalid("board", `Row ${y + 1} must be a list of ${width} cells, like the first.`);
    }
  }
  return width;
}

/**
 * Tables of which letters touch which cells on the board being searched. A search never yields, so
 * one set serves all of them, and the compiler can treat each table's place and size as constants.
 *
 * A cell's neighbours are a set of bits, called slots. On a board of up to 32 cells, a slot is the
 * neighbour's own index, so that one mask can hold all the unused cells. On a larger board it is a
 * direction.
 */
import { ENDS_WORD, SYMBOL_COUNT } from "../words/word-graph";
import { DIRECTIONS } from "./cells";
import { type Grid, MAX_CELLS, type Tile } from "./solver-cells";

export const SLOT_COUNT = 32;

/** For a cell that no word can use. Its bit is that of `ENDS_WORD`, so it adds nothing to a mask. */
export const NO_SYMBOL = SYMBOL_COUNT;

/** By cell: the first symbol of its key. */
export const firstSymbol = new Int32Array(MAX_CELLS);
/** By cell: the second symbol's bit, or 0 if there is none. */
export const secondSymbolBit = new Int32Array(MAX_CELLS);
/** By cell: what can follow it, as a node's mask: its neighbours' first symbols, and `ENDS_WORD`. */
export const afterCell = new Int32Array(MAX_CELLS);
/** By cell: what can follow its first symbol. */
export const afterFirstSymbol = new Int32Array(MAX_CELLS);
/** At `cell * SLOT_COUNT + symbol`: the slots of the neighbours that begin with that symbol. */
export const slotsBySymbol = new Int32Array(MAX_CELLS * SLOT_COUNT);
/** By slot: the neighbour's index, less the cell's own if slots are directions. */
export const offsetOfSlot = new Int32Array(SLOT_COUNT);

const MAX_OFFSET = MAX_CELLS + 1;
/** At `MAX_OFFSET + offset`: the bit of the slot with that offset, or 0. */
const slotBits = new Int32Array(2 * MAX_OFFSET + 1);
/** Each two cells that touch, as the cells and then the bit of each in the other's slots. */
const pairs = new Int32Array(MAX_CELLS * (DIRECTIONS.length / 2) * 4);
const shape = { width: 0, cellCount: 0, pairsEnd: 0 };

export function slotsAreDirections(cellCount: number): boolean {
  return cellCount > SLOT_COUNT;
}

export function slotBitAt(offset: number): number {
  return slotBits[MAX_OFFSET + offset] as number;
}

/** Fills every table for this board. */
export function mapNeighbours({ width, tiles }: Grid): void {
  if (width !== shape.width || tiles.length !== shape.cellCount) layOut(width, tiles.length);
  slotsBySymbol.fill(0, 0, tiles.length * SLOT_COUNT);
  for (let cell = 0; cell < tiles.length; cell++) {
    const { key } = tiles[cell] as Tile;
    firstSymbol[cell] = key.length > 0 ? key.charCodeAt(0) : NO_SYMBOL;
    secondSymbolBit[cell] = key.length > 1 ? 1 << key.charCodeAt(1) : 0;
    afterCell[cell] = ENDS_WORD;
  }
  for (let pair = 0; pair < shape.pairsEnd; pair += 4) {
    const one = pairs[pair] as number;
    const other = pairs[pair + 1] as number;
    link(one, other, pairs[pair + 2] as number);
    link(other, one, pairs[pair + 3] as number);
  }
  for (let cell = 0; cell < tiles.length; cell++) {
    afterFirstSymbol[cell] = secondSymbolBit[cell] || (afterCell[cell] as number);
  }
}

function link(cell: number, neighbour: number, slotBit: number): void {
  const symbol = firstSymbol[neighbour] as number;
  (afterCell[cell] as number) |= 1 << symbol;
  (slotsBySymbol[cell * SLOT_COUNT + symbol] as number) |= slotBit;
}

/** Fills the tables that depend on the board's shape alone. */
function layOut(width: number, cellCount: number): void {
  const byDirection = slotsAreDirections(cellCount);
  const offsets = byDirection
    ? DIRECTIONS.map(([dx, dy]) => dy * width + dx)
    : [...offsetOfSlot.keys()];
  offsetOfSlot.set(offsets);
  slotBits.fill(0);
  offsets.forEach((offset, slot) => {
    slotBits[MAX_OFFSET + offset] = 1 << slot;
  });

  let end = 0;
  for (let one = 0; one < cellCount; one++) {
    for (const [dx, dy] of DIRECTIONS) {
      const x = (one % width) + dx;
      const other = one + dy * width + dx;
      if (x < 0 || x >= width || other < one || other >= cellCount) continue;
      pairs[end++] = one;
      pairs[end++] = other;
      pairs[end++] = slotBitAt(byDirection ? other - one : other);
      pairs[end++] = slotBitAt(byDirection ? one - other : one);
    }
  }
  Object.assign(shape, { width, cellCount, pairsEnd: end });
}

import { MARKER } from "./lines";
import { filledCells, hasLetter, type Row, share } from "./rows";

/** A number in front of an item, typed ("4. ") or in a cell of its own. */
const ITEM_NUMBER = /(?<!\S)(\d{1,3})(?:[.)]\s|\t)/;
const MAX_ITEMS = 999;

/** Gives each item its own row, if a list numbered from 1 runs in columns or along a line. */
export function withItemsOnRows(rows: Row[]): Row[] {
  if (rows.length > MAX_ITEMS) return rows;
  const numbers: number[] = [];
  let numberedRows = 0;
  const items = rows.flatMap((row): Row[] => {
    const [before, ...parts] = filledCells(row).join("\t").trim().split(ITEM_NUMBER);
    if (before !== "" || parts.length > 2 * MAX_ITEMS) return [row];
    numberedRows++;
    return parts.flatMap((text, at) => {
      if (at % 2 === 0) return [];
      numbers.push(Number(parts[at - 1]));
      return { line: row.line, cells: `${parts[at - 1]}. ${text.trim()}`.split("\t") };
    });
  });
  const countsUp = numbers.sort((a, b) => a - b).every((number, at) => number === at + 1);
  return countsUp && numbers.length > numberedRows ? items : rows;
}

/** Word puts a tab after each bullet or number, so a line without one is a cell short. */
export function alignedWithBullets(rows: Row[]): Row[] {
  const hasMarkerCell = ({ cells: [first = "", second] }: Row): boolean =>
    second !== undefined && !hasLetter(first) && MARKER.test(`${first} `);
  if (share(rows, hasMarkerCell) < 0.5) return rows;
  return rows.map((row) => (row.cells.length > 1 ? row : { ...row, cells: ["", ...row.cells] }));
}

import { unguardCell } from "../../../core/csv";
import { MAX_WORD_LENGTH } from "../../letters";
import { cleanWord } from "../clean";
import { columnsOf } from "../columns";
import { reportLayout } from "../layout";
import type { ListBuilder } from "../list-builder";
import type { Reading } from "../reading";
import { emptying, type Row } from "../rows";
import { splitRows } from "./delimited";

const HEADER = /^word,clue(?:,also)?(?:,groups)?\r\n/;

/**
 * Reads a text if it is a list's own export, which is known by its header and its order. Its cells
 * are taken as they are, so that words such as "1. a" and "ami (m)" come back whole.
 */
export function readExported(text: string, list: ListBuilder, reading: Reading): boolean {
  if (!HEADER.test(text)) return false;
  const rows = splitRows(text.replaceAll("\r\n", "\n"), ",");
  const header = rows.shift() as Row;
  let previous = "";
  for (const row of rows) {
    row.cells = row.cells.map(unguardCell);
    const spelling = row.cells[0] as string;
    if (row.cells.length !== header.cells.length || spelling.length > 2 * MAX_WORD_LENGTH)
      return false;
    const word = cleanWord(spelling, reading.language);
    if (word < previous || (word === previous && !header.cells.includes("groups"))) return false;
    previous = word;
  }
  const [also, groups] = ["also", "groups"].map((name) =>
    header.cells.includes(name) ? header.cells.indexOf(name) : undefined,
  );
  Object.assign(reading.report, { format: "table", separator: "," });
  const blocks = [{ from: 0, to: header.cells.length, word: 0, clue: 1, also, groups }];
  reportLayout({ rows, header, columns: columnsOf(rows), blocks }, reading);
  for (const row of emptying(rows)) {
    const { line, cells } = row;
    const linesIn = (at = -1): string[] | undefined => cells[at]?.split("\n");
    list.add(line, {
      word: cells[0] as string,
      clue: cells[1],
      also: linesIn(also),
      groups: linesIn(groups),
    });
  }
  return true;
}

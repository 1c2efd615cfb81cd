import { unguardCell } from "../../../core/csv";
import { MAX_WORD_LENGTH } from "../../letters";
import { cleanWord } from "../clean";
import { columnsOf } from "../columns";
import { reportLayout } from "../layout";
import type { ListBuilder } from "../list-builder";
import type { Reading } from "../reading";
import { emptying, type Row } from "../rows";
import { splitRows } from "./delimited";

/**
 * Reads a text if it is a list's own export, which is known by its header and its order. Its cells
 * are taken as they are, so that words such as "1. a" and "ami (m)" come back whole.
 */
export function readExported(text: string, list: ListBuilder, reading: Reading): boolean {
  if (!/^word,clue(?:,also)?(?:,groups)?\r\n/.test(text)) return false;
  const rows = splitRows(text.replaceAll("\r\n", "\n"), ",");
  const header = rows.shift() as Row;
  const [also = -1, groups = -1] = ["also", "groups"].map((name) => header.cells.indexOf(name));
  let previous = "";
  for (const row of rows) {
    row.cells = row.cells.map(unguardCell);
    const [spelling = ""] = row.cells;
    const fits = row.cells.length === header.cells.length && spelling.length <= 2 * MAX_WORD_LENGTH;
    const word = fits ? cleanWord(spelling, reading.language) : "";
    if (!fits || word < previous || (word === previous && groups < 0)) return false;
    previous = word;
  }
  Object.assign(reading.report, { format: "table", separator: "," });
  const blocks = [{ from: 0, word: 0, clue: 1, also, groups }];
  reportLayout({ rows, header, columns: columnsOf(rows), blocks }, reading);
  for (const { line, cells } of emptying(rows)) {
    const [word = "", clue] = cells;
    const linesIn = (at: number): string[] | undefined =>
      at < 0 ? undefined : cells[at]?.split("\n");
    list.add(line, { word, clue, also: linesIn(also), groups: linesIn(groups) });
  }
  return true;
}

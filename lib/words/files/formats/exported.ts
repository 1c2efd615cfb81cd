import { unguardCell } from "../../../core/csv";
import { MAX_WORD_LENGTH } from "../../letters";
import { cleanWord } from "../clean";
import type { Reading } from "../reading";
import type { Row } from "../rows";
import { splitRows } from "./delimited";

const HEADER = /^word,clue(?:,also)?(?:,groups)?\r\n/;

/**
 * The rows of a list's own export, which is known by its header and its order. Its cells are
 * taken as they are, so that words such as "1. a" and "ami (m)" come back whole.
 */
export function readExported(text: string, reading: Reading): Row[] | undefined {
  if (!HEADER.test(text)) return undefined;
  const rows = splitRows(text.replaceAll("\r\n", "\n"), ",");
  const header = rows.shift() as Row;
  let previous = "";
  for (const row of rows) {
    row.cells = row.cells.map(unguardCell);
    const spelling = row.cells[0] as string;
    if (row.cells.length !== header.cells.length || spelling.length > 2 * MAX_WORD_LENGTH)
      return undefined;
    const word = cleanWord(spelling, reading.language);
    if (word < previous || (word === previous && !header.cells.includes("groups")))
      return undefined;
    previous = word;
  }
  const [also, groups] = ["also", "groups"].map((name) =>
    header.cells.includes(name) ? header.cells.indexOf(name) : undefined,
  );
  for (const row of rows) {
    if (also) row.also = (row.cells[also] as string).split("\n");
    if (groups) row.groups = (row.cells[groups] as string).split("\n");
  }
  reading.header = header;
  reading.columns = { word: 0, clue: 1, also, groups };
  Object.assign(reading.report, { format: "table", separator: ",", header: header.cells });
  return rows;
}

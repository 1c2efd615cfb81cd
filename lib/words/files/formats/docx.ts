import { withPlainSpaces } from "../clean";
import { checkLimit } from "../limits";
import { hasLetter, isFilled } from "../marks";
import type { Reading } from "../reading";
import { Grid, MERGED, occurrences, type Row } from "../rows";
import { looksLike } from "../unreadable";
import { readDelimited } from "./delimited";
import { type Attributes, isOn, walkMarkup } from "./markup";
import type { OfficeFile } from "./office";

/** Elements that stand for a character. */
const CHARACTERS = new Map([
  ["tab", "\t"],
  ["br", "\n"],
  ["cr", "\n"],
  ["noBreakHyphen", "-"],
]);
/** A second copy of a text box, a phonetic guide, and what tracked changes have replaced. */
const UNSEEN = /^(?:Fallback|rt|del|moveFrom|tabs|tblStylePr|\w+PrChange)$/;
/** The most columns that Word allows. */
const MAX_WIDTH = 63;
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** The switches of a style, a paragraph or a run of text, by their tags. */
const SWITCH = /^(?:b|vanish|strike|dstrike)$/;
type Look = Pick<Row, "isMarked" | "level"> & { [tag: string]: boolean | number | undefined };
type Styles = Map<string, Look>;

interface Cell {
  lines: Row[];
  span: number;
  /** Merged with the cell above it. */
  continues?: boolean;
}

/** A row for each line of a paragraph and each row of a table, with only the text that shows. */
export function readDocx(file: OfficeFile, reading: Reading): Row[] {
  const rows = rowsOf(file.main, stylesOf(file.linked("styles")), reading);
  if (rows.length === 0) throw looksLike("a Word document (.docx) with no text in it");
  const lines = rows.filter(({ table }) => !table);
  if (rows.length - lines.length >= Math.max(lines.length, 2)) {
    for (const row of lines) row.cells = row.cells.join().split("\t");
    return rows;
  }
  // Where the list is in the paragraphs, they are read as a text is.
  const byLine: Row[] = [];
  for (const row of lines) byLine[row.line - 1] = row;
  const read = readDelimited(Array.from(byLine, (row) => row?.cells[0]).join("\n"), reading);
  for (const row of read) {
    const { cells, isApart, isMarked, level, bold } = byLine[row.line - 1] ?? row;
    Object.assign(row, { isApart, isMarked, level, bold: bold && row.cells.map(() => true) });
    if (level) row.cells = cells;
  }
  return [...read, ...rows.filter(({ table }) => table)].sort((a, b) => a.line - b.line);
}

/** Notes what one element of formatting says. A style's id is translated, and its name is not. */
function format(look: Look, tag: string, value: string | undefined, styles: Styles): void {
  if (SWITCH.test(tag)) look[tag] = isOn(value);
  else if (tag === "vertAlign") look.isRaised = value === "superscript";
  else if (tag === "numId") look.isMarked = value !== "0";
  else if (tag === "outlineLvl") look.level = value === "9" ? 0 : Math.min(Number(value) + 2, 10);
  else if (/^(?:basedOn|[pr]Style)$/.test(tag))
    Object.assign(look, { ...styles.get(`${value}`), ...look });
  else if (tag === "name") {
    const heading = /^(?:title|heading (\d))$/i.exec(`${value}`);
    if (heading) look.level = Number(heading[1] ?? 0) + 1;
    if (/^toc /i.test(`${value}`)) look.isContents = true;
  }
}

function stylesOf(xml: Buffer): Styles {
  const styles: Styles = new Map();
  let look: Look = {};
  walkMarkup(xml, {
    skips: UNSEEN,
    open(tag: string, { "w:styleId": id = "", "w:val": value }: Attributes): void {
      if (tag === "style") look = {};
      if (tag === "style") checkLimit("sheets, styles or links", styles.set(id, look).size);
      else format(look, tag, value, styles);
    },
  });
  return styles;
}

function rowsOf(xml: Buffer, styles: Styles, reading: Reading): Row[] {
  const grid = new Grid("rows or paragraphs");
  /** The table rows that are open, innermost last, each with the row above it. */
  const tables: { cells: Cell[]; above: string[]; isDeleted?: boolean }[] = [];
  /** For each content control that is open, whether it is a table of contents or a placeholder. */
  const controls: boolean[] = [];
  let [paragraph, run]: [Look, Look] = [{}, {}];
  let [line, isBold, isCut, runsOn] = [0, true, false, false];

  const add = (row: Row): void => {
    row.line = ++line;
    if (isCut) reading.warn(line, "Hidden or struck-out text was left out.");
    // A line that was struck out is no gap in the list.
    if (!isCut || row.cells.some(isFilled)) grid.add(row);
    isCut = false;
  };
  const has = (tag: string): boolean => (run[tag] ?? paragraph[tag]) === true;
  const write = (text: string): void => {
    if (controls.includes(true) || has("isContents")) return;
    if (has("vanish") || has("strike") || has("dstrike")) isCut ||= isFilled(text);
    else {
      grid.write(has("isRaised") ? text.replace(/\d/g, (it) => SUPERSCRIPTS.charAt(+it)) : text);
      isBold &&= has("b") || !hasLetter(text);
    }
  };
  const endParagraph = (): void => {
    const cell = tables.at(-1)?.cells.at(-1);
    const { level, isMarked } = paragraph;
    grid.count("lines", occurrences(grid.text, "\n") + 1);
    grid.count("cells", occurrences(grid.text, "\t"));
    const whole = withPlainSpaces(grid.take());
    for (const text of whole.includes("\n") ? whole.split("\n") : [whole]) {
      const row = { line, cells: [text], level, isMarked, bold: isBold ? [true] : undefined };
      if (!cell) add(row);
      else if (isFilled(text)) cell.lines.push(row);
    }
    isBold = true;
  };
  const endRow = (table: (typeof tables)[number]): void => {
    const cells = table.cells.splice(0);
    const width = cells.reduce((sum, { span }) => sum + span, 0);
    checkLimit("cells", width);
    for (const row of table.isDeleted ? [] : linesOfRow(cells, table.above, grid)) {
      add(row);
      table.above = row.cells;
    }
    table.isDeleted = false;
  };

  walkMarkup(xml, {
    skips: UNSEEN,
    open(tag: string, { "w:val": value }: Attributes, path: readonly string[]): void {
      const table = tables.at(-1);
      const cell = table?.cells.at(-1);
      const parent = path.at(-1);
      // A text box has paragraphs inside a paragraph.
      if (tag === "p" && grid.text !== "" && !runsOn) endParagraph();
      if (tag === "p") [paragraph, runsOn] = [{}, false];
      else if (tag === "r") run = {};
      else if (parent === "r" && CHARACTERS.has(tag)) write(CHARACTERS.get(tag) as string);
      // A paragraph whose mark was deleted or hidden goes on in the next.
      else if (parent === "rPr" && path.at(-2) === "pPr")
        runsOn ||= /^(?:del|moveFrom|vanish)$/.test(tag) && isOn(value);
      else if (parent === "rPr") format(run, tag, value, styles);
      else if (parent === "pPr" || parent === "numPr") format(paragraph, tag, value, styles);
      else if (tag === "sdt") controls.push(false);
      else if (tag === "showingPlcHdr" ? isOn(value) : value === "Table of Contents")
        controls.splice(-1, 1, true);
      else if (tag === "tbl") tables.push({ cells: [], above: [] });
      else if (table && tag === "del" && parent === "trPr") table.isDeleted = true;
      else if (cell && tag === "vMerge") cell.continues = value !== "restart";
      else if (cell && tag === "gridSpan") cell.span = spanOf(value);
      else if (tag === "tc" || tag === "gridBefore") {
        grid.count("lines");
        table?.cells.push({ lines: [], span: spanOf(value) });
      }
    },
    text(part: string, path: readonly string[]): void {
      if (path.at(-1) === "t") write(part);
    },
    close(tag: string): void {
      const table = tables.at(-1);
      if (tag === "p" && !runsOn) endParagraph();
      else if ((tag === "tc" || tag === "body") && grid.text !== "") endParagraph();
      else if (tag === "sdt") controls.pop();
      else if (tag === "tr" && table) endRow(table);
      else if (tag === "tbl" && tables.pop()) add({ line, cells: [] });
    },
  });
  return grid.rows;
}

function spanOf(value: string | undefined): number {
  return Math.min(Math.max(Math.floor(Number(value ?? 1)) || 1, 1), MAX_WIDTH);
}

/** A row whose first cell has several lines holds lists side by side. Elsewhere they are one clue. */
function* linesOfRow(cells: Cell[], above: string[], grid: Grid): Generator<Row> {
  const isSplit = (cells.find(({ lines }) => lines[0])?.lines.length ?? 0) > 1;
  for (let at = 0; at === 0 || (isSplit && cells.some(({ lines }) => lines[at])); at++) {
    const row: Row = { line: 0, cells: [] };
    let shown = 0;
    for (const { span, continues, lines: all } of cells) {
      const lines = isSplit ? all.slice(at, at + 1) : all;
      const [first, column] = [lines[0], row.cells.length];
      if (first?.bold) row.bold = Object.assign(row.bold ?? [], { [column]: true });
      if (first && shown === 0) [row.level, row.isMarked] = [first.level, first.isMarked];
      shown += lines.length;
      const text = continues ? (above[column] ?? "") : lines.map((it) => it.cells[0]).join("\n");
      if (continues) grid.count("characters of text", text.length);
      row.cells.push(text);
      for (let more = 1; more < span; more++) row.cells.push(first ? MERGED : "");
    }
    if (shown > 1) row.level = undefined;
    if (row.cells.length > 1) row.table = Math.min(row.cells.length, MAX_WIDTH);
    yield row;
  }
}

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

/** How a style, a paragraph or a run of text looks. */
interface Look {
  b?: boolean;
  vanish?: boolean;
  strike?: boolean;
  dstrike?: boolean;
  isRaised?: boolean;
  isContents?: boolean;
  isMarked?: boolean;
  level?: number;
}

interface Cell {
  lines: Row[];
  span: number;
  /** Merged with the cell above it. */
  continues?: boolean;
}

/** A row for each line of a paragraph and each row of a table, with only the text that shows. */
export function readDocx(file: OfficeFile, reading: Reading): Row[] {
  const rows = rowsOf(file.main, stylesOf(file.related("styles")), reading);
  if (rows.length === 0) throw looksLike("a Word document (.docx) with no text in it");
  const lines = new Map(rows.flatMap((row) => (row.table ? [] : [[row.line, row] as const])));
  if (rows.length - lines.size >= Math.max(lines.size, 2)) {
    for (const row of lines.values()) row.cells = row.cells.join().split("\t");
    return rows;
  }
  // Where the list is in the paragraphs, they are read as a text is.
  const text = Array.from({ length: rows.at(-1)?.line ?? 0 }, (_, at) => lines.get(at + 1)?.cells);
  const read = readDelimited(text.join("\n"), reading).map((row): Row => {
    const { bold, ...written } = lines.get(row.line) ?? row;
    return {
      ...row,
      ...written,
      cells: written.level ? written.cells : row.cells,
      bold: bold && row.cells.map(() => true),
    };
  });
  return [...read, ...rows.filter(({ table }) => table)].sort((a, b) => a.line - b.line);
}

/** Notes what one element of formatting says. A style's id is translated, and its name is not. */
function format(
  look: Look,
  tag: string,
  value: string | undefined,
  styles: Map<string, Look>,
): void {
  if (tag === "b" || tag === "vanish" || tag === "strike" || tag === "dstrike")
    look[tag] = isOn(value);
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

function stylesOf(xml: Buffer): Map<string, Look> {
  const styles = new Map<string, Look>();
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

function rowsOf(xml: Buffer, styles: Map<string, Look>, reading: Reading): Row[] {
  const grid = new Grid("rows or paragraphs");
  /** The table rows that are open, innermost last, each with the row above it. */
  const tables: { cells: Cell[]; above: string[]; isDeleted?: boolean }[] = [];
  /** For each content control that is open, whether it is a table of contents or a placeholder. */
  const controls: boolean[] = [];
  let [paragraph, run]: [Look, Look] = [{}, {}];
  let [line, isBold, isCut, runsOn] = [0, true, false, false];

  const add = (row: Omit<Row, "line">): void => {
    if (isCut) reading.warn(line + 1, "Hidden or struck-out text was left out.");
    // A line that was struck out is no gap in the list.
    if (!isCut || row.cells.some(isFilled)) grid.add({ ...row, line: line + 1 });
    [line, isCut] = [line + 1, false];
  };
  const write = (text: string): void => {
    const look = { ...paragraph, ...run };
    if (controls.includes(true) || look.isContents) return;
    if (look.vanish || look.strike || look.dstrike) isCut ||= isFilled(text);
    else {
      grid.write(
        look.isRaised ? text.replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(+digit)) : text,
      );
      isBold &&= look.b === true || !hasLetter(text);
    }
  };
  const endParagraph = (): void => {
    const cell = tables.at(-1)?.cells.at(-1);
    const { level, isMarked } = paragraph;
    grid.count("lines", occurrences(grid.text, "\n") + 1);
    grid.count("cells", occurrences(grid.text, "\t"));
    for (const text of withPlainSpaces(grid.take()).split("\n")) {
      const row = { line, cells: [text], level, isMarked, bold: isBold ? [true] : undefined };
      if (!cell) add(row);
      else if (isFilled(text)) cell.lines.push(row);
    }
    isBold = true;
  };
  const endRow = (table: (typeof tables)[number]): void => {
    const cells = table.cells.splice(0);
    checkLimit(
      "cells",
      cells.reduce((sum, { span }) => sum + span, 0),
    );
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
      else if (tag === "tbl" && tables.pop()) add({ cells: [] });
    },
  });
  return grid.rows;
}

function spanOf(value: string | undefined): number {
  return Math.min(Math.max(Number.parseInt(`${value}`, 10) || 1, 1), MAX_WIDTH);
}

/** A row whose first cell has several lines holds lists side by side. Elsewhere they are one clue. */
function* linesOfRow(
  cells: readonly Cell[],
  above: readonly string[],
  grid: Grid,
): Generator<Omit<Row, "line">> {
  const isSplit = (cells.find(({ lines }) => lines[0])?.lines.length ?? 0) > 1;
  for (let at = 0; at === 0 || (isSplit && cells.some(({ lines }) => lines[at])); at++) {
    const texts: string[] = [];
    const bold: boolean[] = [];
    const shown = cells.map(({ lines }) => (isSplit ? lines.slice(at, at + 1) : lines));
    cells.forEach(({ span, continues }, index) => {
      const lines = shown[index] as Row[];
      if (lines[0]?.bold) bold[texts.length] = true;
      if (continues) grid.count("characters of text", above[texts.length]?.length ?? 0);
      const own = lines.map((row) => row.cells[0]).join("\n");
      texts.push(continues ? (above[texts.length] ?? "") : own);
      for (let more = 1; more < span; more++) texts.push(lines[0] ? MERGED : "");
    });
    const [only, another] = shown.flat();
    const table = texts.length > 1 ? Math.min(texts.length, MAX_WIDTH) : undefined;
    yield {
      cells: texts,
      table,
      bold: bold.length > 0 ? bold : undefined,
      level: another ? undefined : only?.level,
      isMarked: only?.isMarked,
    };
  }
}

import { withPlainSpaces } from "../clean";
import { looksLike } from "../file-kind";
import type { Reading } from "../reading";
import { checkTableSize, isFilled, occurrences, type Row } from "../rows";
import { readDelimited } from "./delimited";
import { walkMarkup } from "./markup";
import type { OfficeFile } from "./office";

/** Elements that stand for a character. */
const CHARACTERS = new Map([
  ["tab", "\t"],
  ["br", "\n"],
  ["cr", "\n"],
  ["noBreakHyphen", "-"],
]);
/** A second copy of a text box, a phonetic guide, and what tracked changes have replaced. */
const UNSEEN = new Set(["Fallback", "rt", "moveFrom", "pPrChange", "tabs"]);
const BULLET = "• ";

/**
 * The rows of a Word document: one for each line of a paragraph and each row of a table.
 * Headings and list items get the marks that they would have in a text, so the same passes serve.
 */
export function readDocx(file: OfficeFile, reading: Reading): Row[] {
  const lines = linesOf(file.main, styleMarks(file.related("styles")));
  if (!lines.some((cells) => cells.some(isFilled))) {
    throw looksLike("a Word document (.docx) with no text in it");
  }
  if (lines.every((cells) => cells.length < 2)) return readDelimited(lines.join("\n"), reading);
  return lines
    .map((cells, at) => ({
      line: at + 1,
      cells: cells.length > 1 ? cells : cells.join().split("\t"),
    }))
    .filter(({ cells }) => cells.some(isFilled));
}

/** What to put before a paragraph, by its style's id. Ids are translated, and names are not. */
function styleMarks(xml: string): Map<string, string> {
  const marks = new Map<string, string>();
  let id = "";
  walkMarkup(xml, "xml", {
    open(
      tag: string,
      { "w:styleId": styleId = "", "w:val": name = "" }: Record<string, string>,
    ): void {
      if (tag === "style") id = styleId;
      else if (tag === "numPr" && !marks.has(id)) marks.set(id, BULLET);
      else if (tag === "name") {
        const level = /^(?:title|heading (\d))$/i.exec(name);
        if (level) marks.set(id, `${"#".repeat(Number(level[1] ?? 0) + 1)} `);
      }
    },
  });
  return marks;
}

function linesOf(xml: string, marks: ReadonlyMap<string, string>): string[][] {
  const lines: string[][] = [];
  /** The table rows that are open, innermost last. Each cell is a list of lines. */
  const open: string[][][] = [];
  let [mark, text, inText, unseen, cellCount] = ["", "", false, 0, 0];
  const addLine = (cells: string[]): void => {
    cellCount += cells.length;
    checkTableSize(lines.push(cells), cellCount);
  };
  const endParagraph = (): void => {
    const cell = open.at(-1)?.at(-1);
    cellCount += occurrences(text, "\t");
    for (const line of text.split("\n")) {
      if (!cell) addLine([isFilled(line) ? mark + line : ""]);
      else if (isFilled(line)) checkTableSize(cell.push(line), cellCount);
    }
    [mark, text] = ["", ""];
  };
  walkMarkup(xml, "xml", {
    open(tag: string, { "w:val": value = "" }: Record<string, string>): void {
      if (UNSEEN.has(tag)) unseen++;
      inText = tag === "t" && unseen === 0;
      if (unseen > 0) return;
      // A text box has paragraphs inside a paragraph.
      if (tag === "p" && text !== "") endParagraph();
      else if (tag === "pStyle") mark = marks.get(value) ?? "";
      else if (tag === "numId" && value !== "0") mark ||= BULLET;
      else if (tag === "tr") open.push([]);
      else if (tag === "tc") checkTableSize(0, open.at(-1)?.push([]) ?? 0);
      else text += CHARACTERS.get(tag) ?? "";
    },
    text(part: string): void {
      if (inText) text += withPlainSpaces(part);
    },
    close(tag: string): void {
      inText = false;
      if (UNSEEN.has(tag)) unseen--;
      else if (unseen > 0) return;
      else if (tag === "p") endParagraph();
      else if (tag === "tr") addTableRow(open.pop() ?? [], addLine);
      else if (tag === "tbl") addLine([]);
    },
  });
  return lines;
}

/** A row whose first cell has several lines holds lists side by side. Elsewhere they are one clue. */
function addTableRow(cells: readonly string[][], addLine: (cells: string[]) => void): void {
  if ((cells.find((cell) => cell.length > 0)?.length ?? 0) < 2) {
    addLine(cells.map((cell) => cell.join("\n")));
    return;
  }
  for (let at = 0; cells.some((cell) => at < cell.length); at++) {
    addLine(cells.map((cell) => cell[at] ?? ""));
  }
}

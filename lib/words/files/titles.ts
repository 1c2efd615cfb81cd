import { labelOf } from "./labels";
import type { ListBuilder } from "./list-builder";
import { filledCells, hasLetter, isFilled, type Row, share, wordsIn } from "./rows";

const COMMENT = /^(?:#+\s|\/\/)/;
const UNDERLINE = /^(?:-{3,}|={3,})$/;
const LONE_WORD = /^[^\s#]+:\s*$/;
const SECTION = /^(?:week|unit|lesson|chapter|list|grade|year|page|semana|semaine|woche) ?\d/i;
const TITLE_WORD = /\b(?:words|list|wordlist|vocabulary|vocab|spellings?|glossary|terms)\b/gi;
/** How many rows at either end of a list can be a title or a footer. */
const EDGE_ROWS = 3;

/** Takes out comments, headings, titles and footers, and reports each. */
export function withoutTitles(rows: readonly Row[], list: ListBuilder): Row[] {
  const hasClues = share(rows, isAlone) < 0.5;
  const keep = (row: Row, kind: string | undefined): boolean => {
    if (kind) list.warn(row.line, `Left out: it looks like ${kind}.`);
    return !kind;
  };
  // Among "word: clue" lines, "dog:" is a word without one.
  const usesColons = share(rows, ({ cells }) => cells[0]?.includes(": ") === true) >= 0.5;
  const body = rows.filter((row, index) => {
    if (index === 0 && UNDERLINE.test(rows[1]?.cells[0] ?? "")) return keep(row, "a title");
    if (index === rows.length - 1 && isTotal(row)) return keep(row, "a total");
    if (usesColons && index > 0 && LONE_WORD.test(row.cells.join())) return true;
    return keep(row, headingKind(row));
  });
  const [start, end] = edgesOf(body);
  return body.filter((row, index) => {
    if (index >= start && index < end) return true;
    const text = filledCells(row).join(" ");
    if (isAlone(row) && wordsIn(text) > 1) {
      const isTitle = hasClues || /\d/.test(text) || text.search(TITLE_WORD) >= 0;
      if (isTitle) return keep(row, index < start ? "a title" : "a footer");
    }
    if (isAlone(row) && (wordsIn(text) > 1 || /^\p{Lu}/u.test(text))) {
      list.warn(row.line, "Kept as a word, but it stands apart like a title or a footer.");
    }
    return true;
  });
}

function isAlone({ cells }: Row): boolean {
  return cells.length === 1 || cells.findIndex(isFilled) === cells.findLastIndex(isFilled);
}

function isTotal(row: Row): boolean {
  const [label = "", ...sums] = filledCells(row);
  return /^\s*(?:Total|TOTAL):?\s*$/.test(label) && sums.length > 0 && !sums.some(hasLetter);
}

function headingKind(row: Row): string | undefined {
  const text = (row.cells.find(isFilled) ?? "").trim();
  if (text.startsWith("```")) return "a Markdown fence";
  if (COMMENT.test(text) && hasLetter(text)) return "a comment";
  if (!isAlone(row)) return undefined;
  if (text.startsWith("#") && !/^#\d/.test(text)) return "a comment";

  if (!/[\s:]/.test(text)) return undefined;
  if (text.endsWith(":") || SECTION.test(text)) return "a heading";
  const [name = ""] = text.split(/:|\s[-–—]\s/, 1);
  return (name.match(TITLE_WORD) ?? []).length > 1 ? "a heading" : undefined;
}

/** The range of rows left when those that a blank line sets apart, at either end, are taken off. */
function edgesOf(rows: readonly Row[]): [start: number, end: number] {
  const gaps: number[] = [];
  rows.forEach(({ line }, index) => {
    const before = rows[index - 1];
    if (before && line > before.line + 1 && !before.cells.some((cell) => cell.includes("\n"))) {
      gaps.push(index);
    }
  });
  // In a double-spaced list a gap means nothing.
  if (gaps.length > 1 && gaps.length >= rows.length / 2) return [0, rows.length];
  const reach = Math.min(EDGE_ROWS, (rows.length - 1) / 2);
  const start = gaps.findLast((gap) => gap <= reach) ?? 0;
  return [start, gaps.find((gap) => gap >= rows.length - reach) ?? rows.length];
}

/** Warns of a first row that was kept as a word although it may be a header or a title. */
export function doubtFirstRow(rows: readonly Row[], column: number, list: ListBuilder): void {
  const [first, ...rest] = rows.slice(0, 100);
  if (!first || rest.length === 0) return;
  const capitalised = (row: Row): boolean =>
    filledCells(row).every((cell) => /^\s*\p{Lu}/u.test(cell));
  const text = first.cells[column] ?? "";
  const isNamed = labelOf(text) === "word" || text.search(TITLE_WORD) >= 0;
  if (isNamed || (rest.length > 1 && capitalised(first) && !rest.some(capitalised))) {
    list.warn(first.line, "Kept as a word. If it is a header, give its name as `column`.");
  }
}

import { mentions, SECTION, TOPIC } from "./labels";
import { CLUE_MARK, MARKER, markerOf } from "./lines";
import type { ListBuilder } from "./list-builder";
import { filledCells, hasLetter, isCapitalised, isFilled, type Row, share, wordsIn } from "./rows";

const COMMENT = /^(?:#+\s|\/\/)/;
const UNDERLINE = /^(?:-{3,}|={3,})$/;
const LONE_WORD = /^[^\s#]+:\s*$/;
const TITLE_WORD =
  /\b(?:words|word(?= list)|list|wordlist|vocabulary|vocab|spellings?|glossary|terms)\b/gi;
/** How many rows at either end of a list can be a title or a footer. */
const EDGE_ROWS = 3;

/** Takes out comments, headings, titles and footers, and reports each. */
export function withoutTitles(rows: readonly Row[], list: ListBuilder): Row[] {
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
    return keep(row, headingKind(row, index === 0));
  });
  return withoutEdges(withoutAsides(body, list), list);
}

/** Takes out the headings and sentences that stand, unmarked, in a bulleted or numbered list. */
function withoutAsides(rows: Row[], list: ListBuilder): Row[] {
  const isItem = (row: Row): boolean => MARKER.test(`${firstText(row)} `);
  if (share(rows, isItem) < 0.5) return rows;
  const lastItem = rows.findLastIndex(isItem);
  return rows.filter((row, index) => {
    if (isItem(row) || hasClue(row)) return true;
    const text = firstText(row);
    const isAside = index < lastItem ? wordsIn(text) > 1 || isCapitalised(text) : wordsIn(text) > 2;
    if (isAside) list.warn(row.line, "Left out: it has no bullet or number, unlike the list.");
    return !isAside;
  });
}

/** Takes out the titles and footers that only a blank line gives away. */
function withoutEdges(body: Row[], list: ListBuilder): Row[] {
  const [start, end] = edgesOf(body);
  const edge = [...body.slice(0, start), ...body.slice(end)];
  if (edge.length === 0) return body;
  const middle = body.slice(start, end);
  const marker = markerOf(middle.map(firstText));
  const hasClues = share(middle, hasClue) > 0.9;
  const outside = new Set(
    edge.filter((row) => {
      const text = firstText(row);
      if (hasClue(row) || marker.test(text)) return false;
      const isPhrase = wordsIn(text) > 1;
      const isTitle = hasClues
        ? isPhrase || isCapitalised(text)
        : (isPhrase && /\d/.test(text)) ||
          ((isPhrase || isCapitalised(text)) && text.search(TITLE_WORD) >= 0);
      if (isTitle) list.warn(row.line, "Left out: it looks like a title or a footer.");
      else if (isPhrase) list.warn(row.line, "Kept as a word, but it stands apart like a title.");
      return isTitle;
    }),
  );
  return body.filter((row) => !outside.has(row));
}

function firstText({ cells }: Row): string {
  return (cells.find(isFilled) ?? "").trim();
}

function hasClue(row: Row): boolean {
  return !isAlone(row) || CLUE_MARK.test(firstText(row));
}

function isAlone({ cells }: Row): boolean {
  return cells.length === 1 || cells.findIndex(isFilled) === cells.findLastIndex(isFilled);
}

function isTotal(row: Row): boolean {
  const [label = "", ...sums] = filledCells(row);
  return /^\s*(?:Total|TOTAL):?\s*$/.test(label) && sums.length > 0 && !sums.some(hasLetter);
}

function headingKind(row: Row, isFirst: boolean): string | undefined {
  const text = firstText(row);
  if (text.startsWith("```")) return "a Markdown fence";
  if (COMMENT.test(text) && hasLetter(text)) return "a comment";
  if (!isAlone(row)) return undefined;
  if (text.startsWith("#") && !/^#\d/.test(text)) return "a comment";

  if (!/[\s:]/.test(text)) return undefined;
  if (text.endsWith(":") || text.search(SECTION) === 0) return "a heading";
  const [name = ""] = text.split(CLUE_MARK, 1);
  if (isFirst && SECTION.test(name)) return "a title";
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
  const capitalised = (row: Row): boolean => filledCells(row).every(isCapitalised);
  const text = first.cells[column] ?? "";
  const isTopic = isCapitalised(text) && TOPIC.test(text.trim());
  const isNamed = isTopic || mentions(text, "word") || text.search(TITLE_WORD) >= 0;
  const isLonger = wordsIn(text) > 2 && rest.every(({ cells }) => wordsIn(cells[column] ?? "") < 2);
  if (isNamed || isLonger || (rest.length > 1 && capitalised(first) && !rest.some(capitalised))) {
    list.warn(first.line, "Kept as a word. If it is a header, give its name as `column`.");
  }
}

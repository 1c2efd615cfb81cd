import type { ListBuilder } from "./list-builder";
import { MOST, type Row, share, wordsIn } from "./rows";

/** What stands between a word and its clue on a typed line. A hyphen inside a word does not. */
export const CLUE_MARK = /\s(?:--?|[–—=→]|[-=]>)\s|(?<=\S)—(?=\S)|:\s/;
/** Marks that may also be part of a word, and so count only if most lines have one. */
const LOOSE_CLUE_MARK = new RegExp(`${CLUE_MARK.source}|[:：=–]|-\\s|\\s-|\\s{3}`);

const BULLET = "[•◦▪▫■□●○‣⁃·∙➢➤►▶→✓✔☐☑☒\\uE000-\\uF8FF]";
const CHECKBOX = "\\[[ xX]?\\]\\s+";
export const MARKER = new RegExp(
  `^(?:${BULLET}\\s*|[-*+–—>]\\s+(?:${CHECKBOX})?|${CHECKBOX}|` +
    "\\(?\\d{1,7}(?:\\.-|[.)、])(?:\\s+|(?=\\p{L})))",
  "u",
);
/** Markers that may also begin a word, as in "e. coli", "3 wishes" and "-ing". */
const LOOSE_MARKER = new RegExp(
  `${MARKER.source}|^(?:\\(?(?:[a-zA-Z]|[ivxIVX]{2,5})[.)]\\s+|#?\\d{1,7}(?:\\s?[-–:])?\\s+|` +
    "[-*](?=\\p{L}[^*]*$)|o\\s{2,})",
  "u",
);
const BRACKETED = / \(([^()]*)\)$/;

function textOf({ cells }: Row): string {
  return (cells[0] as string).trim();
}

/** The pattern of the bullets or numbers in front of these texts. */
export function markerOf(texts: readonly string[]): RegExp {
  const marked = share(texts, (text) => LOOSE_MARKER.test(text));
  return texts.length > 1 && marked >= MOST ? LOOSE_MARKER : MARKER;
}

/** Turns typed lines, as rows of one cell, into words and clues without bullets or numbers. */
export function splitLines(rows: readonly Row[], list: ListBuilder): Row[] {
  const texts = rows.map(textOf);
  if (texts.every((text) => /^[A-Za-z]*$/.test(text))) return [...rows];
  const marker = markerOf(texts);
  const firstMarked = texts.findIndex((text) => marker.test(text));
  const isMarkedList = share(texts.slice(firstMarked), (text) => marker.test(text)) >= MOST;
  const hasTitle = isMarkedList && firstMarked > 0 && texts.length >= 2 * firstMarked + 1;
  const start = hasTitle ? firstMarked : 0;
  for (const { line } of rows.slice(0, start)) list.warn(line, "Left out: a title above the list.");

  const items = withoutBrackets(texts.slice(start).map((text) => text.replace(marker, "")));
  const loose =
    items.length > 1 && share(items, (item) => item.search(LOOSE_CLUE_MARK) > 0) >= MOST;
  const mark = loose ? LOOSE_CLUE_MARK : CLUE_MARK;
  const isRare = share(items, (item) => mark.test(item)) < 0.5;
  return items.map((item, index) => {
    const { line } = rows[start + index] as Row;
    const found = CLUE_MARK.exec(item) ?? mark.exec(item);
    if (!found || /^"[^"]*"$/.test(item)) return { line, cells: [item] };
    list.detected.separator ??= found[0].trim() || " ";
    if (isRare) list.warn(line, "Read as a word and its clue, unlike most lines.");
    return { line, cells: [item.slice(0, found.index), item.slice(found.index + found[0].length)] };
  });
}

/** Joins each word to the line under it, if short and long lines take strict turns. */
export function withCluesBeside(rows: Row[], list: ListBuilder): Row[] {
  if (rows.length < 6 || rows.length % 2 > 0) return rows;
  const takesTurn = (row: Row, index: number): boolean =>
    row.cells.length === 1 && wordsIn(textOf(row)) > 2 === (index % 2 === 1);
  const isMarked = (row: Row, index: number): boolean =>
    MARKER.test(textOf(row)) || (index % 2 === 0 && CLUE_MARK.test(textOf(row)));
  if (!rows.every(takesTurn) || rows.some(isMarked)) return rows;
  list.warn((rows[1] as Row).line, "Every second line was read as the clue of the line above.");
  return rows.flatMap((row, index) =>
    index % 2 > 0 ? [] : { line: row.line, cells: [textOf(row), textOf(rows[index + 1] as Row)] },
  );
}

/** Rewrites "word (clue)" with a dash, if that is how most lines go. */
function withoutBrackets(items: string[]): string[] {
  const isBracketed = (item: string): boolean => BRACKETED.test(item) && !CLUE_MARK.test(item);
  if (share(items, isBracketed) < MOST) return items;
  return items.map((item) => item.replace(BRACKETED, " - $1"));
}

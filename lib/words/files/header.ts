// Which row, if any, names a table's columns.
import { columnNamed, countedIn, isName, labelOf, mentions, namesWordAndClue } from "./labels";
import { ARTICLE, hasLetter, isCapitalised, isFilled, wordsIn } from "./marks";
import type { Reading } from "./reading";
import { filledCells, isBold, MERGED, type Row, share, TOP_ROWS } from "./rows";

const ONE_WORD = new RegExp(`^(?:${ARTICLE} |l['’])?\\p{L}+$`, "iu");

export function findHeader(rows: readonly Row[], reading: Reading): Row | undefined {
  const { column, clueColumn } = reading.choices;
  const top = rows.slice(0, TOP_ROWS);
  const isNamed = ({ cells }: Row, name: unknown): boolean =>
    typeof name === "string" && name !== "none" && columnNamed(cells, name) >= 0;
  const named = top.find((row) => isNamed(row, column) || isNamed(row, clueColumn));
  const wide = top.filter((row, at) => filledCells(row)[1] && !labelsLists(row, at, top));
  const [first] = wide;
  if (named || !first) return named;

  const below = rows.slice(rows.indexOf(first) + 1, 10 * TOP_ROWS);
  const plain = wide.find(({ cells }) => namesWordAndClue(cells));
  // Under a row like any other, and not a title, "term,meaning" is an entry.
  const isTitle = /^\P{L}*\p{Lu}|\S \S|:/u.test(filledCells(first)[0] as string);
  if (plain && below[0] && (plain === first || isTitle || plain.isApart)) return plain;
  const verdict = judge(first, below);
  // A column given by number says that a doubtful row is not a header.
  if (verdict !== "unsure" || column !== undefined) return verdict === "header" ? first : undefined;
  const question = `Line ${first.line} could be a header or a word with its clue.`;
  reading.ask("column", question, "It was taken for a header.");
  reading.leaveOut(first, "it may be a header");
  return first;
}

/** Whether each cell heads a list of its own, as "Week 1" and "Week 2" or two merged cells do. */
export function labelsLists(row: Row, at: number, rows: readonly Row[]): boolean {
  const [filled, bold] = [filledCells(row), isBold(row)];
  const [stem, ...stems] = filled.map(countedIn);
  const isSeries = stem && !isName("column", stem) && stems.every((other) => other === stem);
  const isOver = (cell: string, at: number): boolean =>
    !isFilled(cell) || [MERGED, bold && ""].includes(row.cells[at + 1] ?? "");
  const below = filledCells(rows[at + 1] ?? row);
  const isOverWords = bold && filled[2] && below[1] && below.every((cell) => ONE_WORD.test(cell));
  const spans = row.cells.every(isOver) || isOverWords;
  const areNames = !filled.some(labelOf) || filled.every((cell) => labelOf(cell) === "group");
  const isFirst = !rows.slice(0, at).some((other) => filledCells(other)[1]);
  return stems.length > 0 && Boolean(isSeries || (spans && areNames && isFirst));
}

function judge(row: Row, below: readonly Row[]): "header" | "data" | "unsure" {
  const filled = filledCells(row);
  const labels = filled.map(labelOf);
  const known = share(labels, Boolean);
  const capitals = filled.every(isCapitalised);
  if (!below[0]) return known === 1 || (known > 0.5 && capitals) ? "header" : "data";
  const isTerse = filled.every((cell) => wordsIn(cell) < 3);
  const isRuled = filledCells(below[0]).every((cell) => /^\s*:?-+:?\s*$/.test(cell));
  // "Points" over numbers, or "Look, Cover, Write" over a sheet to be filled in.
  const isOverNoText = (cell: string, at: number): boolean =>
    at < filled.length && hasLetter(cell) && !below.some(({ cells }) => hasLetter(cells[at] ?? ""));
  const isUnlike = (capitals || known > 0) && isTerse && below[1] && row.cells.some(isOverNoText);
  const isUnnamed = filled.every((cell) => isName("column", cell));
  if (isRuled || isUnnamed || isUnlike || (isBold(row) && share(below, isBold) < 0.5))
    return "header";

  const standsOut = capitals && share(below, (it) => filledCells(it).every(isCapitalised)) < 0.5;
  const [first = "", second = ""] = filled;
  const describes = capitals && mentions("word", first) && mentions("clue", second);
  const names = describes || (isTerse && (labels.includes("word") || labels.indexOf("clue") > 0));
  // "palabra,word" and "week,semana" are what a vocabulary list holds.
  const translates = !filled[2] && labels[0] === labels[1] && labels[0] !== "language";
  if (known >= (filled[2] && capitals ? 0.5 : 0.6) && (standsOut || !translates)) return "header";
  if (names) return standsOut || filled[2] ? "header" : "unsure";
  return known > 0 && isTerse && standsOut ? "unsure" : "data";
}

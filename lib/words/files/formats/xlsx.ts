// Ready-made readers fill a sheet out to a rectangle, which two far-apart cells make enormous.
import { invalid } from "../../../core/problem";
import { once } from "../../once";
import { withPlainSpaces } from "../clean";
import { MAX_NAME_LENGTH, truthName } from "../labels";
import { checkLimit } from "../limits";
import { isFilled } from "../marks";
import type { Reading } from "../reading";
import { Grid, MAX_COLUMNS, MERGED, type Row } from "../rows";
import { looksLike } from "../unreadable";
import { type Attributes, isOn, type MarkupVisitor, walkMarkup } from "./markup";
import { type OfficeFile, tagsIn } from "./office";

/** A sheet with no more cells than this is taken for a cover, if a fuller one follows. */
const MAX_COVER_CELLS = 4;
const MAX_NAMED_SHEETS = 20;
const VALUE = /<(?:\w+:)?(?:v|is)>/;
/** These built-in formats follow the reader's own computer, which the file does not name. */
const DATES: Record<string, string> = { 14: "yyyy-mm-dd", 22: "yyyy-mm-dd h:mm" };
/** The longest that Excel allows. */
const MAX_FORMAT_LENGTH = 255;
const DAYS_TO_1904 = 1462;

type Font = Partial<Record<"b" | "strike", boolean>>;
type Style = Font & { show(value: number | string): string };
/** A cell's text, and from where on it has fonts of its own rather than the cell's. */
type Text = [text: string, ownFrom: number];

interface Workbook {
  grid: Grid;
  strings: Text[];
  styles: Style[];
  language: string;
}

/** The rows of the chosen sheet, or else of the first visible one that holds a list. */
export function readXlsx(file: OfficeFile, reading: Reading): Row[] {
  const { report, language, choices } = reading;
  const sheets = visibleSheets(file);
  const names = [...sheets.values()];
  const parts = [...sheets.keys()].map((path) => once(() => file.part(path)));
  const sizeOf = (xml: () => Buffer): number =>
    xml()
      .toString("latin1", 0, 2 ** 20)
      .split(VALUE, MAX_COVER_CELLS + 2).length - 1;
  const sizes = choices.sheet === undefined ? parts.map(sizeOf) : [];
  const least = sizes.some((size) => size > MAX_COVER_CELLS) ? MAX_COVER_CELLS : 0;
  const first = Math.max(
    0,
    sizes.findIndex((size) => size > least),
  );
  const at = choices.sheet === undefined ? first : chosenSheet(names, choices.sheet);
  const xml = parts[at]?.() ?? Buffer.alloc(0);
  if (names[1] !== undefined) Object.assign(report, { sheets: names, sheet: names[at] });
  if (sizes.filter(Boolean)[1]) reading.warn(1, `Only sheet ${at + 1}, "${names[at]}", was read.`);

  const strings: Text[] = [];
  eachValue(file.related("sharedStrings"), "si", new Grid(), (text) => strings.push(text));
  const grid = new Grid("rows or paragraphs");
  const [hidden] = readSheet(xml, { grid, strings, styles: stylesOf(file), language });
  if (!grid.rows[0] && !choices.sheet) throw looksLike("an empty workbook");
  if (hidden) reading.warn(hidden, "Hidden or struck-out cells were left out, from here on.");
  return grid.rows;
}

/** Each one's name, by its path. */
function visibleSheets(file: OfficeFile): Map<string, string> {
  const names = new Map<string, string>();
  for (const { name = "", state = "visible", ...rest } of tagsIn(file.main, "sheet")) {
    const path = file.pathOf(Object.entries(rest).find(([key]) => key.endsWith(":id"))?.[1]);
    if (state === "visible" && path) names.set(path, name.slice(0, MAX_NAME_LENGTH));
  }
  return names;
}

function chosenSheet(names: readonly string[], choice: string): number {
  const fold = (name: string): string => name.trim().toLowerCase();
  const named = names.map(fold).indexOf(fold(choice));
  const at = named < 0 ? Number(choice) - 1 : named;
  if (names[at] !== undefined) return at;
  const some = names.slice(0, MAX_NAMED_SHEETS).join(", ");
  throw invalid("sheet", `sheet must be a number from 1, or one of: ${some}.`);
}

/** By style number. */
function stylesOf(file: OfficeFile): Style[] {
  // It is slow to load, and most requests and commands read no workbook.
  const { format, getFormatFromId, isDateFormat }: typeof import("numfmt") = require("numfmt");
  const isFrom1904 = /date1904="(?:1|true)"/.test(file.main.toString("latin1", 0, 100_000));
  const codes = new Map<string, string>();
  const fonts: Font[] = [];
  const styles: Style[] = [];
  const styleOf = ({ numFmtId: id = "0", fontId = "0" }: Attributes): Style => {
    const code = codes.get(id) ?? DATES[id] ?? getFormatFromId(Number(id));
    const shift = (value: number): number =>
      isFrom1904 && isDateFormat(code) ? value + DAYS_TO_1904 : value;
    const show: Style["show"] = (value) => {
      if (typeof value === "number")
        return format(code, shift(value), { throws: false, invalid: `${value}` });
      // Of the formats for text, only the one that hides it matters to a list.
      return code === ";;;" ? "" : value;
    };
    return { ...fonts[Number(fontId)], show };
  };
  walkMarkup(file.related("styles"), {
    skips: /^(?:dxfs|cellStyleXfs)$/,
    open(tag: string, attributes: Attributes): void {
      const { numFmtId = "", formatCode = "", val } = attributes;
      const font = fonts.at(-1);
      if (tag === "numFmt") codes.set(numFmtId, formatCode.slice(0, MAX_FORMAT_LENGTH));
      else if (tag === "font") fonts.push({});
      else if (font && (tag === "b" || tag === "strike")) font[tag] = isOn(val);
      else if (tag === "xf") styles.push(styleOf(attributes));
      checkLimit("sheets, styles or links", Math.max(codes.size, fonts.length, styles.length));
    },
  });
  return styles[0] ? styles : [styleOf({})];
}

/** Calls `take` with the text that shows in each element named `wanted`, and `open` for others. */
function eachValue(
  xml: Buffer,
  wanted: string,
  grid: Grid,
  take: (text: Text, attributes: Attributes) => void,
  open?: MarkupVisitor["open"],
): void {
  let [current, isStruck, ownFrom]: [Attributes, boolean, number] = [{}, false, Infinity];
  walkMarkup(xml, {
    skips: /^rPh$/,
    open(tag: string, attributes: Attributes, path: readonly string[]): void {
      if (tag === wanted) [current, ownFrom] = [attributes, Infinity];
      else if (tag === "rPr") ownFrom = Math.min(ownFrom, grid.text.length);
      else if (tag === "strike") isStruck = isOn(attributes.val);
      else open?.(tag, attributes, path);
    },
    text(part: string, path: readonly string[]): void {
      if (!isStruck && (path.at(-1) === "t" || path.at(-1) === "v")) grid.write(part);
    },
    close(tag: string): void {
      if (tag === "r" || tag === wanted) isStruck = false;
      if (tag === wanted) take([grid.take(), ownFrom], current);
    },
  });
}

/** Adds a sheet's rows to the grid, and gives the line of each cell that does not show. */
function readSheet(xml: Buffer, { grid, strings, styles, language }: Workbook): number[] {
  const unseen: number[] = [];
  const hiddenColumns = new Uint8Array(2 ** 14 + 1);
  let row: Row = { line: 0, cells: [] };
  let [column, isHidden] = [-1, false];
  const endRow = (): void => {
    if (!isHidden) grid.add({ ...row, cells: row.cells.slice() });
    row = { line: row.line, cells: [] };
  };
  const addCell = (written: Text, { r: address, t: type = "n", s }: Attributes): void => {
    column = address ? placeOf(address).column : column + 1;
    const { show, b, strike } = styles[Number(s)] ?? (styles[0] as Style);
    let [text, ownFrom] = (type === "s" && strings[Number.parseInt(written[0], 10)]) || written;
    if (text && type === "b") text = truthName(text === "1", language);
    else text = text && show(type === "n" && Number.isFinite(+text) ? +text : unescapeText(text));
    // One long shared string can fill every cell, so what a cell shows is what counts.
    if (type === "s" || type === "n")
      grid.count("characters of text", text.length - written[0].length);
    const shown = isHidden || hiddenColumns[column + 1] ? "" : text.slice(strike ? ownFrom : 0);
    if (shown !== text) unseen.push(row.line);
    if (!isFilled(shown)) return;
    while (row.cells.length < column) row.cells.push("");
    row.cells[column] = withPlainSpaces(shown);
    if (b && column < MAX_COLUMNS) row.bold = Object.assign(row.bold ?? [], { [column]: true });
  };
  const open = (
    tag: string,
    { r = "", hidden = "0", ht, width, min, max, ref }: Attributes,
  ): void => {
    const isUnseen = isOn(hidden) || Number(ht ?? width) === 0;
    if (tag === "col" && isUnseen) hiddenColumns.fill(1, Number(min), Number(max) + 1);
    if (tag === "row" || tag === "mergeCells") endRow();
    if (tag === "mergeCell") merge(grid, `${ref}`);
    if (tag !== "row") return;
    const line = /^[1-9]\d{0,6}$/.test(r) ? Number(r) : row.line + 1;
    if (line > row.line + 1) grid.add({ line, cells: [] });
    [row.line, column, isHidden] = [line, -1, isUnseen];
  };
  eachValue(xml, "c", grid, addCell, open);
  endRow();
  return unseen;
}

/** A merged cell stands on each of its rows that has anything else. */
function merge(grid: Grid, range: string): void {
  const { rows } = grid;
  const [first = placeOf(""), last = first] = range.split(":").map(placeOf);
  let at = 0;
  for (let step = 2 ** 17; step >= 1; step /= 2)
    if ((rows[at + step]?.line ?? Infinity) <= first.line) at += step;
  const text = rows[at]?.line === first.line ? rows[at]?.cells[first.column] : undefined;
  for (let row = rows[at]; text && row && row.line <= last.line; row = rows[++at]) {
    const end = Math.max(first.column, Math.min(last.column, MAX_COLUMNS)) + 1;
    grid.count("cells", end);
    if (row.line > first.line) grid.write(text);
    while (row.cells.length < end) row.cells.push("");
    row.cells.fill(MERGED, first.column, end)[first.column] = grid.take() || text;
  }
}

function placeOf(address: string): { column: number; line: number } {
  const [, letters = "A", digits] = /^([A-Z]{1,3})(\d*)/.exec(address) ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return { column, line: Number(digits) };
}

/** Excel writes a carriage return as "_x000D_". */
function unescapeText(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/gi, (_, hex) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}

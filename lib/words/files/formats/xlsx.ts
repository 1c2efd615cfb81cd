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

/** It is slow to load, and most lists hold no number. */
const numfmt = once((): typeof import("numfmt") => require("numfmt"));

type Font = Partial<Record<"b" | "strike", boolean>>;
type Style = Font & { show(value: number | string): string };
/** A cell's text, and from where on it has fonts of its own rather than the cell's. */
type Text = [text: string, ownFrom: number];

/** The rows of the chosen sheet, or else of the first visible one that holds a list. */
export function readXlsx(file: OfficeFile, reading: Reading): Row[] {
  const { report, choices } = reading;
  const sheets = tagsIn(file.main, "sheet").filter(({ state = "visible" }) => state === "visible");
  const names = sheets.map(({ name = "" }) => name.slice(0, MAX_NAME_LENGTH));
  const parts = sheets.map((sheet) => {
    const [, id = ""] = Object.entries(sheet).find(([key]) => key.endsWith(":id")) ?? [];
    return once(() => file.linked(id));
  });
  const sizes = (choices.sheet ? [] : parts).map(
    (xml) =>
      xml()
        .toString("latin1", 0, 2 ** 20)
        .split(VALUE, MAX_COVER_CELLS + 2).length - 1,
  );
  const least = sizes.some((size) => size > MAX_COVER_CELLS) ? MAX_COVER_CELLS : 0;
  const first = sizes.findIndex((size) => size > least);
  const at = choices.sheet ? chosenSheet(names, choices.sheet) : Math.max(first, 0);
  if (names[1] !== undefined) Object.assign(report, { sheets: names, sheet: names[at] });
  if (sizes.filter(Boolean)[1]) reading.warn(1, `Only sheet ${at + 1}, "${names[at]}", was read.`);
  const rows = readSheet(parts[at]?.() ?? Buffer.alloc(0), file, reading);
  if (!rows[0] && !choices.sheet) throw looksLike("an empty workbook");
  return rows;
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
  const isFrom1904 = /date1904="(?:1|true)"/.test(file.main.toString("latin1", 0, 100_000));
  const codes = new Map<string, string>();
  const fonts: Font[] = [];
  const styles: Style[] = [];
  const styleOf = ({ numFmtId: id = "0", fontId = "0" }: Attributes): Style => {
    const show: Style["show"] = (value) => {
      // Of the formats for text, only the one that hides it matters to a list.
      if (typeof value === "string") return codes.get(id) === ";;;" ? "" : value;
      const { format, getFormatFromId, isDateFormat } = numfmt();
      const code = codes.get(id) ?? DATES[id] ?? getFormatFromId(Number(id));
      const shift = isFrom1904 && isDateFormat(code) ? DAYS_TO_1904 : 0;
      return format(code, value + shift, { throws: false, invalid: `${value}` });
    };
    return { ...fonts[Number(fontId)], show };
  };
  walkMarkup(file.linked("styles"), {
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
      else if (tag !== "v") open?.(tag, attributes, path);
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

function readSheet(xml: Buffer, file: OfficeFile, reading: Reading): Row[] {
  const [grid, styles] = [new Grid("rows or paragraphs"), stylesOf(file)];
  const strings: Text[] = [];
  eachValue(file.linked("sharedStrings"), "si", new Grid(), (text) => strings.push(text));
  const hiddenColumns = new Uint8Array(2 ** 14 + 1);
  let row: Row = { line: 0, cells: [] };
  let [column, isHidden, firstUnseen] = [-1, false, 0];
  const endRow = (): void => {
    row.cells = row.cells.slice();
    if (!isHidden) grid.add(row);
    row = { line: row.line, cells: [] };
  };
  const addCell = (written: Text, { r: address, t: type = "n", s }: Attributes): void => {
    column = address ? columnOf(address) : column + 1;
    const { show, b, strike } = (s && styles[Number(s)]) || (styles[0] as Style);
    let [text, ownFrom] = (type === "s" && strings[Number.parseInt(written[0], 10)]) || written;
    if (text && type === "b") text = truthName(text === "1", reading.language);
    else text = text && show(type === "n" && Number.isFinite(+text) ? +text : unescapeText(text));
    // One long shared string can fill every cell, so what a cell shows is what counts.
    if (type === "s" || type === "n")
      grid.count("characters of text", text.length - written[0].length);
    const shown = isHidden || hiddenColumns[column + 1] ? "" : text.slice(strike ? ownFrom : 0);
    if (shown !== text) firstUnseen ||= row.line;
    if (!isFilled(shown)) return;
    while (row.cells.length < column) row.cells.push("");
    row.cells[column] = withPlainSpaces(shown);
    if (b && column < MAX_COLUMNS) row.bold = Object.assign(row.bold ?? [], { [column]: true });
  };
  eachValue(xml, "c", grid, addCell, (tag, { r = "", hidden = "0", ht, width, min, max, ref }) => {
    const isUnseen = isOn(hidden) || Number(ht ?? width ?? 1) === 0;
    if (tag === "col" && isUnseen) hiddenColumns.fill(1, Number(min), Number(max) + 1);
    if (tag === "row" || tag === "mergeCells") endRow();
    if (tag === "mergeCell") merge(grid, `${ref}`);
    if (tag !== "row") return;
    const line = /^[1-9]\d{0,6}$/.test(r) ? Number(r) : row.line + 1;
    if (line > row.line + 1) grid.add({ line, cells: [] });
    [row.line, column, isHidden] = [line, -1, isUnseen];
  });
  endRow();
  if (firstUnseen)
    reading.warn(firstUnseen, "Hidden or struck-out cells were left out, from here on.");
  return grid.rows;
}

/** A merged cell stands on each of its rows that has anything else. */
function merge(grid: Grid, range: string): void {
  const { rows } = grid;
  const placeOf = (it: string) => ({ column: columnOf(it), line: Number(it.replace(/^\D+/, "")) });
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

/** Of an address such as "AB12", from 0. */
function columnOf(address: string): number {
  let column = 0;
  for (let at = 0; at < 3 && address.charCodeAt(at) > 64; at++)
    column = column * 26 + (address.charCodeAt(at) % 32);
  return Math.max(column - 1, 0);
}

/** Excel writes a carriage return as "_x000D_". */
function unescapeText(text: string): string {
  if (!text.includes("_x")) return text;
  return text.replace(/_x([\dA-F]{4})_/gi, (_, hex) => String.fromCharCode(Number(`0x${hex}`)));
}

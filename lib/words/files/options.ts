import { invalid } from "../../core/problem";
import { parseEncoding } from "./decode";

/** As they come in a query string. Each is detected when it is left out. */
export interface ListFileOptions {
  /** Decides casing, and picks among columns that are headed by languages. */
  language?: string | undefined;
  encoding?: string | undefined;
  /** Takes the likelier of two readings and reports the doubt, where the file would be refused. */
  guess?: boolean | undefined;
  /** Punctuation, or a name such as `tab`; `none` makes each whole line a word. */
  separator?: string | undefined;
  /** A header's name, a number from 1, or `all` when every cell is a word. */
  column?: string | undefined;
  /** A header's name, a number from 1, or `none`. */
  clueColumn?: string | undefined;
  /** A workbook's sheet: its name, or a number from 1. */
  sheet?: string | undefined;
}

/** An index from 0, or a name in lower case. */
export type ColumnChoice = number | string;

export interface Choices {
  /** The empty string is no separator. */
  separator?: string | undefined;
  column?: ColumnChoice | undefined;
  clueColumn?: ColumnChoice | undefined;
  sheet?: string | undefined;
  language?: string | undefined;
  guess?: boolean | undefined;
}

const SEPARATORS = new Map([
  ["comma", ","],
  ["semicolon", ";"],
  ["tab", "\t"],
  ["\\t", "\t"],
  ["pipe", "|"],
  ["space", " "],
  ["colon", ":"],
  ["dash", " - "],
  ["none", ""],
]);

export function parseOptions(options: ListFileOptions): Choices {
  if (options.encoding !== undefined) parseEncoding(options.encoding);
  const separator = options.separator === undefined ? undefined : separatorOf(options.separator);
  if (options.separator !== undefined && separator === undefined) {
    throw invalid(
      "separator",
      "separator must be up to 20 punctuation marks, or comma, semicolon, tab, pipe, space, colon, " +
        "dash or none.",
    );
  }
  const column = parseColumn("column", options.column);
  const clueColumn = parseColumn("clueColumn", options.clueColumn);
  const { sheet, language, guess } = options;
  return { separator, column, clueColumn, sheet, language, guess };
}

export function hasColumnChoice({ column, clueColumn }: Choices): boolean {
  return column !== undefined || clueColumn !== undefined;
}

/** The names of headers among the choices. */
export function namesIn({ column, clueColumn }: Choices): string[] {
  if (column === "all") return [];
  return [column, clueColumn].filter(
    (choice): choice is string => typeof choice === "string" && choice !== "none",
  );
}

export function separatorOf(name: string): string | undefined {
  return /^(?:(?!")[\p{P}\p{S} \t]){1,20}$/u.test(name) ? name : SEPARATORS.get(name.toLowerCase());
}

function parseColumn(field: string, value: string | undefined): ColumnChoice | undefined {
  if (value === undefined) return undefined;
  const name = value.trim().toLowerCase();
  if (/^0*[1-9]\d{0,5}$/.test(name)) return Number(name) - 1;
  if (/\p{L}/u.test(name)) return name;
  throw invalid(field, `${field} must be a header's name, or a number from 1.`);
}

/** Whether the caller left the separator and the columns to be detected. */
export function isLeftOpen(choices: Choices): boolean {
  return choices.separator === undefined && !hasColumnChoice(choices);
}

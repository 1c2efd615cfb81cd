import { makeCsvLine, unguardCell } from "../../core/csv";
import { Problem } from "../../core/problem";
import { checkListSize } from "../entries";
import { DEFAULT_LANGUAGE } from "../letters";
import { isAnkiExport, readAnki } from "./anki";
import { decodeFile } from "./decode";
import { EXPORT_HEADER } from "./export";
import { isZip, refuseOtherBinary, refuseOtherText } from "./file-kind";
import { isHunspell, readHunspell } from "./hunspell";
import { isJson, readJson } from "./json";
import { ListBuilder, type ReadList } from "./list-builder";
import { type Choices, type ListFileOptions, parseOptions, separatorOf } from "./options";
import { splitRows } from "./rows";
import { detectSeparator, withCardsOnLines } from "./separator";
import { readTable } from "./table";
import { unreadable } from "./unreadable";
import { readSheetRows } from "./xlsx";

export type { ListFileOptions };

/** Room for the largest list in UTF-16. */
export const MAX_FILE_BYTES = 10 * 2 ** 20;

/** Excel's way to name the separator, on the first line. */
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t ]*$/im;

/** Reads a list of words, with any clues, from a file as people save one. */
export function readListFile(bytes: Uint8Array, options: ListFileOptions = {}): ReadList {
  const choices = parseOptions(options);
  if (bytes.length > MAX_FILE_BYTES) {
    throw new Problem(
      "too_large",
      `A file is at most ${MAX_FILE_BYTES / 2 ** 20} MB. Split it up.`,
    );
  }
  const list = new ListBuilder(options.language ?? DEFAULT_LANGUAGE);
  if (isZip(bytes)) {
    list.detected.format = "xlsx";
    readTable(readSheetRows(bytes, list), "", choices, list);
  } else {
    refuseOtherBinary(bytes);
    const { text, encoding } = decodeFile(bytes, options);
    list.detected.encoding = encoding;
    if (isLeftOpen(choices) && readExport(text, list)) return withinLimit(list.finish());
    readText(text.replace(/\r\n?|[\v\f\u2028\u2029]/g, "\n"), choices, list);
  }
  const result = list.finish();
  if (result.entries.length === 0) throw noWords(result);
  return withinLimit(result);
}

function withinLimit(result: ReadList): ReadList {
  checkListSize(result.entries);
  return result;
}

function isLeftOpen(choices: Choices): boolean {
  return Object.values(choices).every((choice) => choice === undefined);
}

function readText(text: string, choices: Choices, list: ListBuilder): void {
  refuseOtherText(text);
  if (isAnkiExport(text)) readAnki(text, choices, list);
  else if (isLeftOpen(choices) && isJson(text)) readJson(text, list);
  else if (isLeftOpen(choices) && isHunspell(text)) readHunspell(text, list);
  else {
    const hint = SEPARATOR_LINE.exec(text.split("\n", 1)[0] as string);
    const given = choices.separator ?? separatorOf(hint?.[1] ?? "");
    const body = given === undefined ? withCardsOnLines(text) : text.slice(hint?.[0].length);
    const separator = given ?? detectSeparator(body);
    const rows = splitRows(separator === "|" ? withoutFrame(body) : body, separator);
    Object.assign(list.detected, {
      format: separator ? "table" : "lines",
      separator: separator || null,
    });
    readTable(rows, separator, choices, list);
  }
}

/** Takes the outer pipes off a Markdown table, so that its columns count from the first. */
function withoutFrame(text: string): string {
  return /^\|[ :]*-/m.test(text) ? text.replace(/^\||\|$/gm, "") : text;
}

/**
 * An export is known by its header and its order. Its cells are taken as they are, so that
 * words such as "1. a" and "#x" come back whole.
 */
function readExport(text: string, list: ListBuilder): boolean {
  if (!text.startsWith(makeCsvLine(EXPORT_HEADER))) return false;
  const rows = splitRows(text.replaceAll("\r\n", "\n"), ",").slice(1);
  let previous = "";
  for (const { cells } of rows) {
    const word = unguardCell(cells[0] as string);
    if (cells.length !== EXPORT_HEADER.length || word <= previous) return false;
    previous = word;
  }
  Object.assign(list.detected, {
    format: "table",
    separator: ",",
    header: [...EXPORT_HEADER],
    column: 1,
    clueColumn: 2,
  });
  for (const { line, cells } of rows) {
    const [word = "", clue = ""] = cells;
    list.add(line, unguardCell(word), unguardCell(clue));
  }
  return true;
}

function noWords({ report }: ReadList): Problem {
  const last = report.warnings.at(-1);
  const example = last ? ` Line ${last.line}: ${last.reason}` : "";
  return unreadable(
    `No word was found in the file.${example} Put one word on each line, or give \`separator\` ` +
      "and `column`.",
  );
}

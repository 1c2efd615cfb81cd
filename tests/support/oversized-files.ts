// Files that pass a limit, of every kind and in every way that a small file can grow.
import { strToU8, zipSync } from "fflate";

interface Oversized {
  name: string;
  /** Part of the refusal. */
  limit: string;
  make(): string | Uint8Array;
  /** Sent as a request's JSON body, not as a file. */
  isBody?: boolean;
}

const BODY_BYTES = 4_590_000;
const ONE_CELL = "characters in one cell";
const TAGS = "XML tags";
const TEXT = "characters of text";
const JSON_PARTS = "JSON objects";
const LIST = "4 MB";

function filled(unit: string, bytes: number = BODY_BYTES): string {
  return unit.repeat(bytes / Buffer.byteLength(unit));
}

/** Each line has a different word of nine letters. */
function lines(count: number, lineOf: (word: string, at: number) => string): string {
  const wordOf = (at: number): string =>
    (36 ** 8 + at * 7919).toString(36).replace(/\d/g, (digit) => "éabcdefghi".charAt(+digit));
  return Array.from({ length: count }, (_, at) => lineOf(wordOf(at), at)).join("");
}

function zip(files: Record<string, string>): Uint8Array {
  const entries = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
  return zipSync(Object.fromEntries(entries), { level: 1 });
}

function workbook(rows: string, parts: Record<string, string> = {}): Uint8Array {
  return zip({
    "xl/workbook.xml": '<workbook><sheet name="Words" r:id="a"/></workbook>',
    "xl/_rels/workbook.xml.rels": '<Relationship Id="a" Target="sheet.xml"/>',
    "xl/sheet.xml": `<sheetData>${rows}</sheetData>`,
    ...parts,
  });
}

const row = (text: string): string => `<row><c t="str"><v>${text}</v></c></row>`;
const paragraph = (text: string): string => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;
const document = (body: string): Uint8Array => zip({ "word/document.xml": body });
const nested = (): string => `{"words":${"[".repeat(2e6)}${"]".repeat(2e6)}}`;

function cases(...all: [name: string, limit: string, make: Oversized["make"]][]): Oversized[] {
  return all.map(([name, limit, make]) => ({ name, limit, make, isBody: name.startsWith("Body") }));
}

/** Counting finds these out. */
export const OVERSIZED_FILES: Oversized[] = cases(
  ["Text: line ends", "lines", () => `a${filled("\r")}`],
  ["Text: one-letter lines", "rows", () => "a\n".repeat(500_000)],
  ["Text: headings", "headings", () => "Week 1: a,b\n".repeat(30_000)],
  ["Text: combining marks", ONE_CELL, () => `a${filled("\u0301\u0316")}`],
  ["Text: one long line", ONE_CELL, () => `cat - pet\n${filled("A")}語\ndog - pet`],
  ["Text: Windows-1252", ONE_CELL, () => Buffer.alloc(BODY_BYTES, 0x80)],
  ["CSV: empty cells", "cells", () => `word,clue\n${filled(",")}`],
  ["CSV: cards on one line", "rows", () => filled("a,b;")],
  ["Export: alternatives", "lines", () => `word,clue,also\r\na,b,"${filled("c\n")}"\r\n`],
  ["Anki: entities", "cells", () => `#separator:tab\n${filled("&\t&\t&\t&\t&\t&\n")}`],
  ["Hunspell: stems", "lines", () => `9\n${filled("a/B\n")}`],
  ["JSON: nesting", JSON_PARTS, nested],
  ["Body: nesting", JSON_PARTS, nested],
  ["Body: empty entries", JSON_PARTS, () => `{"words":[${filled("{},")}{}]}`],
  ["Body: words", "rows", () => `{"words":[${'"a",'.repeat(500_000)}"a"]}`],
  [
    "Body: one clue",
    ONE_CELL,
    () => JSON.stringify({ words: [{ word: "a", clue: filled("é ") }] }),
  ],
  ["xlsx: escapes in one cell", ONE_CELL, () => workbook(row("_x0041_".repeat(4e6)))],
  ["xlsx: nine million escapes", "unpacked", () => workbook(row("_x0041_".repeat(9e6)))],
  ["xlsx: escapes in many cells", TEXT, () => workbook(row("_x0041_".repeat(4000)).repeat(300))],
  ["xlsx: entities", TAGS, () => workbook(row("&lt;".repeat(2.1e6)))],
  ["xlsx: one tag", ONE_CELL, () => workbook(`${row("a")}<row ${"a ".repeat(1e6)}/>`)],
  [
    "xlsx: far-apart cells",
    "cells",
    () => workbook('<row><c r="XFD1"><v>1</v></c></row>'.repeat(999)),
  ],
  [
    "xlsx: one shared string",
    TEXT,
    () =>
      workbook('<row><c t="s"><v>0</v></c></row>'.repeat(9999), {
        "xl/sharedStrings.xml": `<si><t>${"a".repeat(30_000)}</t></si>`,
      }),
  ],
  [
    "xlsx: styles",
    "styles",
    () => workbook(row("a"), { "xl/styles.xml": `<cellXfs>${"<xf/>".repeat(1e5)}</cellXfs>` }),
  ],
  ["docx: no-break spaces", ONE_CELL, () => document(paragraph("\u00A0".repeat(9e6)))],
  ["docx: line ends", "lines", () => document(paragraph("\n".repeat(900_000)).repeat(9))],
  ["docx: empty paragraphs", TAGS, () => document("<w:p/>".repeat(2.1e6))],
  ["docx: spaces", "unpacked", () => document(" ".repeat(34e6))],
);

/** These have to be read as far as a list that just fits would be. */
export const NEAR_MISSES: Oversized[] = cases(
  ["Text: 399,000 words", LIST, () => lines(399_000, (word) => `${word.replaceAll("é", "e")}\n`)],
  [
    "Text: 100,000 clues",
    LIST,
    () => lines(100_000, (word) => `${word}\t${"a clue ".repeat(4)}.\n`),
  ],
  [
    "xlsx: 100,000 clues",
    TEXT,
    () =>
      workbook(
        lines(
          100_000,
          (word) =>
            `<row><c t="str"><v>${word}</v></c><c t="str"><v>${"a clue ".repeat(5)}</v></c></row>`,
        ),
      ),
  ],
  ["xlsx: 200,000 words", "rows", () => workbook(lines(200_000, row))],
  ["docx: 200,000 words", "rows", () => document(lines(200_000, paragraph))],
  [
    "docx: 100,000 long words with notes",
    TEXT,
    () => document(lines(100_000, (word) => paragraph(`${word.repeat(5)} (f)`))),
  ],
);

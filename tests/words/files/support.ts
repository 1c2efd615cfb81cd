import { strToU8, zipSync } from "fflate";
import { readListFile } from "../../../lib/words/files/read-list-file";

export function read(file, options = {}) {
  return readListFile(typeof file === "string" ? Buffer.from(file) : file, options);
}

/** The Problem that a call throws. */
export function refusal(call) {
  try {
    call();
  } catch (error) {
    if (error.name === "Problem") return error;
    throw error;
  }
  throw new Error("The call was not refused.");
}

/** Encodes text in a single-byte encoding, by inverting the platform's decoder. */
export function encode(text, encoding) {
  const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  // Streaming avoids the shortcut by which Node 20 misreads Windows-1252.
  const table = new TextDecoder(encoding).decode(everyByte, { stream: true });
  return Buffer.from(
    [...text].map((character) => {
      if (!table.includes(character)) throw new Error(`${encoding} has no ${character}`);
      return table.indexOf(character);
    }),
  );
}

export function zip(files) {
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
  );
}

/** A workbook whose sheets hold these `<row>` elements. */
export function workbook(sheets, parts = {}) {
  const each = (make) => sheets.map((sheet, index) => make(sheet, index + 1));
  const tags = each(
    ({ state = "visible" }, n) => `<sheet name="S${n}" state="${state}" r:id="rId${n}"/>`,
  );
  const links = each((_, n) => `<Relationship Id="rId${n}" Target="worksheets/sheet${n}.xml"/>`);
  return zip({
    "xl/workbook.xml": `<workbook><sheets>${tags.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}</Relationships>`,
    ...Object.fromEntries(
      each(({ rows }, n) => [
        `xl/worksheets/sheet${n}.xml`,
        `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
      ]),
    ),
    ...parts,
  });
}

/** A workbook of one sheet of text, with shared strings as Excel writes them. */
export function xlsx(table) {
  const strings = [];
  const cell = (text, x, y) => {
    if (text === "") return "";
    strings.push(`<si><t>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</t></si>`);
    return `<c r="${String.fromCharCode(65 + x)}${y + 1}" t="s"><v>${strings.length - 1}</v></c>`;
  };
  const rows = table
    .map(
      (cells, y) => `<row r="${y + 1}">${cells.map((text, x) => cell(text, x, y)).join("")}</row>`,
    )
    .join("");
  return workbook([{ rows }], { "xl/sharedStrings.xml": `<sst>${strings.join("")}</sst>` });
}

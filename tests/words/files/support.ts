import { strToU8, zipSync } from "fflate";
import { previewListFile, readListFile } from "../../../lib/words/files/read-list-file";

export function read(file, options = {}) {
  return readListFile(typeof file === "string" ? Buffer.from(file) : file, options);
}

export function preview(file, options = {}) {
  return previewListFile(typeof file === "string" ? Buffer.from(file) : file, options);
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

export { encode } from "iconv-lite";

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
      each(({ rows, before = "", after = "" }, n) => [
        `xl/worksheets/sheet${n}.xml`,
        `<worksheet>${before}<sheetData>${rows}</sheetData>${after}</worksheet>`,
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

/** A paragraph of a Word document. `properties` is the XML inside its `pPr`. */
export function paragraph(text, properties = "") {
  const runs = text.replaceAll("\t", "</w:t><w:tab/><w:t>").replaceAll("\v", "</w:t><w:br/><w:t>");
  return `<w:p><w:pPr>${properties}</w:pPr><w:r><w:t>${runs}</w:t></w:r></w:p>`;
}

/** A table of a Word document. Each line of a cell is a paragraph. */
export function table(rows) {
  const paragraphs = (text) => text.split("\n").map((line) => paragraph(line));
  const cell = (text) => `<w:tc>${paragraphs(text).join("")}</w:tc>`;
  return `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map(cell).join("")}</w:tr>`).join("")}</w:tbl>`;
}

/** A Word document of these paragraphs and tables, with the style "Titre1" as French Word has it. */
export function docx(...blocks) {
  return zip({
    "word/document.xml": `<w:document><w:body>${blocks.join("")}</w:body></w:document>`,
    "word/styles.xml": `<w:styles>
      <w:style w:styleId="Titre1"><w:name w:val="heading 1"/></w:style>
      <w:style w:styleId="TM1"><w:name w:val="toc 1"/></w:style>
      <w:style w:styleId="Hidden"><w:rPr><w:vanish/></w:rPr></w:style>
      <w:style w:styleId="Aside"><w:basedOn w:val="Hidden"/></w:style></w:styles>`,
  });
}

/** Each case is a file, its entries with " | " between them, and any options. */
export function reads(cases) {
  test.each(cases.map(([file, entries, options]) => [file, entries, options]))(
    "%j is %s",
    (file, entries, options) => {
      expect(outline(file, options).join(" | ")).toBe(entries);
      // An upload needs no other parameter either.
      expect(read(file, options).entries).toHaveLength(entries.split(" | ").length);
    },
  );
}

/** Each entry on one line, in the file's order: "spelling~also=clue{groups}". */
export function outline(file, options) {
  return preview(file, options).entries.map(
    ({ word, spelling = word, also, clue, groups }) =>
      spelling +
      (also ? `~${also}` : "") +
      (clue ? `=${clue}` : "") +
      (groups ? `{${groups}}` : ""),
  );
}

// The files that the checks upload. Neither survives being read as UTF-8 on its way.
import { strToU8, zipSync } from "fflate";

export interface SampleFile {
  description: string;
  /** What a browser calls such a file. */
  type: string;
  bytes(): Uint8Array;
}

/** In the order in which a list gives them. */
export const SAMPLE_WORDS = ["café", "cœur", "naïve"];

const SCHEMAS = "http://schemas.openxmlformats.org";
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const SPREADSHEET = "application/vnd.openxmlformats-officedocument.spreadsheetml";

export const WINDOWS_1252: SampleFile = {
  description: "A Windows-1252 file",
  type: "text/csv",
  // Of these letters, only œ is not where Latin-1 has it.
  bytes: () => Buffer.from(SAMPLE_WORDS.join("\r\n").replace("œ", "\x9c"), "latin1"),
};

export const XLSX: SampleFile = {
  description: "An Excel workbook",
  type: `${SPREADSHEET}.sheet`,
  bytes() {
    const main = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
    const link = (type: string, target: string): string =>
      `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">` +
      `<Relationship Id="link" Type="${RELATIONSHIPS}/${type}" Target="${target}"/></Relationships>`;
    const rows = SAMPLE_WORDS.map(
      (word) => `<row><c t="inlineStr"><is><t>${word}</t></is></c></row>`,
    );
    const parts = {
      "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
      "xl/_rels/workbook.xml.rels": link("worksheet", "sheet.xml"),
      "xl/workbook.xml":
        `<workbook ${main} xmlns:r="${RELATIONSHIPS}">` +
        '<sheets><sheet name="Words" sheetId="1" r:id="link"/></sheets></workbook>',
      "xl/sheet.xml": `<worksheet ${main}><sheetData>${rows.join("")}</sheetData></worksheet>`,
    };
    return zipSync(
      Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])),
    );
  },
};

// Why a file is no list, and what it looks like instead.
import { Problem } from "../../core/problem";

/** How files begin, read as Latin-1, or what a zip holds. Other binary data has no name. */
const KINDS: [sign: RegExp, kind: string][] = [
  [/^%PDF-/, "a PDF"],
  [/^(?:\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(?:hei|mif|avi))/s, "a picture"],
  [/^\xD0\xCF/, "an old .xls or .doc file, or an Office file with a password"],
  [/^\{\\rtf/, "an RTF document"],
  [/^(?:\xEF\xBB\xBF)?\s*<(?:!doctype html|html|head|body|meta|table|[uo]l)[\s>]/i, "a web page"],
  [/^(?:\xEF\xBB\xBF)?\s*<(?:\?xml|svg)\s/, "XML"],
  [/^zip:.* ppt\//, "a PowerPoint presentation"],
  [/^zip:.* xl\/workbook\.bin/, "a binary Excel workbook (.xlsb)"],
  [/^zip:.* content\.xml/, "an OpenDocument file (.ods or .odt)"],
  [/^zip:.*\.iwa\b/, "a Numbers or Pages document"],
  [/^zip:.* collection\.anki/, "an Anki package (.apkg)"],
];

/** `field` is the parameter that would settle how to read the file, if one would. */
export function unreadable(detail: string, field?: string): Problem {
  return new Problem("unreadable_file", detail, { field });
}

export function looksLike(kind: string): Problem {
  return unreadable(
    `The file looks like ${kind}. Save the words as plain text, CSV, .xlsx or .docx, and upload that.`,
  );
}

/** Takes a file's start, or "zip:" and the names inside it. */
export function refuseOtherKinds(start: string): void {
  const known = KINDS.find(([sign]) => sign.test(start));
  if (known) throw looksLike(known[1]);
}

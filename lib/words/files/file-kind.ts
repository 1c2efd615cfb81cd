import type { Problem } from "../../core/problem";
import { unreadable } from "./unreadable";

/** How files begin, read as Latin-1. */
const SIGNATURES: [start: string, kind: string][] = [
  ["%PDF-", "a PDF"],
  ["\x89PNG", "a PNG picture"],
  ["\xFF\xD8\xFF", "a JPEG picture"],
  ["GIF8[79]a", "a GIF picture"],
  ["II\\*\0|MM\0\\*", "a TIFF picture"],
  ["BM.{4}\0{4}", "a BMP picture"],
  ["RIFF.{4}WEBP", "a WebP picture"],
  ["\0.{3}ftyp", "a photo or a video"],
  ["RIFF.{4}WAVE|ID3[\x02-\x04]|OggS\0", "a sound file"],
  ["\xD0\xCF\x11\xE0", "an old .xls or .doc file, or an Office file with a password"],
  ["\\{\\\\rtf", "an RTF document"],
  ["\x1F\x8B|7z\xBC\xAF|Rar!\x1A|\xFD7zXZ|BZh\\d1AY", "a compressed archive"],
  ["SQLite format 3\0", "an SQLite database"],
];

/** Files that give away what a zip is. */
const ZIP_CONTENTS: [name: RegExp, kind: string][] = [
  [/^word\//, "a damaged Word document (.docx)"],
  [/^ppt\//, "a PowerPoint presentation"],
  [/^xl\/workbook\.bin$/, "a binary Excel workbook (.xlsb)"],
  [/^content\.xml$/, "an OpenDocument file (.ods or .odt)"],
  [/\.iwa$/, "a Numbers or Pages document"],
  [/^collection\.anki/, "an Anki package (.apkg)"],
];

export function looksLike(kind: string): Problem {
  return unreadable(
    `The file looks like ${kind}. Save the words as plain text, CSV, .xlsx or .docx, and upload that.`,
  );
}

export function isZip(bytes: Uint8Array): boolean {
  return ["PK\x03\x04", "PK\x05\x06"].includes(startOf(bytes).slice(0, 4));
}

export function zipKind(names: readonly string[]): string {
  const known = ZIP_CONTENTS.find(([pattern]) => names.some((name) => pattern.test(name)));
  return known?.[1] ?? "a zip archive";
}

export function refuseOtherBinary(bytes: Uint8Array): void {
  const start = startOf(bytes);
  const known = SIGNATURES.find(([pattern]) => new RegExp(`^(?:${pattern})`, "s").test(start));
  if (known) throw looksLike(known[1]);
}

export function refuseOtherText(text: string): void {
  const start = text.trimStart();
  if (start === "") throw unreadable("The file is empty. Put one word on each line.");
  if (/^<(?:!doctype html|html|head|body|meta|table|[uo]l)[\s>]/i.test(start)) {
    throw looksLike("a web page");
  }
  if (/^<(?:\?xml|svg)\s/.test(start)) throw looksLike("XML");
}

function startOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, 16));
}

import { isUtf8 } from "node:buffer";
import { invalid } from "../../core/problem";
import { DEFAULT_LANGUAGE } from "../letters";
import { type Doubt, lineAt, refuseDoubt, unreadable } from "./unreadable";
import { codePageOf, decodeWindows1252, findGarbling } from "./windows-1252";

interface DecodeOptions {
  /** A label of the WHATWG Encoding standard. A byte order mark overrules it. */
  encoding?: string | undefined;
  language?: string | undefined;
}

type OnDoubt = (field: "encoding", doubt: Doubt) => void;

/** Control characters, other than white space. */
const BINARY = /(?!\s)\p{Cc}/u;
const UTF16_SAMPLE_BYTES = 4096;
/** Line ends alone make more of a list than this ASCII. */
const MIN_ASCII_SHARE = 0.02;

/** Reads UTF-8, UTF-16 and Windows-1252. Any other encoding has to be named. */
export function decodeText(bytes: Uint8Array, options: DecodeOptions = {}): string {
  return decodeFile(bytes, options).text;
}

export function decodeFile(
  bytes: Uint8Array,
  { encoding: label, language = DEFAULT_LANGUAGE }: DecodeOptions,
  onDoubt: OnDoubt = refuseDoubt,
): { text: string; encoding: string } {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const named = label === undefined ? undefined : parseEncoding(label);
  const known = markedEncoding(buffer) ?? named ?? unmarkedEncoding(buffer);
  const encoding = known ?? legacyEncoding(buffer, language, onDoubt);
  // DOS ends a file with Ctrl-Z.
  const whole = decodeAs(buffer, encoding);
  const text = whole.endsWith("\x1A") ? whole.slice(0, -1) : whole;
  checkIntact(text, encoding);
  return { text, encoding };
}

export function parseEncoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw invalid("encoding", "encoding must be a name such as utf-8, windows-1251 or shift_jis.");
  }
}

function markedEncoding(bytes: Buffer): string | undefined {
  const start = bytes.toString("hex", 0, 4);
  if (start === "fffe0000" || start === "0000feff") {
    throw unreadable("The file's encoding is UTF-32. Save it as UTF-8.", "encoding");
  }
  if (start.startsWith("efbbbf")) return "utf-8";
  if (start.startsWith("fffe")) return "utf-16le";
  return start.startsWith("feff") ? "utf-16be" : undefined;
}

/** UTF-16 shows by the zero byte beside each ASCII character, and above all each line end. */
function unmarkedEncoding(bytes: Buffer): string | undefined {
  const units = Math.floor(Math.min(bytes.length, UTF16_SAMPLE_BYTES) / 2);
  const weightOf = (unit: number): number => (unit === 10 ? 3 : Number(unit > 0 && unit < 0x80));
  let little = 0;
  let big = 0;
  for (let unit = 0; unit < units; unit++) {
    little += weightOf(bytes.readUInt16LE(2 * unit));
    big += weightOf(bytes.readUInt16BE(2 * unit));
  }
  // One stray zero byte in a file of UTF-8 does not make it UTF-16.
  const isStray =
    bytes.indexOf(0) === bytes.lastIndexOf(0) && bytes.indexOf(10) < bytes.lastIndexOf(10);
  if (!isStray && Math.abs(little - big) > Math.max(1, MIN_ASCII_SHARE * units)) {
    return little > big ? "utf-16le" : "utf-16be";
  }
  return isUtf8(bytes) ? "utf-8" : undefined;
}

function decodeAs(bytes: Buffer, encoding: string): string {
  if (encoding === "windows-1252") return decodeWindows1252(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const text = new TextDecoder(encoding).decode(bytes);
    throw unreadable(
      `Line ${lineAt(text, text.indexOf("\uFFFD"))} is not valid ${encoding}. ` +
        "Save the file as UTF-8, or give its real encoding as `encoding`.",
      "encoding",
    );
  }
}

function legacyEncoding(bytes: Buffer, language: string, onDoubt: OnDoubt): string {
  const text = decodeWindows1252(bytes);
  const garbled = text.includes("\0") ? -1 : findGarbling(text, bytes, language);
  if (garbled < 0) return "windows-1252";
  const codePage = codePageOf(language);
  const examples = codePage ?? "windows-1250, windows-1251, macintosh or windows-1252";
  const likeliest = codePage ?? "windows-1252";
  onDoubt("encoding", {
    question: `The file is not UTF-8, and line ${lineAt(text, garbled)} does not look like Windows-1252.`,
    advice: `Save it as UTF-8, or give its encoding as \`encoding\`, such as ${examples}.`,
    guess: `It was read as ${likeliest}, so check its letters.`,
  });
  return likeliest;
}

function checkIntact(text: string, encoding: string): void {
  const binary = text.search(BINARY);
  if (binary >= 0) {
    throw unreadable(
      `The file looks like binary data: read as ${encoding}, line ${lineAt(text, binary)} holds ` +
        "a control character. Save the list as UTF-8 text, or give its encoding as `encoding`.",
      "encoding",
    );
  }
  const lost = text.indexOf("\uFFFD");
  if (lost >= 0) {
    throw unreadable(
      `Line ${lineAt(text, lost)} holds U+FFFD, the mark of a letter lost to a wrong encoding. ` +
        "Use the original file, and upload it as application/octet-stream.",
      "encoding",
    );
  }
}

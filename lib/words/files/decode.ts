import type { Choices } from "./options";
import { unreadable } from "./unreadable";

const UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"];
const SCRIPTS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "cp949", "gb18030", "big5hkscs"];
/** The detector's names for a byte order mark, and its names that are no WHATWG labels. */
const MARKED = /^utf-(?:8-sig|16|32)$/;
const LABELS: Record<string, string> = {
  ascii: "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp932: "shift_jis",
  cp949: "euc-kr",
};
/** A control character other than white space, or the mark of a letter that was lost. */
const NOT_TEXT = /[^\t-\r -~\xA0-\uFFFC\uFFFE\uFFFF]/;

/** A byte order mark overrules a given `encoding`. */
export function decodeFile(
  bytes: Uint8Array,
  { encoding: label, language = "en" }: Choices = {},
): { text: string; encoding: string } {
  // Both are slow to load, and most requests and commands read no file.
  const { chardet }: typeof import("jschardet") = require("jschardet");
  const iconv: typeof import("iconv-lite") = require("iconv-lite");
  // A short list is too little to choose among many code pages, so its language narrows them.
  const pages = new Intl.Locale(language).maximize().script === "Latn" ? ["cp1252"] : SCRIPTS;
  const options = { includeEncodings: [...UNICODE, ...pages], maxBytes: bytes.length + 1 };
  const found = chardet.detect(bytes, options).encoding?.toLowerCase() ?? "utf-8";
  const name = found === "utf-16" ? `utf-16${bytes[0] === 0xfe ? "be" : "le"}` : found;
  const encoding = label && !MARKED.test(found) ? label : (LABELS[name] ?? name);
  if (!iconv.encodingExists(encoding)) throw unreadable(`${encoding} is not read.`, "encoding");
  const whole = iconv.decode(bytes, encoding);
  // DOS ends a file with Ctrl-Z.
  const text = whole.endsWith("\x1A") ? whole.slice(0, -1) : whole;
  const fault = NOT_TEXT.exec(text);
  if (!fault) return { text, encoding };
  const line = text.slice(0, fault.index).split(/\r\n?|\n/, 2 ** 20).length;
  const held = fault[0] === "\uFFFD" ? "a lost letter" : "a control character, like binary data";
  throw unreadable(
    `Read as ${encoding}, line ${line} holds ${held}. Give the file's encoding as \`encoding\`, ` +
      "or save it as UTF-8 text and upload it as application/octet-stream.",
    "encoding",
  );
}

import { isUtf8 } from "node:buffer";
import { primaryLanguage } from "../language-tags";
import type { Choices } from "./options";
import { unreadable } from "./unreadable";

const UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"];
/** What Windows saves a language in, where that is not Windows-1252. */
const CODE_PAGES = Object.entries({
  "windows-1250": "bs cs hr hu pl ro sk sl",
  "windows-1251": "be bg kk mk ru sr uk",
  "windows-1253": "el",
  "windows-1254": "az tr",
  "windows-1255": "he yi",
  "windows-1256": "ar fa ur",
  "windows-1257": "et lt lv",
  "windows-1258": "vi",
  "windows-874": "th",
  shift_jis: "ja",
  "euc-kr": "ko",
  gbk: "zh",
});
/** A control character other than white space, or the mark of a letter that was lost. */
const NOT_TEXT = /[^\t-\r -~\xA0-\uFFFC\uFFFE\uFFFF]/;

type Decoded = { text: string; encoding: string };

/** A byte order mark overrules a given `encoding`. */
function encodingOf(bytes: Uint8Array, { encoding, language = "en" }: Choices): string {
  // The detector takes 60 MB to load, and takes UTF-8 with one stray zero byte for UTF-16.
  if (!encoding && isUtf8(bytes) && bytes.indexOf(0) === bytes.lastIndexOf(0)) return "utf-8";
  const { chardet }: typeof import("jschardet") = require("jschardet");
  // A short list is too little to choose among code pages, so its language names the only one.
  const [page = "windows-1252"] =
    CODE_PAGES.find(([, all]) => all.split(" ").includes(primaryLanguage(language))) ?? [];
  const found = chardet.detect(bytes, { includeEncodings: [...UNICODE, page] }).encoding ?? "";
  const name = found.toLowerCase().replace(/-sig|(?<=16)-/, "");
  if (found === "UTF-16") return bytes[0] === 0xfe ? "utf-16be" : "utf-16le";
  if (found === "UTF-8-SIG" || found === "UTF-32") return name;
  return encoding ?? (name.startsWith("utf") ? name : page);
}

export function decodeFile(bytes: Uint8Array, choices: Choices = {}): Decoded {
  // It is slow to load, and most requests and commands read no file.
  const iconv: typeof import("iconv-lite") = require("iconv-lite");
  const encoding = encodingOf(bytes, choices);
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

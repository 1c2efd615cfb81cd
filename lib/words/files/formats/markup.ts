import { StringDecoder } from "node:string_decoder";
import { Parser } from "htmlparser2";
import { checkLimit } from "../limits";
import { unreadable } from "../unreadable";

/** The parser's time for each tag grows with the depth. */
const MAX_DEPTH = 100;
const SLICE_BYTES = 2 ** 16;

export type Attributes = Record<string, string | undefined>;

/** `path` names the elements that are open, outermost first. */
export interface MarkupVisitor {
  /** Elements whose contents are passed over. */
  skips?: RegExp;
  open?(tag: string, attributes: Attributes, path: readonly string[]): void;
  text?(text: string, path: readonly string[]): void;
  close?(tag: string): void;
}

/** Whether an Office file's switch, such as `<b/>` or `<b val="0"/>`, is on. */
export function isOn(value: string | undefined): boolean {
  return value !== "0" && value !== "false" && value !== "off";
}

/**
 * Walks XML, given as bytes, or HTML, given as text. Tags come without their namespace prefix, and
 * text without entities.
 */
export function walkMarkup(source: Buffer | string, visitor: MarkupVisitor): void {
  const xmlMode = typeof source !== "string";
  const path: string[] = [];
  let [skipped, inOneTag] = [0, 0];
  const handler = {
    onopentag(name: string, attributes: Attributes): void {
      const tag = name.slice(name.indexOf(":") + 1);
      inOneTag = 0;
      if (!skipped) visitor.open?.(tag, attributes, path);
      if (path.push(tag) > MAX_DEPTH)
        throw unreadable(`The file nests tags over ${MAX_DEPTH} deep. Save it as plain text.`);
      if (skipped || visitor.skips?.test(tag)) skipped++;
    },
    ontext(text: string): void {
      inOneTag = 0;
      if (!skipped) visitor.text?.(text, path);
    },
    onclosetag(): void {
      const tag = path.pop() ?? "";
      if (skipped) skipped--;
      else visitor.close?.(tag);
    },
  };
  const parser = new Parser(handler, { xmlMode });
  // A little at a time, since as one string a part can take twice its size again.
  const decoder = new StringDecoder();
  for (let at = 0; at < source.length; at += SLICE_BYTES) {
    const end = at + SLICE_BYTES;
    const slice = xmlMode ? decoder.write(source.subarray(at, end)) : source.slice(at, end);
    inOneTag += slice.length;
    parser.write(slice);
    checkLimit("characters in one cell, paragraph or tag", inOneTag);
  }
  parser.end();
}

/** Far more HTML than a clue needs. Some tag soup costs the parser quadratic time. */
const MAX_FIELD_LENGTH = 50_000;
const BREAKS = new Set(["br", "div", "p", "li", "tr"]);

export function htmlToText(html: string): string {
  if (!/[<&]/.test(html)) return html;
  const parts: string[] = [];
  const pass = (tag: string): unknown => BREAKS.has(tag) && parts.push("\n");
  walkMarkup(html.slice(0, MAX_FIELD_LENGTH), {
    skips: /^(?:style|script|rt|rp)$/,
    open: pass,
    close: pass,
    text: (part) => parts.push(part),
  });
  return parts.join("").replace(/\n+/g, "\n");
}

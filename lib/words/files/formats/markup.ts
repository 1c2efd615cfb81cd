import { Parser } from "htmlparser2";
import { unreadable } from "../unreadable";

/** The parser's time for each tag grows with the depth. */
const MAX_DEPTH = 100;

interface MarkupVisitor {
  open?(tag: string, attributes: Record<string, string>): void;
  text?(text: string): void;
  close?(tag: string): void;
}

/** Walks XML or HTML. Tags come without their namespace prefix, and text without entities. */
export function walkMarkup(source: string, syntax: "xml" | "html", visitor: MarkupVisitor): void {
  const local = (tag: string): string => tag.slice(tag.indexOf(":") + 1);
  let depth = 0;
  new Parser(
    {
      onopentag(tag: string, attributes: Record<string, string>): void {
        if (++depth > MAX_DEPTH) {
          throw unreadable(`The file nests tags over ${MAX_DEPTH} deep. Save it as plain text.`);
        }
        visitor.open?.(local(tag), attributes);
      },
      ontext: (text: string): void => visitor.text?.(text),
      onclosetag(tag: string): void {
        depth--;
        visitor.close?.(local(tag));
      },
    },
    { xmlMode: syntax === "xml" },
  ).end(source);
}

/** Far more HTML than a clue needs. Some tag soup costs the parser quadratic time. */
const MAX_FIELD_LENGTH = 50_000;
const BREAKS = new Set(["br", "div", "p", "li", "tr"]);
const UNSEEN = new Set(["style", "script", "rt", "rp"]);

export function htmlToText(html: string): string {
  if (!/[<&]/.test(html)) return html;
  let text = "";
  let unseen = 0;
  const pass = (tag: string, step: number): void => {
    if (UNSEEN.has(tag)) unseen += step;
    if (BREAKS.has(tag)) text += "\n";
  };
  walkMarkup(html.slice(0, MAX_FIELD_LENGTH), "html", {
    open: (tag) => pass(tag, 1),
    close: (tag) => pass(tag, -1),
    text(part: string): void {
      if (unseen === 0) text += part;
    },
  });
  return text.replace(/\n+/g, "\n");
}

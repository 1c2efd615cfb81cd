import { type ComponentChildren, Fragment, h, type VNode } from "preact";
import { primaryLanguage } from "../../lib/words/language-tags";
import { messageAt, pageLanguage } from "./catalogue";
import type { Filling, Key } from "./keys";

export { pageLanguage } from "./catalogue";
export type { Key } from "./keys";

type Wrapper = (inside: ComponentChildren) => VNode;
type Values = Record<string, unknown>;

/** For `Intl`: the page's language, as it is written in the reader's country. */
export function locale(): string {
  const shown = pageLanguage();
  // Some systems name a locale in a form that `Intl` refuses, such as "en-US@posix".
  return (
    navigator.languages.find((tag) => primaryLanguage(tag) === shown && /^\w+-\w\w$/.test(tag)) ??
    shown
  );
}

export function numeral(number: number): string {
  return number.toLocaleString(locale());
}

/** A message in the page's language. Call it while drawing, as the language can change. */
export function t<K extends Key>(key: K, ...[values]: Filling<K, string | number, never>): string {
  return fill(formOf(key, values), values).join("");
}

/** For a key that holds a name from the server, which may be one that the page has no text for. */
export function known(key: string, values?: Record<string, string | number>): string | undefined {
  return messageAt(key) && fill(formOf(key, values), values).join("");
}

/** A message that holds elements: in place of a `{placeholder}`, or around `<tag>words</tag>`. */
export function rich<K extends Key>(
  key: K,
  ...[values]: Filling<K, VNode | string | number, Wrapper>
): VNode {
  const pieces = formOf(key, values).split(/(<\w+>.*?<\/\w+>)/);
  const children = pieces.flatMap((piece) => {
    const [, tag, inside = ""] = /^<(\w+)>(.*)</.exec(piece) ?? [];
    return tag ? ((values as Values)[tag] as Wrapper)(fill(inside, values)) : fill(piece, values);
  });
  return h(Fragment, null, ...children) as VNode;
}

function formOf(key: string, values: Values = {}): string {
  const message = messageAt(key) ?? key;
  if (typeof message === "string") return message;
  const category = new Intl.PluralRules(pageLanguage()).select(Number(values.count));
  return message[category] ?? message.other;
}

/** What is filled in is never read again, so a player's name may hold braces. */
function fill(form: string, values: Values = {}): ComponentChildren[] {
  return form.split(/\{(\w+)\}/).map((piece, index) => {
    const value = index % 2 ? values[piece] : piece;
    return typeof value === "number" ? numeral(value) : (value as ComponentChildren);
  });
}

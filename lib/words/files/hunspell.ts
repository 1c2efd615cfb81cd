import type { ListBuilder } from "./list-builder";
import { occurrences, share, splitRows } from "./rows";

const FLAGGED = /^[^\s/,;|]+\/[^\s/]+(?:\s|$)/;
/** Flags follow a slash that is not escaped; other fields follow a tab, or look like "po:noun". */
const END_OF_STEM = /(?<!\\)\/|\t| [a-z]{2}:| #/;
const SAMPLE_LINES = 1000;

/** A count and then stems, some with flags; or, with the count lost, mostly capital flags. */
export function isHunspell(text: string): boolean {
  const lines = text.trimStart().split("\n", SAMPLE_LINES);
  const count = /^(\d+)\s*(?:#.*)?$/.exec(lines[0] as string)?.[1];
  if (count !== undefined) {
    // A year over a list with "and/or" in it is no count.
    const fits = Number(count) <= 2 * occurrences(text, "\n");
    return lines.some((line) => FLAGGED.test(line) && (fits || !/\/\p{Ll}+$/u.test(line)));
  }
  return share(lines, (line) => /^[^\s/,;|]*\p{Ll}\/[A-Z]+$/u.test(line)) > 0.5;
}

export function readHunspell(text: string, list: ListBuilder): void {
  list.detected.format = "hunspell";
  splitRows(text, "").forEach(({ line, cells: [entry = ""] }, index) => {
    if (index === 0 && /^\s*\d/.test(entry)) return;
    if (/^[\t#/]/.test(entry)) list.warn(line, "Left out: a comment.");
    else list.add(line, (entry.split(END_OF_STEM, 1)[0] as string).replaceAll("\\/", "/"));
  });
}

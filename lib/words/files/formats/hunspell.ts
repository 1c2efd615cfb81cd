import type { ListBuilder } from "../list-builder";
import type { Reading } from "../reading";
import { occurrences, SAMPLE_ROWS, share, startsOfLines } from "../rows";
import { splitRows } from "./delimited";

const FLAGGED = /^[^\s/,;|]+\/[^\s/]+(?:\s|$)/;
/** Flags follow a slash that is not escaped; other fields follow a tab, or look like "po:noun". */
const END_OF_STEM = /(?<!\\)\/|\t| [a-z]{2}:| #/;

/** A count and then stems, some with flags; or, with the count lost, mostly capital flags. */
export function isHunspell(text: string): boolean {
  const lines = startsOfLines(text.trimStart(), SAMPLE_ROWS);
  const count = /^(\d+)\s*(?:#.*)?$/.exec(lines[0] as string)?.[1];
  if (count !== undefined) {
    // A year over a list with "and/or" in it is no count.
    const fits = Number(count) <= 2 * occurrences(text, "\n");
    return lines.some((line) => FLAGGED.test(line) && (fits || !/\/\p{Ll}+$/u.test(line)));
  }
  return share(lines, (line) => /^[^\s/,;|]*\p{Ll}\/[A-Z]+$/u.test(line)) > 0.5;
}

/** Adds the stems to the list. */
export function readHunspell(text: string, list: ListBuilder, reading: Reading): void {
  reading.report.format = "hunspell";
  splitRows(text, "").forEach((row, at) => {
    const [written = ""] = row.cells;
    if (/^[\t#/]/.test(written)) reading.leaveOut(row, "it is a comment");
    else if (at > 0 || !/^\s*\d/.test(written)) {
      list.add(row.line, { word: written.split(END_OF_STEM, 1).join().replaceAll("\\/", "/") });
    }
  });
}

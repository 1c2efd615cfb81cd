import type { WordSequence } from "./sorted";

const LINE_FEED = 10;

/** A line of `word`, a tab and its text for each entry, in the order of their bytes. */
export function compileTable(texts: ReadonlyMap<string, string>): Uint8Array {
  const lines = [...texts].map(([word, text]) => Buffer.from(`${word}\t${text}\n`));
  return Buffer.concat(lines.sort(Buffer.compare));
}

/** Searches what `compileTable` wrote where it lies, so that a large table is never parsed. */
export function textIn(table: Buffer, word: string): string | undefined {
  if (word.includes("\t")) return undefined;
  const key = Buffer.from(`${word}\t`);
  let [low, high] = [0, table.length];
  while (low < high) {
    // Plain loops, because on lines this short a call to one of `Buffer`'s searches takes longer.
    const middle = (low + high) >>> 1;
    let start = middle;
    while (start > 0 && table[start - 1] !== LINE_FEED) start--;
    let same = 0;
    while (same < key.length && table[start + same] === key[same]) same++;
    const at = start + same;
    if (same === key.length) return table.toString("utf8", at, table.indexOf(LINE_FEED, at));
    if ((key[same] as number) > (table[at] as number)) low = middle + 1;
    else high = start;
  }
  return undefined;
}

/** A file's lines, each decoded when it is asked for. That is quicker where few of many are. */
export function linesIn(file: Buffer): WordSequence {
  const ends: number[] = [];
  for (let at = 0; at < file.length; at++) if (file[at] === LINE_FEED) ends.push(at);
  return {
    length: ends.length + 1,
    at: (line) => file.toString("utf8", (ends[line - 1] ?? -1) + 1, ends[line]),
  };
}

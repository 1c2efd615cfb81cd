import type { WordSequence } from "./sorted";

const TAB = 9;
const LINE_FEED = 10;

/** A line of `word`, a tab and its text for each entry, in the order of their bytes. */
export function compileTable(texts: ReadonlyMap<string, string>): Uint8Array {
  const lines = [...texts].map(([word, text]) => Buffer.from(`${word}\t${text}\n`));
  return Buffer.concat(lines.sort(Buffer.compare));
}

/** Searches what `compileTable` wrote where it lies, so that a large table is never parsed. */
export function textIn(table: Buffer, word: string): string | undefined {
  const key = Buffer.from(word);
  let [low, high] = [0, table.length];
  while (low < high) {
    const end = table.indexOf(LINE_FEED, (low + high) >>> 1);
    const start = table.lastIndexOf(LINE_FEED, end - 1) + 1;
    const tab = table.indexOf(TAB, start);
    const order = key.compare(table, start, tab);
    if (order === 0) return table.toString("utf8", tab + 1, end);
    if (order > 0) low = end + 1;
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

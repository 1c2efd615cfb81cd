import { MAX_TITLE_ROWS, namesWordAndClue } from "./header";
import { CLUE_MARK } from "./lines";
import { isFilled, MAX_ROWS, occurrences, share, wordsIn } from "./rows";
import { unreadable } from "./unreadable";

const QUOTED = /(?<=^|[,;|\t"] ?)"[^"]*"/gm;
const COMMENT_OR_HEADING = /^#\s|:$/;
/** One line of words between bullets, or the commas of Chinese, Japanese or Arabic. */
const INLINE_MARK = /^[^\n\t,;、，،•]+([、，،•])[^\n]+$/;

/** Each separator, and how it looks where it parts cells. "" stands for "word - clue" lines. */
const CANDIDATES: [separator: string, pattern: RegExp][] = [
  ["\t", /(?<![,;|])\t/],
  [";", /;/],
  ["|", /\|/],
  [",", /,/],
  ["", CLUE_MARK],
];
/** Unlike the comma of a phrase or of "1,000". */
const TIGHT_COMMA = /\D,(?!\s)|,[^\s\d]|,$|^,/;
/** A candidate stays in the running if it is on this share of the lines that the commonest is on. */
const CLOSE = 0.75;

/** What parts the cells of a text; "" if its lines are not cells. */
export function detectSeparator(text: string): string {
  const inline = INLINE_MARK.exec(text.trim())?.[1];
  if (inline && !CLUE_MARK.test(text)) return inline;
  if (!/[,;|\t ]/.test(text)) return "";
  const byHeader = separatorOfHeader(text);
  if (byHeader) return byHeader;
  const lines = text
    .replace(QUOTED, "q")
    .split("\n", MAX_ROWS)
    .map((line) => line.trim())
    .filter((line) => line !== "" && !COMMENT_OR_HEADING.test(line));
  const shares = CANDIDATES.map(([, pattern]) => share(lines, (line) => pattern.test(line)));
  const top = Math.max(...shares);
  if (top === 0) return spaceIfUsed(lines);

  // "This week: cat, dog, emu" is a list, not one word with its clue.
  if (lines.length === 1 && /^[^,;|\t:]*: [^,]*,[^,]*,/.test(lines[0] as string)) return ",";

  const running = CANDIDATES.filter((_, index) => (shares[index] as number) >= CLOSE * top);
  checkOneReading(lines, running);
  const votes = new Map<string | undefined, number>();
  for (const line of lines) {
    const leader = leaderOf(line, running);
    if (leader !== undefined) votes.set(leader, (votes.get(leader) ?? 0) + 1);
  }
  const [winner = ""] = [...votes].reduce((best, next) => (next[1] > best[1] ? next : best));
  return winner === "," && commasArePunctuation(lines) ? "" : winner;
}

/** Quizlet can export all cards on one line, with semicolons between them. */
export function withCardsOnLines(text: string): string {
  const line = text.trim();
  if (/[\n"]|; /.test(line)) return text;
  const cards = line.split(";", MAX_ROWS).filter(isFilled);
  const partsEach = (mark: string): boolean => cards.every((card) => card.includes(mark));
  return cards.length > 1 && ["\t", ",", " - "].some(partsEach) ? line.replaceAll(";", "\n") : text;
}

function separatorOfHeader(text: string): string | undefined {
  const top = text.split("\n", 3 * MAX_TITLE_ROWS).filter(isFilled);
  for (const line of top) {
    const separator = ["\t", ";", "|", ","].find((candidate) => line.includes(candidate));
    if (separator === undefined) continue;
    const cells = line.split(separator, 100);
    const isWhole = (cell: string): boolean =>
      occurrences(cell, '"') % 2 === 0 && !CLUE_MARK.test(cell);
    if (namesWordAndClue(cells) && cells.every(isWhole)) return separator;
  }
  return undefined;
}

/** Words seldom hold a separator and clues often do, so the first one on a line is the real one. */
function leaderOf(line: string, candidates: typeof CANDIDATES): string | undefined {
  let leader: string | undefined;
  let best = Number.POSITIVE_INFINITY;
  for (const [separator, pattern] of candidates) {
    let place = line.search(pattern);
    if (place < 0) continue;
    if (separator === "\t") return separator;
    if (separator === "," && !TIGHT_COMMA.test(line)) place += line.length;
    if (place < best) [leader, best] = [separator, place];
  }
  return leader;
}

function checkOneReading(lines: readonly string[], candidates: typeof CANDIDATES): void {
  const regular = candidates
    .map(([separator]) => separator)
    .filter((separator) => {
      if (separator === "" || separator === "\t") return false;
      const expected = occurrences(lines[0] as string, separator);
      const tight = new RegExp(`\\D[${separator}]\\S|[${separator}][^\\s\\d]`);
      return lines.every((line) => tight.test(line) && occurrences(line, separator) === expected);
    });
  if (regular.length < 2 || candidates.some(([separator]) => separator === "\t")) return;
  throw unreadable(
    `Every line could be split at "${regular[0]}" or at "${regular[1]}". ` +
      "Give the right one as `separator`.",
    "separator",
  );
}

/** As in a list of words with "ready, steady, go" among them. */
function commasArePunctuation(lines: readonly string[]): boolean {
  return (
    share(lines, (line) => line.includes(",")) <= 0.5 &&
    !lines.some((line) => TIGHT_COMMA.test(line) || occurrences(line, ",") > 2)
  );
}

function spaceIfUsed(lines: readonly string[]): string {
  // A frequency list: "the 5021".
  if (lines.length > 2 && lines.every((line) => /^\S+ \d+$/.test(line))) return " ";
  // Columns lined up with the space bar.
  if (share(lines, (line) => /^\p{L}+(?: {2,}\p{L}+){2,50}$/u.test(line)) >= CLOSE) return " ";
  if (lines.length > 1 && share(lines, (line) => /^[^-]*\p{L}-\p{L}+ \S/u.test(line)) >= CLOSE) {
    throw unreadable(
      "Most lines could be a word and its clue with a hyphen between, or a phrase. Give " +
        "`separator`: - for the first reading, or none for the second.",
      "separator",
    );
  }
  const [only = ""] = lines;
  if (lines.length === 1 && wordsIn(only) > 3 && !/^1[.)] .* 2[.)] /.test(only)) {
    throw unreadable(
      "The file is one line with spaces in it. Give `separator`: space if these are separate " +
        "words, or none if they are one phrase.",
      "separator",
    );
  }
  return "";
}

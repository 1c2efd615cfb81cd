import { countedIn, namesWordAndClue } from "../labels";
import { AFTER_SOUND, CLUE_MARK, isFilled, PLURAL_ENDING, wordsIn } from "../marks";
import type { Reading } from "../reading";
import { MOST, occurrences, SAMPLE_ROWS, share, startsOfLines, TOP_ROWS } from "../rows";

/** In order of preference. */
const USUAL = ["\t", ";", "|", ","];
/** A usual separator, a typed clue's mark, or a mark of the writer's own such as "::" or " / ". */
const MARK = new RegExp(
  `[\\t;|,](?!\\|)|(?!://)[/\\\\|:=~#@<>+]{2,20}|-{3,20}(?= ?\\p{L})| (?:[/~>]|\\.{3,20}|-{3,20}|::) |(${CLUE_MARK.source})`,
  "gu",
);

/** A frequency list, or columns lined up with the space bar. */
const SPACED = /^\S+ \d+$|^\p{L}+(?: {2,}\p{L}+){2,50}$/u;

/** What parts the cells of a text; "" if its lines are not cells. */
export function detectSeparator(text: string, reading: Reading): string {
  // One line of words between bullets, or the commas of Chinese, Japanese or Arabic.
  const inline = /^[^\n\t,;、，،•]+([、，،•])[^\n]+$/.exec(text.trim())?.[1];
  if (inline && !CLUE_MARK.test(text)) return inline;
  // The marks in a quoted cell are no separators.
  const all = startsOfLines(
    text.slice(0, 200_000).replace(/(?<=^|[,;|\t"] ?)"[^"]*"/gm, "q q"),
    2 * SAMPLE_ROWS,
  )
    .filter(isFilled)
    .map((line) => line.replace(PLURAL_ENDING, "").trim());
  const headed = all.slice(0, TOP_ROWS).map((line) => [line, firstMarkOn(line)] as const);
  const [, named] =
    headed.find(([line, mark]) => mark && namesWordAndClue(line.split(mark, 100))) ?? [];
  const isHeading = (line: string): unknown =>
    /^#+\s|:$/.test(line) || (countedIn(line) && !/\t|[,;|]\S/.test(line));
  const lines = all.every(isHeading) ? all : all.filter((line) => !isHeading(line));
  if (named || share(lines, (line) => AFTER_SOUND.test(line)) >= MOST) return named ?? "";

  // Words between dashes. The forms of verbs are as many on each line.
  const dashes = lines.map((line) => line.match(/ [-–](?= )/g) ?? []).filter((found) => found[0]);
  const areUneven = !dashes[1] || dashes.some(({ length }) => length !== dashes[0]?.length);
  if (areUneven && share(dashes, (found) => found[2]) >= MOST) return `${dashes[0]?.[0]}`;

  // A program writes its separator equally often on every line.
  const [first, second] = USUAL.filter((mark) => {
    const count = occurrences(lines[0] ?? "", mark);
    return lines.every((line) => isTight(mark, line) && occurrences(line, mark) === count);
  });
  if (first && second && first !== "\t") {
    const question = `Every line could be split at "${first}" or at "${second}".`;
    reading.ask("separator", question, `It was split at "${first}".`);
    return first;
  }
  const votes = new Map<string | undefined, number>();
  for (const mark of lines.map(firstMarkOn)) votes.set(mark, (votes.get(mark) ?? 0) + 1);
  votes.delete(undefined);
  const [[mark, count] = [undefined, 0]] = [...votes].sort((a, b) => b[1] - a[1]);
  if (mark === undefined) return spaceOrHyphen(lines, reading);
  // A mark that most lines lack, as in "ready, steady, go", parts cells only before a clear clue.
  const partsClue = (line: string): boolean =>
    isTight(mark, line) &&
    (4 * count > lines.length || wordsIn(line.slice(line.indexOf(mark))) > 1);
  const isUsed = USUAL.includes(mark)
    ? mark === "\t" ||
      2 * count > lines.length ||
      lines.some((it) => partsClue(it) || it.split(mark, 4)[3])
    : count >= MOST * lines.length;
  return isUsed ? mark : "";
}

/** Unlike the comma of a phrase or of "1,000". */
function isTight(mark: string, line: string): boolean {
  return new RegExp(`(?:^|\\D)[${mark}](?! )|[${mark}][^\\s\\d]`).test(line);
}

/** Words seldom hold a separator and clues often do, so the first on a line is the real one. */
function firstMarkOn(line: string): string | undefined {
  if (/(?<![,;|])\t/.test(line)) return "\t";
  const found = [...line.slice(0, 1000).matchAll(MARK)].filter(
    ({ index }) => index > 0 || /^[,;|]/.test(line),
  );
  const marks = found.map(([mark, clueMark]) => (clueMark ? "" : mark));
  // A word can have alternatives, as in "sofa, couch; a seat" and "go / went : aller".
  return marks.find((mark) => mark !== " / " && (mark !== "," || isTight(mark, line))) ?? marks[0];
}

function spaceOrHyphen(lines: readonly string[], reading: Reading): string {
  if (lines[1] && share(lines, (line) => SPACED.test(line)) > 0.9) return " ";
  if (lines[1] && share(lines, (line) => /^[^-]*\p{L}-\p{L}+ \S/u.test(line)) >= MOST) {
    const question = "Most lines could be a word and its clue with a hyphen between, or a phrase.";
    reading.ask("separator", question, "They were read as words and clues.");
    return "-";
  }
  if (lines[1] || wordsIn(lines[0] ?? "") < 4 || /^1[.)] .* 2[.)] /.test(`${lines[0]}`)) return "";
  const question = "The file is one line with spaces in it.";
  reading.ask("separator", question, "It was read as separate words.");
  return " ";
}

// Decides once for each item whether it is a word, a heading or neither. A heading is known by how
// it differs from the rest of its list, and each word gets those that it stands under as groups.
import type { Item } from "./items";
import { countedIn, isName, mentions, namesList, partIn } from "./labels";
import { checkLimit } from "./limits";
import { hasLetter, isCapitalised, markerOf, wordsIn } from "./marks";
import type { Reading } from "./reading";
import { SAMPLE_ROWS, share } from "./rows";

/** The rank of a heading that shows none. Any other heading ends it. */
const LOWEST = "lowest";
const ASKED = "asked";
const WORD = {};
const NO_CLUE = "It has no clue, unlike most rows";

/** A heading has a rank, such as "##" or "week". What is left out has a cause. */
interface Role {
  rank?: string;
  cause?: string;
  warning?: string;
}

/** Measures what is usual in a list, and gives the judge of its items. */
function judgeOf(items: readonly Item[]): (item: Item, at: number) => Role {
  const top = items.slice(0, SAMPLE_ROWS);
  const body = top.filter(({ word, level, isStray }) => !level && !isStray && !partIn(word));
  const marker = markerOf(body.map(({ word }) => word));
  const hasMark = (item: Item): boolean => item.isMarked || marker.test(item.word);
  const sure = body.filter((item) => item.clue || hasMark(item));
  const usesCapitals =
    share(sure[body.length >> 2] ? sure : body, (it) => isCapitalised(it.word)) > 0.5;
  const isDoubleSpaced = share(body.slice(1), ({ isApart }) => isApart) > 0.6;
  const isApart = (item: Item): boolean => item.isApart === true && !isDoubleSpaced;
  const standsOut = (item: Item): boolean =>
    isApart(item) || (isCapitalised(item.word) && (!usesCapitals || wordsIn(item.word) > 1));
  const isUsual = (test: (item: Item) => unknown): boolean => {
    const plain = body.filter((item) => test(item) || !standsOut(item));
    return share(body, test) >= 0.4 && share(plain, test) >= 2 / 3;
  };
  const usesClues = isUsual(({ clue }) => clue);
  const usesMarks = isUsual(hasMark);
  const usesBold = share(body, ({ isBold }) => isBold) > 0.5;
  const isBolder = (item: Item): boolean => item.isBold === true && !usesBold;
  const differs = (item?: Item): boolean =>
    !item ||
    (!item.clue && (usesClues || isBolder(item) || item.isStray || (usesMarks && !hasMark(item))));

  // Where the list opens under such a row and has more like it, they need not stand out.
  const start = top.findIndex((item) => !differs(item) && !item.level && !partIn(item.word));
  const lookOf = (item?: Item): string => `${item?.isBold} ${item && isCapitalised(item.word)}`;
  const isLikeOpening = (item: Item, at: number): boolean =>
    start > 0 &&
    differs(item) &&
    !differs(items[at + 1]) &&
    lookOf(item) === lookOf(top[start - 1]);
  const hasOpenings = top.filter(isLikeOpening).length > 1 && !partIn(`${top[start - 1]?.word}`);
  // In a list of bare words, a heading has only blank lines and capitals to show it.
  const opensBlock = ({ word, isApart }: Item, at: number): boolean =>
    (at === 0 || isApart === true) &&
    isCapitalised(word) &&
    (items[at + 1]?.isApart
      ? !!items[at + 2] && !items[at + 2]?.isApart
      : /^\p{Ll}/u.test(items[at + 1]?.word ?? ""));
  const hasBlocks = top.filter(opensBlock).length > 1;
  // "Rozdział 1" near the top, and "Rozdział 2" further down.
  const numbered = top.map(
    ({ word }) => countedIn(word) && `${countedIn(word)} ${/\d+/.exec(word)}`,
  );
  const series = numbered.slice(0, 4).flatMap((name = "", at) => {
    const [stem, number] = name.split(" ");
    return numbered.indexOf(`${stem} ${Number(number) + 1}`) > at + 1 ? stem : [];
  });

  return (item, at) => {
    const { word, clue, level } = item;
    const next = items[at + 1];
    const isOdd = differs(item);
    if (level) return { rank: "#".repeat(level) };
    if (!next && !hasLetter(clue) && standsOut(item) && isName("total", word))
      return { cause: "it looks like a total" };
    if (clue) return isBolder(item) ? { rank: partIn(word) } : WORD;
    // Most rows of a long list end here.
    if (!isOdd && at > 0 && !item.isApart && !/[\s\d:#/`]/.test(word)) return WORD;
    if (/^(?:\/\/|#(?![A-Z/]+[!?]?$)\p{L}|```)/u.test(word))
      return { cause: "it looks like a comment" };
    if (!hasLetter(word)) return WORD;
    const kept = usesClues ? { warning: `${NO_CLUE}. Is it a word?` } : WORD;
    const stem = countedIn(word);
    // The number of "2. Woche" is its own, where the words under it have none.
    const ownsMark = isBolder(item) ? stem || usesClues : !item.isMarked && next?.isMarked && stem;
    if (usesMarks && hasMark(item) && !ownsMark) return kept;
    const most = /[.!?]$/.test(word) ? 2 : item.isBold ? 12 : 6;
    const isSentence = isCapitalised(word) && wordsIn(word) > most;
    if (isSentence && !word.endsWith(":") && (isOdd || namesList(word))) {
      return { cause: "it looks like an instruction" };
    }
    const isEdge = at === 0 || isApart(item);
    // Among other names, "Catch 22" is one more.
    const isSetOff = isEdge && (isOdd || !usesCapitals || item.isApart || next?.isApart);
    if (stem && (partIn(word) || series.includes(stem) || isSetOff)) return { rank: stem };
    const rank = isBolder(item) ? "bold" : LOWEST;
    const isNamed =
      namesList(word) && (wordsIn(word) > 1 ? isEdge || !usesCapitals : next?.isApart);
    const isTitle = at === 0 && next && isCapitalised(word) && (next.level || partIn(next.word));
    if (/:\**$/.test(word) || isNamed || isTitle || (hasBlocks && opensBlock(item, at)))
      return { rank };
    const isOver =
      at < start &&
      (item.isStray ||
        item.isBold ||
        !usesClues ||
        (isCapitalised(word) && (at < start - 1 || next?.isApart)));
    if (isOdd && (isOver || standsOut(item) || (hasOpenings && isLikeOpening(item, at)))) {
      const isGuess = usesClues && !item.isBold;
      return isGuess ? { rank, warning: `${NO_CLUE}, so it names a group.` } : { rank };
    }
    return item.isStray ? { cause: "there is no word" } : kept;
  };
}

/** Whether the first word may well be a header or a title. */
function isLikeTitle([first, ...others]: readonly Item[]): boolean {
  const rest = others.filter(({ line }) => line !== first?.line).map(({ word }) => word);
  const word = rest[0] ? `${first?.word}` : "";
  const isBare = !first?.clue && !first?.isMarked;
  const isLonger = isBare && wordsIn(word) > 1 && rest.every((other) => wordsIn(other) < 2);
  const standsOut = isCapitalised(word) && (isName("topic", word) || !rest.some(isCapitalised));
  return mentions("word", word) || (rest.length > 1 && (isLonger || standsOut));
}

/** The items that are words, each in its groups. */
export function wordsAmong(items: Item[], reading: Reading): Item[] {
  const { headingLines, wordLines, separator, column } = reading.choices;
  const { format, header } = reading.report;
  const judge = separator === "" || format === "anki" ? (): Role => WORD : judgeOf(items);
  type Heading = Role & { line: number; name: string; words: Item[] };
  const headings: Heading[] = [];
  let [open, overBlocks, uses]: [Heading[], Heading[], number] = [[], [], 0];
  let lastBlock: number | undefined;
  const words = items.filter((item, at) => {
    const { line, word, clue, block } = item;
    // A heading in one of several lists side by side ends with that list.
    if (lastBlock === undefined) overBlocks = open;
    else if (lastBlock !== block) open = overBlocks;
    lastBlock = block;
    const asked = headingLines?.has(`${line}`)
      ? { rank: ASKED }
      : wordLines?.has(`${line}`) && WORD;
    const role: Role = asked || judge(item, at);
    const { rank, cause, warning } = role;
    if (rank) {
      const name = `${word} – ${clue}`.replace(/^[\s*_=-]+|(?<![\s*_=:–-])[\s*_=:–-]+$/g, "");
      // It ends the last heading of its own rank, and those within that.
      const ended = open.findIndex((it) => it.rank === LOWEST || it.rank?.startsWith(rank));
      checkLimit("headings", headings.push({ ...role, line, name, words: [] }));
      open = [...open.slice(0, ended < 0 ? undefined : ended), ...headings.slice(-1)];
    } else if (cause) reading.leaveOut({ line, cells: [word] }, cause);
    else for (const heading of open) checkLimit("cells", heading.words.push(item) && ++uses);
    if (warning && !rank) reading.warn(line, warning);
    return !rank && !cause;
  });
  items.length = 0;
  if (!header && typeof column !== "number" && isLikeTitle(words.slice(0, SAMPLE_ROWS))) {
    reading.warn((words[0] as Item).line, "Kept as a word, but it may be a header or a title.");
  }
  // What stands over the whole list is its title, unless the list is one week of a course.
  const isPart = (it: Heading): boolean =>
    !!it.words[0] && (it.words.length < words.length || it.rank === ASKED);
  const isWeek = (it: Heading): boolean =>
    !!it.words[0] && !!partIn(it.name) && isName("group", it.name);
  const isGroup = headings.some(isPart) ? isPart : isWeek;
  for (const heading of headings) {
    const { line, name, warning = "Read as the name of a group." } = heading;
    if (isGroup(heading)) reading.drop("heading", line, name, warning);
    else reading.leaveOut({ line, cells: [name] }, "it looks like a title, a comment or a footer");
    for (const item of isGroup(heading) ? heading.words : [])
      item.groups = [...(item.groups ?? []), name];
  }
  return words;
}

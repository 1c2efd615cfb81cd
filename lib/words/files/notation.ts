// Leaves only the word itself in each item. Whatever is taken off it, or added, is reported.
import { unguardCell } from "../../core/csv";
import { MAX_WORD_LENGTH } from "../letters";
import { isPlain } from "./clean";
import type { Item } from "./items";
import { isName, isTruth, namesOf } from "./labels";
import type { ListBuilder } from "./list-builder";
import { ARTICLE, hasLetter, markerOf, PLURAL_ENDING, SPREADSHEET_ERROR, wordsIn } from "./marks";
import type { Reading } from "./reading";
import { ALTERNATIVE_MARKS } from "./report";
import { emptying, SAMPLE_ROWS, share } from "./rows";

type Mark = (typeof ALTERNATIVE_MARKS)[number];
const MARKS: Record<Mark, string> = { slash: "/", comma: ",", semicolon: ";" };
const SHOWN_ENTRIES = 5;

const WRAPPED = /^(?:\*\*(.+)\*\*|\*(.+)\*|`(.+)`|"(.+)"|'(.+)'|“(.+)”|«(.+)»)$/s;
/** What a worksheet puts after a word: a line to write on, a colon or a comma. */
const TRAILER = /(?<=[\p{L})*])(?::?\s*_{3,}|[:,])$/u;
const NOTE = new RegExp(
  [
    /\([^()]*\)|\[[^[\]]*\]|（[^（）]*）/,
    // A pronunciation.
    /(?<=\s)\/[^\s/][^/]*\/(?!\p{L})/u,
    PLURAL_ENDING,
    // The other gender's ending: "amigo/a", "acteur/-trice".
    new RegExp(`(?<=\\p{L}{3})/(?:-\\p{L}+|${namesOf("ending").join("|")})(?= |$)`, "u"),
    // A star, or the number of a sense: "bark01", "bark²".
    /(?<=\S\s?)[*†‡★]+(?=\s|$)|^\*(?=\p{L})|(?<=^\p{L}{3,})(?:0\d|[¹²³⁴])$/u,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gu",
);
/** Letters that are only added, as in "colo(u)r", "ami(e)", "bon(ne)" and "profesor(a)". */
const ADDED =
  /(?<=\p{L})\((\p{Ll}{1,2}(?=\)\p{L})|(?<!e\()es?|s|in|(?<=n\()ne|(?<=or\()a)\)|(?<=or)\/(a)\b/gu;
/** An ending that takes the place of the word's own, as in "amigo/a". */
const REPLACED = /(?<=\p{L}{2})os?(?:\(-?(as?)\)|\/-?(as?)(?= |$))/gu;
const TWO_ARTICLES = new RegExp(`^(${ARTICLE}) ?/ ?(${ARTICLE}) (.+)$`, "i");
const WITH_ARTICLE = new RegExp(`^(?:${ARTICLE} |l['’])\\p{L}`, "iu");
/** As in "auf/räumen" and "(an)ziehen". */
const SEPARABLE = new RegExp(
  `(?<=^|\\s)\\(?(${namesOf("prefix").join("|")})[/|·)](\\p{Ll}+(?:[elrua]|ij)n)(?=\\s|$)`,
  "u",
);
const UNLIKE_A_WORD = /[,;|:=/<>\t\n]|\s[-–—]\s|Ã[¡-¿]|â€|^\p{L}{4,}\d$/u;
const ODD_WORD = "Kept as one word, but it holds a separator, a digit, markup or garbled letters.";

interface Listing {
  item: Item;
  mark: Mark;
  parts: string[];
  isSure: boolean;
  /** A phrase has commas too: "Yes, please" and "ready, steady, go". */
  isPhrase: boolean;
}

/** Empties `items` into the list. */
export function addWords(items: Item[], list: ListBuilder, reading: Reading): void {
  const { language, choices, report } = reading;
  const isWhole = choices.separator === "";
  const sample = items.slice(0, SAMPLE_ROWS).map(({ word }) => word);
  const marker = isWhole || report.format === "anki" ? "" : markerOf(sample);
  const listings: Listing[] = [];
  const words = items.splice(0).filter((item) => {
    const cause = tidy(item, marker, reading);
    if (cause) reading.leaveOut({ line: item.line, cells: [item.word, item.clue] }, cause);
    else if (item.word.length <= 5 * MAX_WORD_LENGTH && !isPlain(item.word)) {
      if (!isWhole && /[^\p{L} -]/u.test(item.word)) takeOffNotes(item, reading);
      const listing = isWhole ? undefined : listingIn(item);
      if (listing) listings.push(listing);
      else if (UNLIKE_A_WORD.test(item.word)) reading.warn(item.line, ODD_WORD);
    }
    return !cause;
  });
  for (const mark of ALTERNATIVE_MARKS) settle(mark, listings, reading);
  const lower = words.every(({ word }) => isShouted(word));
  for (const item of emptying(words)) {
    if (lower) item.word = lowered(item.word, language);
    if (lower) item.also &&= item.also.map((also) => lowered(also, language));
    list.add(item.line, item);
  }
}

/** A list that is all in capitals says nothing about how its words are written. */
export const isShouted = (text: string): boolean => !/(?!ß)[\p{Ll}\p{Lo}]/u.test(text);
export const lowered = (text: string, language: string): string =>
  language === "en" ? text.toLowerCase() : text.toLocaleLowerCase(language);

/** Takes off what a page or a spreadsheet puts round text. Gives the cause if no word is left. */
function tidy(item: Item, marker: RegExp | "", reading: Reading): string | undefined {
  const { line, word: text, clue } = item;
  if (clue && SPREADSHEET_ERROR.test(clue)) {
    reading.omit("Clue", line, clue, "the cell holds a spreadsheet's error");
    item.clue = "";
  } else if (clue) item.clue = /^_{3,}$/.test(clue) ? "" : unguardCell(clue);
  if (reading.report.format === "xlsx" && (isTruth(text) || isTruth(clue))) {
    reading.warn(line, "Excel keeps a truth value in place of the word that was typed. Check it.");
    if (isTruth(clue)) item.clue = clue.toLowerCase();
  }
  if (isTruth(text)) item.word = text.toLowerCase();
  if (isPlain(text) || text.length > 10 * MAX_WORD_LENGTH) return undefined;
  const unmarked = text.trim().replace(marker, "").replace(TRAILER, "");
  const bare = unmarked.replace(/^\*\*([^*]+)\*\*(?=\s)/, "$1");
  const word = unguardCell(WRAPPED.exec(bare)?.slice(1).join("") ?? bare);
  // A guarded cell was written as text on purpose.
  if (!hasLetter(word) && !text.startsWith("'")) return "the word has no letter";
  if (SPREADSHEET_ERROR.test(word)) return "the cell holds a spreadsheet's error";
  item.word = word;
  return undefined;
}

/** Takes off "(f)", ", -n" and their like. An ending gives a second form only where that is sure. */
function takeOffNotes(item: Item, reading: Reading): void {
  const { line, word: written } = item;
  const without = (text: string): string =>
    text.replace(NOTE, "").replace(/\s+/g, " ").replace(/ ,/g, ",").replace(/, ?$/, "").trim();
  const [, one, other, noun] = TWO_ARTICLES.exec(written) ?? [];
  const text = (noun ? `${one} ${noun}` : written).replace(SEPARABLE, "$1$2");
  const word = without(text);
  // In "el/la actor/actriz" each article has a noun of its own.
  if (noun && word.includes("/")) item.word = word.replace(/ ?\/ ?/, ` / ${other} `);
  if (!hasLetter(word) || item.word !== written) return;
  const longer = (noun ? `${other} ${noun}` : text)
    .replace(REPLACED, "$1$2")
    .replace(ADDED, "$1$2");
  const isSure =
    longer !== text && !/\p{L}[(/]/u.test(longer) && !(noun && PLURAL_ENDING.test(longer));
  const second = isSure && without(longer) !== word ? without(longer) : undefined;
  const note = [...(noun && !second ? [other] : []), ...(text.match(NOTE) ?? [])].join(" ");
  item.word = word;
  if (second) item.also = [second, ...(item.also ?? [])];
  if (note) {
    const added = second ? `, and "${second}" counts too` : "";
    reading.drop("note", line, note, `The note "${note}" was taken off "${word}"${added}.`);
  } else if (!noun && text !== written) reading.warn(line, `"${written}" was read as "${word}".`);
}

/** The parts of "sofa, couch". There are none in "and/or", "km/h" or "be good/bad at". */
function listingIn(item: Item): Listing | undefined {
  const { word } = item;
  const mark = ALTERNATIVE_MARKS.find((name) => word.includes(MARKS[name]));
  const parts = mark ? word.split(MARKS[mark]).map((part) => part.trim()) : [];
  const isForm = (part: string): boolean => /^(?:\p{Lo}|\p{L}[\p{L}\p{M} '’-]+)$/u.test(part);
  const isConjunction = (part: string): boolean => part.length < 5 && isName("conjunction", part);
  if (!mark || !parts.every(isForm) || parts.every(isConjunction)) return undefined;
  const [first = "", second = "", third] = parts.map((part) => part.toLowerCase());
  const areWords = parts.every((part) => wordsIn(part) === 1);
  const areAlike =
    !third && wordsIn(first) === wordsIn(second) && second.startsWith(first.slice(0, 2));
  const isSure = areAlike || parts.every((part) => WITH_ARTICLE.test(part));
  // A slash with no spaces can stand between two words of one phrase.
  if (mark === "slash" && !isSure && !areWords && !word.includes(" / ")) return undefined;
  const isPhrase =
    mark === "comma" && !isSure && (!areWords || /,.*,|^\p{Lu}.*, \p{Ll}/u.test(word));
  return { item, mark, parts, isSure, isPhrase };
}

/** Splits all the entries that have this mark or none of them, as the caller or most of them say. */
function settle(mark: Mark, all: readonly Listing[], reading: Reading): void {
  const listings = all.filter((each) => each.mark === mark).sort((a, b) => +a.isSure - +b.isSure);
  const [first] = listings;
  if (!first) return;
  const asked = reading.choices.alternatives?.has(mark);
  const isSplit = asked ?? share(listings, ({ isPhrase }) => isPhrase) <= 0.5;
  const examples = listings.slice(0, SHOWN_ENTRIES).map(({ item }) => item.word);
  reading.alternatives.push({ mark, isSplit, count: listings.length, examples });
  if (asked === undefined && !first.isSure) {
    const question = `The ${mark} in "${examples[0]}" may part a word from its alternatives.`;
    const guess = `Such entries (${listings.length}) were ${isSplit ? "split" : "kept whole"}.`;
    reading.doubt("alternatives", `${question} ${guess}`, first.item.line);
  }
  for (const { item, parts } of isSplit ? listings : []) {
    item.word = parts[0] as string;
    item.also = [...parts.slice(1), ...(item.also ?? [])];
  }
}

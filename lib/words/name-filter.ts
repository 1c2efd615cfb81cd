import { readBundledFile } from "./bundled-files";
import { once } from "./once";

/** What the build writes to `name-filter.json`. */
export interface NameFilterData {
  /** Refused as a word of a name. */
  words: string[];
  /** Regular expressions for the words that are refused by a part of them. */
  patterns: string[];
  /** Those of the words that are real names too, and are refused only in disguise. */
  names: string[];
  /** Words and phrases that pass, although one of the above is in them. */
  innocent: string[];
}

/** Enough for the longest word that is spelt out in parts. */
const MAX_RUN_LENGTH = 20;

/** What may be written for a letter: digits, symbols, and Cyrillic or Greek look-alikes. */
const STAND_INS: Record<string, string> = {
  a: "4@аα",
  b: "8",
  c: "с¢",
  e: "3еε",
  g: "69",
  i: "1!|ıіι",
  h: "һн",
  k: "кκ",
  l: "ł",
  o: "0øоο",
  p: "рρ",
  s: "5$ѕ",
  t: "7+тτ",
  u: "υµμ",
  x: "хχ",
  y: "у",
};

const LETTER_FOR = new Map(
  Object.entries(STAND_INS).flatMap(([letter, signs]) => [...signs].map((sign) => [sign, letter])),
);

/** Ways to split a name: digits and symbols may be letters in disguise, decoration, or both. */
const GAPS = [/[^\p{L}\d@!|$+]+/u, /\P{L}+/u, /\P{L}*(?:[\s_.-]|$)/u];

/** Without them it is a number or a code, such as "F49". */
const TWO_NOT_DIGITS = /\D.*\D/u;
/** A number that stands alone is only a number: "Sam 80". */
const NUMBER = /^\d\d+$/;
/** A name and an initial can spell a word this short by chance: "Chin K.", "Ana L". */
const SHORT_WORD = 5;

/** What is written onto a rude word to make a nickname of it. */
const BEFORE = /^(?:xx+|big|dumb|eat|fat|holy|ilike|ilove|lick|little|mr|my|suck|ur|your){1,2}/;
const AFTER =
  /(?:xx+|bag|boy|brain|eater|face|girl|head|hole|licker|lord|lover|master|off|sucker|you){1,2}$/;

const filter = once(() => {
  const { words, patterns, names, innocent }: NameFilterData = JSON.parse(
    readBundledFile("name-filter.json").toString(),
  );
  const phrases = innocent.join("|").replaceAll(" ", "\\P{L}*");
  return {
    words: new Set(words),
    names: new Set(names),
    pattern: new RegExp(patterns.join("|"), "u"),
    innocent: new RegExp(`(?<!\\p{L})(?:${phrases})`, "gu"),
  };
});

/** Without accents, invisible characters or fancy forms of letters. */
export function bareText(text: string): string {
  return text.normalize("NFKD").replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, "");
}

/**
 * Whether a name holds a slur, an obscenity, a hate figure or a word that the operator blocks,
 * however it is cased, accented, spaced out or spelt with digits. Most count only as whole words,
 * so that "raccoon" and "Scunthorpe" pass. Limit the name's length first.
 */
export function hasBarredWord(name: string): boolean {
  const plain = bareText(name);
  const atCapitals = plain.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, " ");
  return [...new Set([plain, atCapitals])].some((reading) => {
    const text = reading.toLowerCase().replace(filter().innocent, " innocent ");
    const splits = new Set(GAPS.map((gap) => text.split(gap).filter(Boolean).join(" ")));
    return [...splits].some((split) => {
      const parts = split.split(" ");
      return parts.some(isBarredPart) || hasBarredRun(parts, /\s/.test(text));
    });
  });
}

function isBarredPart(part: string): boolean {
  const { words, pattern, names } = filter();
  if (names.has(part)) return false;
  if (!TWO_NOT_DIGITS.test(part)) return words.has(part);
  return spellingsOf(part).some((text) => {
    const cores = [text, text.replace(BEFORE, "")].flatMap((rest) => [
      rest,
      rest.replace(AFTER, ""),
    ]);
    return (
      cores.some((core) => words.has(core)) ||
      pattern.test(text) ||
      pattern.test(text.replace(/(.)\1/g, "$1"))
    );
  });
}

/** Whether some parts in a row, put together, are a barred word. */
function hasBarredRun(parts: string[], mayHaveInitials: boolean): boolean {
  const { words, pattern } = filter();
  return parts.some((part, first) => {
    let run = part;
    for (const [extra, next] of parts.slice(first + 1).entries()) {
      if (NUMBER.test(part) || NUMBER.test(next)) return false;
      run += next;
      if (run.length > MAX_RUN_LENGTH) return false;
      if (!TWO_NOT_DIGITS.test(run)) continue;
      const isNameWithInitial =
        mayHaveInitials &&
        extra === 0 &&
        run.length <= SHORT_WORD &&
        (part.length === 1 || next.length === 1);
      const isBarred = (text: string): boolean =>
        words.has(text) && (!isNameWithInitial || pattern.test(text));
      if (spellingsOf(run).some(isBarred)) return true;
    }
    return false;
  });
}

/** What a text may stand for. "1" may be "l", and a letter drawn out may be single or double. */
export function spellingsOf(text: string): string[] {
  const undisguised = [text, text.replace(/[1|]/g, "l")]
    .map((variant) => variant.replace(/[^a-z]/gu, (sign) => LETTER_FOR.get(sign) ?? sign))
    .flatMap((plain) => ["$1", "$1$1"].map((kept) => plain.replace(/(.)\1{2,}/g, kept)));
  return [...new Set([text, ...undisguised])];
}

import { readBundledFile } from "./bundled-files";
import { once } from "./once";

/** What the build writes to `slurs.json`. */
export interface SlurData {
  /** Refused as a word of a name. */
  words: string[];
  /** Refused inside a longer word too. */
  fragments: string[];
  /** Words and phrases that pass, although one of the above is in them. */
  innocent: string[];
}

/** Enough for the longest slur spelt out letter by letter. */
const MAX_RUN_PARTS = 16;

/** What may be written for a letter: digits, symbols, and Cyrillic or Greek look-alikes. */
const STAND_INS: Record<string, string> = {
  a: "4@аα",
  b: "8",
  c: "с",
  e: "3еε",
  g: "69",
  i: "1!|ıіι",
  k: "кκ",
  l: "ł",
  o: "0øоο",
  p: "рρ",
  s: "5$ѕ",
  t: "7+",
  y: "у",
};

const LETTER_FOR = new Map(
  Object.entries(STAND_INS).flatMap(([letter, signs]) => [...signs].map((sign) => [sign, letter])),
);

/** Ways to split a name: digits and symbols may be letters in disguise, decoration, or both. */
const GAPS = [/[^\p{L}\d@!|$+]+/u, /\P{L}+/u, /\P{L}*(?:[\s_.-]|$)/u];

/** Without them it is a number or a code, such as "F49". */
const TWO_LETTERS = /\p{L}.*\p{L}/u;
/** A name and an initial can spell one this short by chance: "Chin K.", "Yi D.". */
const SHORT_SLUR = 5;

const slurs = once(() => {
  const { words, fragments, innocent }: SlurData = JSON.parse(
    readBundledFile("slurs.json").toString(),
  );
  const phrases = innocent.join("|").replaceAll(" ", "\\P{L}*");
  return {
    words: new Set(words),
    fragments,
    innocent: new RegExp(`(?<!\\p{L})(?:${phrases})`, "gu"),
  };
});

/**
 * Whether a display name holds a slur, however it is cased, accented, spaced out or spelt with
 * digits. Most slurs count only as whole words, so that "raccoon" and "spice" pass.
 * Limit the name's length first.
 */
export function containsSlur(name: string): boolean {
  const plain = name.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, "");
  const atCapitals = plain.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, " ");
  return [...new Set([plain, atCapitals])].some((reading) => {
    const text = reading.toLowerCase().replace(slurs().innocent, " innocent ");
    return GAPS.some((gap) => spellsSlur(text.split(gap).filter(Boolean)));
  });
}

/** Whether a part, or a run of parts put together, is a slur. */
function spellsSlur(parts: string[]): boolean {
  const { words, fragments } = slurs();
  for (const [first, part] of parts.entries()) {
    if (spellingsOf(part).some((text) => fragments.some((slur) => text.includes(slur))))
      return true;
    let run = "";
    for (const [extra, next] of parts.slice(first, first + MAX_RUN_PARTS).entries()) {
      run += next;
      const isNameWithInitial =
        extra === 1 && run.length <= SHORT_SLUR && (part.length === 1 || next.length === 1);
      if (isNameWithInitial || !TWO_LETTERS.test(run)) continue;
      if (spellingsOf(run).some((text) => words.has(text))) return true;
    }
  }
  return false;
}

/** What a text may stand for. "1" may be "l", and a letter drawn out may be single or double. */
function spellingsOf(text: string): string[] {
  return [text, text.replace(/[1|]/g, "l")]
    .map((variant) => variant.replace(/[^a-z]/gu, (sign) => LETTER_FOR.get(sign) ?? sign))
    .flatMap((plain) => ["$1", "$1$1"].map((kept) => plain.replace(/(.)\1{2,}/g, kept)));
}

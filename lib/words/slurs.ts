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

/** What may be written for a letter: digits, symbols, and Cyrillic or Greek look-alikes. */
const STAND_INS: Record<string, string> = {
  a: "4@аα",
  b: "8",
  c: "с",
  e: "3еε",
  g: "69",
  i: "1!|ıіι",
  k: "кκ",
  l: "1|ł",
  o: "0øоο",
  p: "рρ",
  s: "5$ѕ",
  t: "7+",
  y: "у",
};

const SEPARATORS = /[^\p{L}\d@!|$+]+/gu;
const NOT_LETTERS = /\P{L}+/gu;

/** Without them it is a number or a code, such as "F49". */
const TWO_LETTERS = /\p{L}.*\p{L}/u;
/** A name and an initial can spell one this short by chance: "Chin K.", "Yi D.". */
const SHORT_SLUR = 5;

const patterns = once(() => {
  const data: SlurData = JSON.parse(readBundledFile("slurs.json").toString());
  return {
    word: new RegExp(`^(?:${data.words.map(disguisesOf).join("|")})$`),
    fragment: new RegExp(data.fragments.map(disguisesOf).join("|")),
    innocent: new RegExp(
      `(?<!\\p{L})(?:${data.innocent.join("|").replaceAll(" ", "\\P{L}*")})`,
      "gu",
    ),
  };
});

/**
 * Whether a display name holds a slur, however it is cased, accented, spaced out or spelt with
 * digits. Most slurs count only as whole words, so that "raccoon" and "spice" pass.
 * The work grows with the square of the name's length: limit that first.
 */
export function containsSlur(name: string): boolean {
  const plain = name.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, "");
  const atCapitals = plain.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, " ");
  return [plain, atCapitals].some((reading) => {
    const text = reading.toLowerCase().replace(patterns().innocent, " innocent ");
    // A digit may be a letter in disguise, or only decoration.
    return [SEPARATORS, NOT_LETTERS].some((gap) => spellsSlur(text.split(gap).filter(Boolean)));
  });
}

/** Whether a part, or a run of parts put together, is a slur. */
function spellsSlur(parts: string[]): boolean {
  const { word, fragment } = patterns();
  for (const [first, part] of parts.entries()) {
    if (fragment.test(part)) return true;
    let run = "";
    for (const [extra, next] of parts.slice(first).entries()) {
      run += next;
      const isNameWithInitial =
        extra === 1 && run.length <= SHORT_SLUR && (part.length === 1 || next.length === 1);
      if (!isNameWithInitial && TWO_LETTERS.test(run) && word.test(run)) return true;
    }
  }
  return false;
}

/** A pattern for a word with any letter swapped for a stand-in, or drawn out to three or more. */
function disguisesOf(word: string): string {
  return word.replace(/(.)\1*/g, (run, letter: string) => {
    const any = `[${letter}${STAND_INS[letter] ?? ""}]`;
    return run.length === 1 ? `${any}(?:${any}{2,})?` : `${any}{2,}`;
  });
}

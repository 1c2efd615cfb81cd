import { alphabetOf } from "../../lib/words/alphabets";
import {
  byCodeUnit,
  type Collation,
  type Compare,
  NOT_PLAIN,
  sortKey,
} from "../../lib/words/collation";
import { DEFAULT_LANGUAGE } from "../../lib/words/language-tags";
import { baseLetter, isLetter } from "../../lib/words/letters";

const PLAIN = alphabetOf(DEFAULT_LANGUAGE);
/** Sorts after every plain letter. */
const AFTER = "~";
/** Some scripts have thousands of letters, whose pairs are too many to check. */
const MAX_LETTERS = 100;

/** What the language's collator says of its alphabet, and of the letters in these words. */
export function compileCollation(words: readonly string[], language: string): Collation {
  const used = new Set(alphabetOf(language).concat(words).join("").match(NOT_PLAIN));
  const letters = [...used].filter(isLetter).sort().slice(0, MAX_LETTERS);
  const bases = Object.fromEntries(letters.map((letter) => [letter, baseLetter(letter, language)]));
  const own = [...new Set(Object.values(bases))].filter((letter) => !PLAIN.includes(letter));
  const { compare } = new Intl.Collator([language, DEFAULT_LANGUAGE], { sensitivity: "base" });
  const sortsAs = placesOf(own, compare);
  return agrees(sortsAs, compare) ? { bases, sortsAs } : { bases };
}

/** A letter sorts as the two that it equals, or else just after the one before it. */
function placesOf(letters: readonly string[], compare: Compare): Record<string, string> {
  const pairs = pairsOf(PLAIN);
  const sortsAs: Record<string, string> = {};
  let previous = "";
  for (const letter of [...PLAIN, ...letters].sort(compare)) {
    if (PLAIN.includes(letter)) {
      previous = letter;
      continue;
    }
    const pair = pairs.find((one) => compare(one, letter) === 0);
    if (pair === undefined) previous += AFTER;
    sortsAs[letter] = pair ?? previous;
  }
  return sortsAs;
}

/** False where two letters sort as one, like the Czech "ch". */
function agrees(sortsAs: Record<string, string>, compare: Compare): boolean {
  const letters = [...PLAIN, ...Object.keys(sortsAs)];
  const byKey: Compare = (a, b) => byCodeUnit(sortKey(a, sortsAs) ?? a, sortKey(b, sortsAs) ?? b);
  const sorted = [...letters, ...pairsOf(letters)].sort(byKey);
  return sorted.slice(1).every((text, index) => {
    const before = sorted[index] as string;
    return byKey(before, text) === Math.sign(compare(before, text));
  });
}

function pairsOf(letters: readonly string[]): string[] {
  return letters.flatMap((first) => letters.map((second) => first + second));
}

import { baseLetter, isLetter, MAX_WORD_LENGTH, splitCharacters } from "./letters";
import { type Key, mapKeys, SYMBOL_COUNT, type WordGraph } from "./word-graph";

/**
 * The commonest 30 letters are one symbol each. The next 30 are this symbol and another, and so on,
 * which lets an alphabet outgrow the bits of a node's mask at no cost to those that fit.
 */
const SHIFT = SYMBOL_COUNT - 1;

/** The most letters that boards can use. Words with rarer letters than these are left off them. */
export const MAX_BOARD_LETTERS = 3 * SHIFT;

/** The share of a list's letters that those must make up; the rest count as strays. */
const MIN_COVERAGE = 0.98;

const MARK = /\p{M}/u;

/** A string iterates by code point, which is quicker than splitting it when it has no marks. */
function charactersOf(word: string): Iterable<string> {
  return MARK.test(word) ? splitCharacters(word) : word;
}

/** The base letters that boards can use for these words; none if their script has too many. */
export function chooseLetters(words: readonly string[], language: string): string[] | undefined {
  const characters = new Map<string, { uses: number }>();
  for (const word of words) {
    for (const character of charactersOf(word)) {
      const seen = characters.get(character);
      if (seen) seen.uses++;
      else characters.set(character, { uses: 1 });
    }
  }
  const uses = new Map<string, number>();
  for (const [character, seen] of characters) {
    if (!isLetter(character)) continue;
    const letter = baseLetter(character, language);
    uses.set(letter, (uses.get(letter) ?? 0) + seen.uses);
  }
  const usesOf = (letter: string): number => uses.get(letter) as number;
  const total = (letters: string[]): number => letters.reduce((sum, one) => sum + usesOf(one), 0);
  const all = [...uses.keys()].sort((a, b) => usesOf(b) - usesOf(a));
  const chosen = all.slice(0, MAX_BOARD_LETTERS);
  if (total(chosen) < MIN_COVERAGE * total(all)) return undefined;
  // In this order, most lists' keys are sorted already.
  return [...chosen.slice(0, SHIFT).sort(), ...chosen.slice(SHIFT)];
}

/** Translates between a list's letters and the symbols of its graph. */
export class BoardAlphabet {
  readonly #letters: readonly string[];
  readonly #language: string;
  readonly #keys = new Map<string, Key>();

  constructor(letters: readonly string[], language: string) {
    this.#letters = letters;
    this.#language = language;
    letters.forEach((letter, index) => {
      const shifts = String.fromCharCode(SHIFT).repeat(Math.floor(index / SHIFT));
      this.#keys.set(letter, shifts + String.fromCharCode(index % SHIFT));
    });
  }

  /** The key of a normalised word, if it can be on a board. Accents make no difference. */
  keyOf(word: string): Key | undefined {
    return this.#encode(word, true);
  }

  /** The key of a word that is written in base letters alone, and so can be read back from it. */
  exactKeyOf(word: string): Key | undefined {
    return this.#encode(word, false);
  }

  /** Every key of a graph in base letters, in order of rank. */
  spellAll(graph: WordGraph): string[] {
    return mapKeys(graph, { text: "", shifted: 0 }, ({ text, shifted }, symbol) =>
      symbol === SHIFT
        ? { text, shifted: shifted + SHIFT }
        : { text: text + this.#letters[shifted + symbol], shifted: 0 },
    ).map(({ text }) => text);
  }

  #encode(word: string, foldAccents: boolean): Key | undefined {
    let key = "";
    let length = 0;
    for (const character of charactersOf(word)) {
      let symbols = this.#keys.get(character);
      if (symbols === undefined && foldAccents && isLetter(character)) {
        symbols = this.#keys.get(baseLetter(character, this.#language));
      }
      if (symbols === undefined || ++length > MAX_WORD_LENGTH) return undefined;
      key += symbols;
    }
    return key;
  }
}

import { addTo } from "../core/collections";
import { isLetter, splitCharacters } from "../words/letters";
import { keysFor, writingOf } from "./keys";

/** The placing of a letter that a word does not hold. */
export const MISS = 0;

/**
 * Words of one shape, encoded for playing out many games at once. A word is its index in `words`,
 * a letter its index in `letters`, and a "placing" is a number for the set of places that a letter
 * takes in a word, so two words answer a guess alike when their placings of it are equal.
 */
export class WordGroup {
  readonly letters: string[] = [];
  private readonly codes = new Map<string, number>();
  /** A placing and one more place, as `placing * width + place`, to the placing that they make. */
  private readonly placings = new Map<number, number>();
  private readonly width: number;
  /** Word `w` owns the entries from `starts[w]` to `starts[w + 1]`, one for each distinct letter. */
  private readonly starts: Int32Array;
  private readonly entryLetters: Int32Array;
  private readonly entryPlacings: Int32Array;
  private readonly counts: Int32Array;

  constructor(
    readonly words: readonly string[],
    language: string,
  ) {
    const first = splitCharacters(words[0] ?? "");
    const places = [...first.keys()].filter((place) => isLetter(first[place] as string));
    this.width = first.length;
    this.starts = new Int32Array(words.length + 1);
    this.entryLetters = new Int32Array(words.length * places.length);
    this.entryPlacings = new Int32Array(words.length * places.length);

    const writing = writingOf(words, language);
    let end = 0;
    words.forEach((word, index) => {
      const characters = keysFor(splitCharacters(word), writing);
      const start = end;
      for (const place of places) {
        const letter = this.codeFor(characters[place] as string);
        let entry = start;
        while (entry < end && this.entryLetters[entry] !== letter) entry++;
        if (entry === end) this.entryLetters[end++] = letter;
        this.entryPlacings[entry] = this.extend(this.entryPlacings[entry] as number, place);
      }
      this.starts[index + 1] = end;
    });
    this.counts = new Int32Array(this.letters.length);
  }

  all(): number[] {
    return this.words.map((_, index) => index);
  }

  /** A flag for each letter, set for those given. */
  flags(letters: Iterable<string> = []): Uint8Array {
    const flags = new Uint8Array(this.letters.length);
    for (const letter of letters) {
      const code = this.codes.get(letter);
      if (code !== undefined) flags[code] = 1;
    }
    return flags;
  }

  /** The words that have each guessed letter exactly where `shown` has it, as keys. */
  matching(shown: readonly string[], guessed: Iterable<string>): number[] {
    let words = this.all();
    for (const letter of guessed) {
      const placing = shown.reduce<number>(
        (sofar, character, place) =>
          character === letter ? (this.placings.get(sofar * this.width + place) ?? NaN) : sofar,
        MISS,
      );
      const code = this.codes.get(letter) ?? -1;
      words = words.filter((word) => this.placingOf(word, code) === placing);
    }
    return words;
  }

  /** The letters not yet guessed that these words hold, those in the most words first. */
  commonest(words: readonly number[], guessed: Uint8Array): number[] {
    const { starts, entryLetters, counts } = this;
    const held: number[] = [];
    for (const word of words) {
      const end = starts[word + 1] as number;
      for (let entry = starts[word] as number; entry < end; entry++) {
        const letter = entryLetters[entry] as number;
        if (guessed[letter]) continue;
        if (counts[letter] === 0) held.push(letter);
        counts[letter] = (counts[letter] as number) + 1;
      }
    }
    held.sort((a, b) => (counts[b] as number) - (counts[a] as number) || a - b);
    for (const letter of held) counts[letter] = 0;
    return held;
  }

  /** The families into which a guess divides these words, by placing. */
  split(words: readonly number[], letter: number): Map<number, number[]> {
    const families = new Map<number, number[]>();
    for (const word of words) addTo(families, this.placingOf(word, letter), word);
    return families;
  }

  /** The distinct letters of a word. */
  lettersIn(word: number): Int32Array {
    return this.entryLetters.subarray(this.starts[word], this.starts[word + 1]);
  }

  private placingOf(word: number, letter: number): number {
    const end = this.starts[word + 1] as number;
    for (let entry = this.starts[word] as number; entry < end; entry++) {
      if (this.entryLetters[entry] === letter) return this.entryPlacings[entry] as number;
    }
    return MISS;
  }

  private codeFor(letter: string): number {
    let code = this.codes.get(letter);
    if (code === undefined) {
      code = this.letters.push(letter) - 1;
      this.codes.set(letter, code);
    }
    return code;
  }

  private extend(placing: number, place: number): number {
    const key = placing * this.width + place;
    let extended = this.placings.get(key);
    if (extended === undefined) {
      extended = this.placings.size + 1;
      this.placings.set(key, extended);
    }
    return extended;
  }
}

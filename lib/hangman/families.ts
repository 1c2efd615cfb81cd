import { baseLetters, isLetter, splitCharacters } from "../words/letters";
import { once } from "../words/once";
import { keysFor, type Writing } from "./keys";

/**
 * How a move divides words into families: those that it shows alike, in the same places and with
 * the same accents. The first family is of the words in which it shows nothing.
 */
export interface Split {
  /** For each word, the number of its family. */
  familyOf: Uint16Array;
  /** For each family, the places that are shown. */
  places: (readonly number[])[];
}

const NONE = -1;

/** More than an alphabet, or than the places of a word. */
const MAX_KEPT_SPLITS = 128;

/**
 * Sorts words of one shape into families. A split is only worked out when it is first asked for,
 * since a cold function would feel thousands of them.
 */
export class Families {
  /** The places of the shape that hold a letter. */
  readonly blanks: readonly number[];
  private readonly count: number;
  private readonly width: number;
  /** Every character of every word, its key and its base letter. An index in these is a "spot". */
  private readonly characters: readonly string[];
  private readonly letters: readonly string[];
  private readonly bases: () => readonly string[];
  /** Chains each letter's spots together. */
  private readonly firstSpots = new Map<string, number>();
  private readonly nextSpots: Int32Array;
  /** By a letter, or by a place. */
  private readonly splits = new Map<string | number, Split>();

  constructor(words: readonly string[], writing: Writing) {
    const shape = splitCharacters(words[0] as string);
    this.count = words.length;
    this.width = shape.length;
    this.blanks = [...shape.keys()].filter((place) => isLetter(shape[place] as string));
    // A word that begins with a combining mark would lose it to the word before.
    const together = splitCharacters(words.join(""));
    const isAligned = together.length === this.count * this.width;
    this.characters = isAligned ? together : words.flatMap(splitCharacters);
    this.letters = keysFor(this.characters, writing);
    this.bases = once(() => baseLetters(this.characters, writing.language));
    this.nextSpots = new Int32Array(this.letters.length);
    for (let spot = this.letters.length - 1; spot >= 0; spot--) {
      const letter = this.letters[spot] as string;
      this.nextSpots[spot] = this.firstSpots.get(letter) ?? NONE;
      this.firstSpots.set(letter, spot);
    }
  }

  /** What a guess of this key shows. */
  byLetter(letter: string): Split {
    const first = this.firstSpots.get(letter) ?? NONE;
    return this.split(letter, first, (spot) => this.nextSpots[spot] as number);
  }

  /** What a hint shows, when this place is the first blank. */
  byPlace(place: number): Split {
    const { width, letters } = this;
    return this.split(place, place, (spot) =>
      spot + width < letters.length ? spot + width : NONE,
    );
  }

  /** A word's base letters, without whatever stands between them. */
  lettersOf(word: number): string {
    let letters = "";
    for (const place of this.blanks) letters += this.bases()[word * this.width + place];
    return letters;
  }

  /** Shows, in each word that has one of these spots, the letter of the first. */
  private split(name: string | number, firstSpot: number, after: (spot: number) => number): Split {
    const known = this.splits.get(name);
    if (known) return known;
    const { width, characters, nextSpots } = this;
    const split: Split = { familyOf: new Uint16Array(this.count), places: [[]] };
    const families = new Map<string, number>();
    for (let first = firstSpot; first !== NONE; first = after(first)) {
      const word = Math.floor(first / width);
      if (split.familyOf[word]) continue;
      const places: number[] = [];
      let shown = "";
      const end = (word + 1) * width;
      for (let spot = first; spot !== NONE && spot < end; spot = nextSpots[spot] as number) {
        places.push(spot % width);
        shown += (spot % width) + (characters[spot] as string);
      }
      if (!families.has(shown)) families.set(shown, split.places.push(places) - 1);
      split.familyOf[word] = families.get(shown) as number;
    }
    if (this.splits.size >= MAX_KEPT_SPLITS) this.splits.clear();
    this.splits.set(name, split);
    return split;
  }
}

import { baseLetters, isLetter, splitCharacters } from "../words/letters";

/** Candidates that show a letter alike: in the same places, and with the same accents. */
export interface Family {
  places: readonly number[];
  /** Indexes of candidates, in order. */
  members: number[];
}

const NONE = -1;

/**
 * Sorts words of one shape into families. A letter's families are only worked out when it is first
 * asked for, since a cold function would feel thousands of them.
 */
export class Families {
  /** The places of the shape that hold a letter. */
  readonly blanks: readonly number[];
  private readonly width: number;
  /** Every character of every word, and its base letter. An index in these is a "spot". */
  private readonly characters: readonly string[];
  private readonly letters: readonly string[];
  /** Chains each letter's spots together. */
  private readonly firstSpots = new Map<string, number>();
  private readonly nextSpots: Int32Array;
  private readonly byLetter = new Map<string, Family[]>();
  private readonly byFirstPlace = new Map<number, Family[]>();

  constructor(
    private readonly words: readonly string[],
    language: string,
  ) {
    const shape = splitCharacters(words[0] as string);
    this.width = shape.length;
    this.blanks = [...shape.keys()].filter((place) => isLetter(shape[place] as string));
    // A word that begins with a combining mark would lose it to the word before.
    const together = splitCharacters(words.join(""));
    const isAligned = together.length === words.length * this.width;
    this.characters = isAligned ? together : words.flatMap(splitCharacters);
    this.letters = baseLetters(this.characters, language);
    this.nextSpots = new Int32Array(this.letters.length);
    for (let spot = this.letters.length - 1; spot >= 0; spot--) {
      const letter = this.letters[spot] as string;
      this.nextSpots[spot] = this.firstSpots.get(letter) ?? NONE;
      this.firstSpots.set(letter, spot);
    }
  }

  /** The families of the words that hold this base letter. */
  of(letter: string): readonly Family[] {
    const first = this.firstSpots.get(letter);
    if (first === undefined) return [];
    const families = this.byLetter.get(letter) ?? this.gather(first);
    this.byLetter.set(letter, families);
    return families;
  }

  /** The families, of any letter, whose first place is this one. */
  startingAt(place: number): readonly Family[] {
    let families = this.byFirstPlace.get(place);
    if (!families) {
      const letters = new Set(this.words.map((_, word) => this.letterAt(word, place)));
      families = [...letters]
        .flatMap((letter) => this.of(letter))
        .filter(({ places }) => places[0] === place);
      this.byFirstPlace.set(place, families);
    }
    return families;
  }

  /** A word's base letters, without whatever stands between them. */
  lettersOf(word: number): string {
    let letters = "";
    for (const place of this.blanks) letters += this.letterAt(word, place);
    return letters;
  }

  private letterAt(word: number, place: number): string {
    return this.letters[word * this.width + place] as string;
  }

  private gather(firstSpot: number): Family[] {
    const { width, characters, nextSpots } = this;
    const families = new Map<string, Family>();
    for (let spot = firstSpot; spot !== NONE; ) {
      const word = Math.floor(spot / width);
      const places: number[] = [];
      let shown = "";
      for (; spot !== NONE && spot < (word + 1) * width; spot = nextSpots[spot] as number) {
        places.push(spot % width);
        shown += (spot % width) + (characters[spot] as string);
      }
      const family = families.get(shown);
      if (family) family.members.push(word);
      else families.set(shown, { places, members: [word] });
    }
    return [...families.values()];
  }
}

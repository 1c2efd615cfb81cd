/**
 * Evil mode. A game's answers are always those of a classic game on a candidate that is left, so
 * all that this file does is find that candidate.
 *
 * A puzzle's candidates are sorted once into families: those that show a letter alike, in the same
 * places and with the same accents. A move then only counts who is left in one letter's families,
 * and never looks at a word's text.
 */
import { baseLetter, isLetter, splitCharacters } from "../words/letters";
import { once, oncePer } from "../words/once";
import type { Step } from "./log";
import { addTo, lettersOf } from "./spelling";

export interface EvilWords {
  language: string;
  /** All of one shape, in random order. */
  candidates: readonly string[];
}

interface Family {
  places: readonly number[];
  /** Indexes of candidates, in order. */
  members: number[];
}

interface Index {
  /** The places of the shape that hold a letter. */
  blanks: readonly number[];
  byLetter: ReadonlyMap<string, readonly Family[]>;
  byFirstPlace: ReadonlyMap<number, readonly Family[]>;
  /** The candidates that a whole-word guess names, by its letters. */
  byName(): ReadonlyMap<string, readonly number[]>;
}

/** The first candidate that agrees with all that these steps were shown. */
export function dodge(puzzle: EvilWords, steps: readonly Step[]): string {
  const { candidates, language } = puzzle;
  if (steps.length === 0) return candidates[0] as string;
  const index = indexOf(puzzle);
  const field = new Field(candidates.length, index.blanks);
  for (const step of steps) {
    if (field.size === 1) break;
    if (step.kind === "letter") {
      field.guessLetter(index.byLetter.get(baseLetter(step.text, language)) ?? []);
    } else if (step.kind === "word") {
      field.guessWord(index.byName().get(lettersOf(step.text, language)) ?? []);
    } else if (step.kind === "letterHint") field.showLetter(index.byFirstPlace);
  }
  return candidates[field.first()] as string;
}

/** The candidates that are left in one game. */
class Field {
  private isLeft: Uint8Array;

  constructor(
    public size: number,
    private blanks: readonly number[],
  ) {
    this.isLeft = new Uint8Array(size).fill(1);
  }

  first(): number {
    return this.isLeft.indexOf(1);
  }

  guessLetter(families: readonly Family[]): void {
    const { family, size, total } = this.hardest(families);
    // Those without the letter reveal nothing, so they win a tie.
    if (family && size > this.size - total) this.keepOnly(family, size);
    else if (total > 0) {
      for (const { members } of families) this.remove(members);
      this.size -= total;
    }
  }

  /** A word is only right when there is no other left to dodge to. */
  guessWord(named: readonly number[]): void {
    const count = this.countLeft(named);
    if (count === this.size) return;
    this.remove(named);
    this.size -= count;
  }

  /** A hint fills the first blank, and never the last. */
  showLetter(byFirstPlace: Index["byFirstPlace"]): void {
    const families = byFirstPlace.get(this.blanks[0] ?? -1) ?? [];
    const { family, size } = this.hardest(
      families.filter(({ places }) => places.length < this.blanks.length),
    );
    if (family) this.keepOnly(family, size);
  }

  /** The largest family. Ties go to the fewest letters revealed, then to the earliest candidate. */
  private hardest(families: readonly Family[]): { family?: Family; size: number; total: number } {
    const firstLeft = ({ members }: Family): number =>
      members.find((member) => this.isLeft[member]) as number;
    let best: Family | undefined;
    let most = 0;
    let total = 0;
    for (const family of families) {
      const size = this.countLeft(family.members);
      total += size;
      const lead =
        best && size === most
          ? best.places.length - family.places.length || firstLeft(best) - firstLeft(family)
          : size - most;
      if (lead > 0) [best, most] = [family, size];
    }
    return { family: best, size: most, total };
  }

  private keepOnly({ members, places }: Family, size: number): void {
    const kept = members.filter((member) => this.isLeft[member]);
    this.isLeft.fill(0);
    for (const member of kept) this.isLeft[member] = 1;
    this.size = size;
    this.blanks = this.blanks.filter((place) => !places.includes(place));
  }

  private remove(members: readonly number[]): void {
    for (const member of members) this.isLeft[member] = 0;
  }

  private countLeft(members: readonly number[]): number {
    let count = 0;
    for (const member of members) count += this.isLeft[member] as number;
    return count;
  }
}

const indexOf = oncePer(({ candidates, language }: EvilWords): Index => {
  const shape = splitCharacters(candidates[0] as string);
  const blanks = [...shape.keys()].filter((place) => isLetter(shape[place] as string));
  const families = new Map<string, Family>();
  const byLetter = new Map<string, Family[]>();
  const byFirstPlace = new Map<number, Family[]>();

  candidates.forEach((word, candidate) => {
    const characters = splitCharacters(word);
    const placesOf = new Map<string, number[]>();
    for (const place of blanks) {
      addTo(placesOf, baseLetter(characters[place] as string, language), place);
    }
    placesOf.forEach((places, letter) => {
      let shown = "";
      for (const place of places) shown += place + (characters[place] as string);
      let family = families.get(shown);
      if (!family) {
        family = { places, members: [] };
        families.set(shown, family);
        addTo(byLetter, letter, family);
        addTo(byFirstPlace, places[0] as number, family);
      }
      family.members.push(candidate);
    });
  });

  const byName = once(() => {
    const named = new Map<string, number[]>();
    candidates.forEach((word, candidate) => {
      addTo(named, lettersOf(word, language), candidate);
    });
    return named;
  });
  return { blanks, byLetter, byFirstPlace, byName };
});

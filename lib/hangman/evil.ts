/**
 * Evil mode. A game's answers are always those of a classic game on a candidate that is left, so
 * all that this file does is find that candidate. A move only counts who is left in one letter's
 * families, which all the games of a puzzle share, and never looks at a word's text.
 */
import { LRUCache } from "lru-cache";
import { baseLetter } from "../words/letters";
import { once } from "../words/once";
import { Families, type Family } from "./families";
import type { Step } from "./log";
import type { Secret } from "./secret";
import { addTo, lettersOf } from "./spelling";

export interface EvilWords {
  language: string;
  /** All of one shape, in random order. */
  candidates: readonly string[];
  /** The candidates that have a spelling or other names. */
  details?: readonly Secret[];
}

interface Index {
  families: Families;
  /** The candidates that a whole-word guess names, by its letters. */
  named(): ReadonlyMap<string, readonly number[]>;
}

/** An index takes far more memory than its puzzle, so only those of a few puzzles are kept. */
const indexes = new LRUCache<EvilWords, Index>({ max: 16, memoMethod: makeIndex });

/** The first candidate that agrees with all that these steps were shown. */
export function dodge(puzzle: EvilWords, steps: readonly Step[]): Secret {
  const word = puzzle.candidates[steps.length === 0 ? 0 : firstLeft(puzzle, steps)] as string;
  return puzzle.details?.find((secret) => secret.word === word) ?? { word };
}

function firstLeft(puzzle: EvilWords, steps: readonly Step[]): number {
  const { candidates, language } = puzzle;
  const { families, named } = indexes.memo(puzzle);
  const field = new Field(candidates.length, families.blanks);
  for (const { kind, text } of steps) {
    if (field.size === 1) break;
    if (kind === "letter") field.guessLetter(families.of(baseLetter(text, language)));
    else if (kind === "word") field.guessWord(named().get(lettersOf(text, language)) ?? []);
    else if (kind === "letterHint") field.showLetter(families);
  }
  return field.first();
}

function makeIndex({ candidates, details = [], language }: EvilWords): Index {
  const families = new Families(candidates, language);
  const named = once(() => {
    const otherNames = new Map(details.map(({ word, also }) => [word, also]));
    const byLetters = new Map<string, number[]>();
    candidates.forEach((word, candidate) => {
      addTo(byLetters, families.lettersOf(candidate), candidate);
      for (const name of otherNames.get(word) ?? []) {
        const letters = lettersOf(name, language);
        if (byLetters.get(letters)?.at(-1) !== candidate) addTo(byLetters, letters, candidate);
      }
    });
    return byLetters;
  });
  return { families, named };
}

/** The candidates that are left in one game. */
class Field {
  private readonly isLeft: Uint8Array;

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
  showLetter(all: Families): void {
    const families = all.startingAt(this.blanks[0] as number);
    const { family, size } = this.hardest(
      families.filter(({ places }) => places.length < this.blanks.length),
    );
    if (family) this.keepOnly(family, size);
  }

  /** The largest family. Ties go to the fewest letters revealed, then to the earliest candidate. */
  private hardest(families: readonly Family[]): { family?: Family; size: number; total: number } {
    const earliest = ({ members }: Family): number =>
      members.find((member) => this.isLeft[member]) as number;
    let best: Family | undefined;
    let most = 0;
    let total = 0;
    for (const family of families) {
      const size = this.countLeft(family.members);
      total += size;
      const lead =
        best && size === most
          ? best.places.length - family.places.length || earliest(best) - earliest(family)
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

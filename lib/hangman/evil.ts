/**
 * Evil mode. A game's answers are always those of a classic game on a candidate that is left, so
 * all that this file does is find that candidate. A move only counts the candidates that are left by
 * their families, which all the games of a puzzle share, and never looks at a word's text.
 */
import { LRUCache } from "lru-cache";
import { addTo } from "../core/collections";
import { once } from "../words/once";
import { Families, type Split } from "./families";
import { keysOf, type Writing } from "./keys";
import type { Step } from "./log";
import type { Secret } from "./secret";
import { lettersOf } from "./spelling";

export interface EvilWords extends Writing {
  /** All of one shape, in random order. */
  candidates: readonly string[];
  /** The candidates that have a spelling or other names. */
  details?: readonly Secret[];
}

interface Index {
  all: Uint16Array;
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
  const { language } = puzzle;
  const { all, families, named } = indexes.memo(puzzle);
  const field = new Field(all.slice(), families.blanks);
  for (const { kind, text } of steps) {
    if (field.left.length === 1) break;
    if (kind === "letter") field.keepHardest(families.byLetter(keysOf(puzzle)(text)));
    else if (kind === "word") field.guessWord(named().get(lettersOf(text, language)));
    else if (kind === "letterHint") field.showLetter(families);
  }
  return field.left[0] as number;
}

function makeIndex(puzzle: EvilWords): Index {
  const { candidates, details = [], language } = puzzle;
  const families = new Families(candidates, puzzle);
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
  return { all: Uint16Array.from(candidates.keys()), families, named };
}

/** What is still open in one game. */
class Field {
  constructor(
    /** Indexes of candidates, in order. */
    public left: Uint16Array,
    private blanks: readonly number[],
  ) {}

  /** A word is only right when there is no other left to dodge to. */
  guessWord(named: readonly number[] = []): void {
    const ruledOut = new Set(named);
    const others = this.left.filter((candidate) => !ruledOut.has(candidate));
    if (others.length > 0) this.left = others;
  }

  /** A hint fills the first blank, and never the last. */
  showLetter(families: Families): void {
    this.keepHardest(families.byPlace(this.blanks[0] as number), this.blanks.length - 1);
  }

  /** Keeps the largest family. Ties go to the fewest letters shown, then to the earliest candidate. */
  keepHardest({ familyOf, places }: Split, mostShown: number = Infinity): void {
    const { left } = this;
    const sizes: number[] = new Array(places.length).fill(0);
    const met: number[] = [];
    for (let turn = 0; turn < left.length; turn++) {
      const family = familyOf[left[turn] as number] as number;
      if ((sizes[family] as number)++ === 0) met.push(family);
    }

    let best = { family: -1, size: 0, shown: [] as readonly number[] };
    for (const family of met) {
      const size = sizes[family] as number;
      const shown = places[family] as readonly number[];
      const lead = size - best.size || best.shown.length - shown.length;
      if (lead > 0 && shown.length <= mostShown) best = { family, size, shown };
    }
    const { family, size, shown } = best;
    if (size === 0) return;

    let kept = 0;
    for (let turn = 0; turn < left.length; turn++) {
      const candidate = left[turn] as number;
      // Without a branch, which would be mispredicted half the time.
      left[kept] = candidate;
      kept += Number(familyOf[candidate] === family);
    }
    this.left = left.subarray(0, kept);
    this.blanks = this.blanks.filter((place) => !shown.includes(place));
  }
}

import { pick, type Random } from "../core/random";
import type { Lexicon } from "../words/lexicon";
import { once } from "../words/once";
import { type Candidate, surveyorFor } from "./candidate";
import { letterCount, splitCells } from "./cells";
import type { LetterSource } from "./letter-source";
import { cellsOf, spellableWords } from "./list-letters";
import { Mutations } from "./mutations";
import type { Planting } from "./planting";
import type { Budget } from "./route";

/** A number of words, ends included. */
export interface Range {
  min: number;
  max: number;
}

export interface SearchTask {
  planting: Planting;
  source: LetterSource;
  lexicon: Lexicon;
  minLength: number;
  /** What the board must have. */
  required: Range;
  /** What it should have: a part of `required`. */
  wanted: Range;
}

/** Tries without a better board, after which the search settles for less or gives up. */
const PATIENCE = 500;
/** Sowing reads the whole word list, so chance gets this many tries first. */
const TRIES_BEFORE_SOWING = 30;
/** A step away from the goal is taken now and then, if it is about this share of a cell's words. */
const TEMPERATURE = 0.3;
const CELLS_PER_SOWN_WORD = 8;
const WORDS_PER_REVIVED_CELL = 4;

export function distance(count: number, { min, max }: Range): number {
  return Math.max(min - count, count - max, 0);
}

/**
 * Changes a random board a little at a time, until it has the wanted number of words and no dead
 * cell, or the budget or the patience is spent. Returns the best board that it saw.
 */
export function searchBoard(task: SearchTask, budget: Budget, random: Random): Candidate {
  const { planting, source, lexicon, minLength, required, wanted } = task;
  const survey = surveyorFor(planting, lexicon, minLength, budget);
  const mutations = new Mutations(planting, source, random);
  const planted = planting.paths.size;
  const stepsAtStart = budget.steps;
  const sowable = once(() => sowableWords(task));
  const gapOf = ({ words }: Candidate): number => distance(words.length, wanted);
  const shortfall = ({ words }: Candidate): number => distance(words.length, required);
  const compare = (a: Candidate, b: Candidate): number =>
    shortfall(a) - shortfall(b) || gapOf(a) - gapOf(b) || a.dead.length - b.dead.length;

  const mutate = (board: Candidate, tries: number): string[] => {
    const { cells, words, dead } = board;
    const isStarved = words.length < wanted.max && (dead.length > 0 || words.length < cells.length);
    if (isStarved && tries >= TRIES_BEFORE_SOWING && sowable().length > 0 && random() < 0.4) {
      const room = Math.min(dead.length / CELLS_PER_SOWN_WORD, sowable().length);
      const count = Math.min(1 + Math.floor(room * random()), wanted.max - words.length);
      const sown = Array.from({ length: count }, () =>
        cellsOf(pick(sowable(), random), lexicon.language),
      );
      return mutations.sow(board, sown, budget);
    }
    const gap = gapOf(board);
    const needsMore = words.length < wanted.min;
    if (dead.length > 0 && (gap === 0 || needsMore) && random() < (gap === 0 ? 0.8 : 0.2)) {
      return mutations.revive(board, 1 + (wanted.max - words.length) / WORDS_PER_REVIVED_CELL);
    }
    if (random() < 0.3) return mutations.swap(board);
    // The further from the goal, the more cells change at once.
    const share = (gap / (gap + words.length)) * random() ** 2;
    const count = Math.floor((cells.length * share) / 4);
    if (count === 0 || random() < 0.2) return mutations.redraw(board, 1, "neither");
    return mutations.redraw(board, count, needsMore ? "more" : "fewer");
  };

  const isWorthTaking = (next: Candidate, board: Candidate): boolean => {
    if (compare(next, board) <= 0) return true;
    const luck = -Math.log(1 - random()) * TEMPERATURE;
    if (gapOf(board) === 0) return gapOf(next) === 0 && next.dead.length - board.dead.length < luck;
    return gapOf(next) - gapOf(board) < (luck * board.words.length) / board.cells.length;
  };

  const isSettled = (best: Candidate, tries: number, idle: number): boolean => {
    const count = best.words.length;
    if (gapOf(best) === 0 && best.dead.length === 0) return true;
    if (shortfall(best) > 0) {
      const hasHadItsChance = tries > PATIENCE || budget.steps < 0.75 * stepsAtStart;
      return hasHadItsChance && count < required.min / 3;
    }
    const hasEveryWord = tries > TRIES_BEFORE_SOWING && count >= sowable().length + planted;
    return idle > PATIENCE || hasEveryWord;
  };

  let board = survey(planted === 0 ? source.deal() : source.fill(planting.draft, "neither"));
  let best = board;
  let bestAt = 0;
  for (let tries = 0; mutations.arePossible && budget.steps > 0; tries++) {
    if (isSettled(best, tries, tries - bestAt)) break;
    const next = survey(mutate(board, tries));
    if (isWorthTaking(next, board)) board = next;
    if (compare(next, best) < 0) {
      best = next;
      bestAt = tries;
    }
  }
  return best;
}

/** The list's words that count and are not too long for the board. */
function sowableWords({ lexicon, minLength, planting }: SearchTask): string[] {
  return spellableWords(lexicon).filter((word) => {
    const length = letterCount(word);
    const room = planting.draft.length;
    return length >= minLength && (length <= room || splitCells(word).length <= room);
  });
}

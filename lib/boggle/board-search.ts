import { pick, type Random } from "../core/random";
import { once } from "../words/once";
import { type Candidate, type SurveyTask, surveyorFor } from "./candidate";
import { letterCount, splitCells } from "./cells";
import type { LetterSource } from "./letter-source";
import { cellsOf, spellableWords } from "./list-letters";
import { Mutations } from "./mutations";
import type { Budget } from "./path-finding";

/** A number of words, ends included. */
export interface Range {
  min: number;
  max: number;
}

interface SearchTask extends SurveyTask {
  source: LetterSource;
  /** What the board must have. */
  required: Range;
  /** What it should have: a part of `required`. */
  wanted: Range;
}

/** Tries without a better board, after which the search takes less or gives up. */
const PATIENCE = 500;
/** A short list has few boards to offer. */
const PATIENCE_PER_LISTED_WORD = 5;
/** Sowing reads the whole of a bundled list, so chance gets this many tries first. */
const TRIES_BEFORE_SOWING = 30;
/** A step away from the goal is taken now and then, if it is about this share of a cell's words. */
const TEMPERATURE = 0.3;
/** Or a search among nearly empty boards would freeze. */
const FEWEST_WORDS_PER_CELL = 3;
const CELLS_PER_SOWN_WORD = 8;
const WORDS_PER_REVIVED_CELL = 4;
/** The chance of each change, where it applies and no earlier one was chosen. */
const ODDS = { sow: 0.4, reviveInRange: 0.8, reviveBelow: 0.2, swap: 0.3, trim: 0.5, single: 0.2 };

export function distance(count: number, { min, max }: Range): number {
  return Math.max(min - count, count - max, 0);
}

/**
 * Changes a random board a little at a time, until it has the wanted number of words and no dead
 * cell, or the budget or the patience is spent. Returns the best board that it saw.
 */
export function searchBoard(task: SearchTask, budget: Budget, random: Random): Candidate {
  const { planting, source, lexicon, required, wanted } = task;
  const survey = surveyorFor(task, budget);
  const mutations = new Mutations(planting, source, random);
  const planted = planting.paths.size;
  const sowFrom = lexicon.bundledId === undefined ? 0 : TRIES_BEFORE_SOWING;
  const patience = Math.min(PATIENCE, PATIENCE_PER_LISTED_WORD * lexicon.dictionary().size());
  const stepsAtStart = budget.steps;
  const sowable = once(() => sowableWords(task));
  const gapOf = ({ words, familiarLacking }: Candidate): number =>
    Math.max(distance(words.length, wanted), familiarLacking);
  const shortfall = ({ words }: Candidate): number => distance(words.length, required);
  const compare = (a: Candidate, b: Candidate): number =>
    shortfall(a) - shortfall(b) || gapOf(a) - gapOf(b) || a.dead.length - b.dead.length;

  const mutate = (board: Candidate, tries: number): string[] => {
    const { cells, words, dead } = board;
    const room = wanted.max - words.length;
    const isStarved = room > 0 && (dead.length > 0 || words.length < cells.length);
    const maySow = isStarved && (tries >= sowFrom || words.length === 0);
    if (!maySow || random() >= ODDS.sow || sowable().length === 0) {
      return reletter(board, wanted, mutations, random);
    }
    const most = Math.min(dead.length / CELLS_PER_SOWN_WORD, sowable().length);
    const sown = Array.from({ length: Math.min(1 + Math.floor(most * random()), room) }, () =>
      cellsOf(pick(sowable(), random), lexicon.language),
    );
    return mutations.sow(board, sown, budget);
  };

  const isWorthTaking = (next: Candidate, board: Candidate): boolean => {
    if (compare(next, board) <= 0) return true;
    const luck = -Math.log(1 - random()) * TEMPERATURE;
    if (gapOf(board) === 0) return gapOf(next) === 0 && next.dead.length - board.dead.length < luck;
    const wordsPerCell = Math.max(board.words.length / board.cells.length, FEWEST_WORDS_PER_CELL);
    return gapOf(next) - gapOf(board) < luck * wordsPerCell;
  };

  const isGoodEnough = (best: Candidate, tries: number, idle: number): boolean => {
    const count = best.words.length;
    if (gapOf(best) === 0 && best.dead.length === 0) return true;
    if (shortfall(best) > 0) {
      // Progress is fastest at first, so a search that is still far off will not arrive.
      const isWellBegun = tries > PATIENCE || (count > 0 && budget.steps < 0.75 * stepsAtStart);
      return isWellBegun && count < required.min / 3;
    }
    return idle > patience || (tries >= sowFrom && count >= sowable().length + planted);
  };

  let board = survey(planted === 0 ? source.deal() : source.fill(planting.draft, "neither"));
  let best = board;
  let bestAt = 0;
  for (let tries = 0; mutations.arePossible && budget.steps > 0; tries++) {
    if (isGoodEnough(best, tries, tries - bestAt)) break;
    const next = survey(mutate(board, tries));
    if (isWorthTaking(next, board)) board = next;
    if (compare(next, best) < 0) {
      best = next;
      bestAt = tries;
    }
  }
  return best;
}

function reletter(board: Candidate, wanted: Range, mutations: Mutations, random: Random): string[] {
  const { cells, words, dead } = board;
  const gap = distance(words.length, wanted);
  const room = wanted.max - words.length;
  const reviveOdds = gap === 0 ? ODDS.reviveInRange : ODDS.reviveBelow;
  if (dead.length > 0 && room >= 0 && random() < reviveOdds) {
    return mutations.revive(board, 1 + room / WORDS_PER_REVIVED_CELL);
  }
  if (random() < ODDS.swap) return mutations.swap(board);
  // The further from the goal, the more cells change at once, up to a quarter of them.
  const count = Math.floor((cells.length / 4) * (gap / (gap + words.length)) * random() ** 2);
  if (count === 0 && room < 0 && random() < ODDS.trim) return mutations.trim(board, gap);
  if (count === 0 || random() < ODDS.single) return mutations.redraw(board, 1, "neither");
  return mutations.redraw(board, count, room < 0 ? "fewer" : "more");
}

/** The list's words that count and are not too long for the board. */
function sowableWords({ lexicon, minLength, planting }: SearchTask): string[] {
  return spellableWords(lexicon).filter((word) => {
    const length = letterCount(word);
    const room = planting.draft.length;
    return length >= minLength && (length <= room || splitCells(word).length <= room);
  });
}

import { invalid, Problem } from "../core/problem";
import type { Random } from "../core/random";
import { DEFAULT_LANGUAGE } from "../words/language-tags";
import type { Lexicon } from "../words/lexicon";
import { distance, type Range, searchBoard } from "./board-search";
import { displayCell, MAX_SIZE, MIN_SIZE, type Rows, toRows } from "./cells";
import { MAX_DICE_SIZE, MIN_DICE_SIZE } from "./dice";
import { countLetters, type LetterWeights } from "./letter-pool";
import { type LetterSource, letterSource } from "./letter-source";
import { listWeights } from "./list-letters";
import type { Budget } from "./path-finding";
import { didNotFit, type Planting, plant, type Seed, seedsOf } from "./planting";
import type { PlacedWord } from "./puzzle";
import type { BoardSettings, BoggleSettings } from "./schemas";
import { DEFAULTS } from "./settings";

/** The work allowed for one board: for planting `include`, then for searching. */
const PLANTING_STEPS = 60_000_000;
const SEARCH_STEPS = 180_000_000;

/** The words that a board worth playing has. */
const FAIR_WORD_COUNT = 40;
const FAIR_WORD_COUNT_IF_TINY: Record<number, number> = { 2: 4, 3: 15 };
/** The share of them that most people know: 25 of the 40. */
const FAMILIAR_SHARE = 5 / 8;

export function generateBoard(
  settings: BoardSettings,
  lexicon: Lexicon,
  random: Random,
): { board: Rows; words: readonly PlacedWord[] } {
  const { letters = DEFAULTS.letters, minLength, familySafe, wordCount } = settings;
  const seeds = seedsOf(settings.include ?? [], lexicon.language);
  const required = requiredRange(settings, seeds, lexicon);
  const sizes = allowedSizes(settings, seeds);
  const weights = weightsFor(lexicon, seeds);
  const sourceFor = (size: number): LetterSource => letterSource(letters, size, weights, random);
  const plantingBudget: Budget = { steps: PLANTING_STEPS };
  const plantOn = (size: number): Planting =>
    withHalfOf(plantingBudget, (budget) => plant(seeds, size, sourceFor(size), budget, random));

  let planting =
    letters === "dice" ? firstPlanting(sizes, plantOn) : smallestPlanting(seeds, sizes, plantOn);
  const searchBudget: Budget = { steps: SEARCH_STEPS };
  for (;;) {
    const { size, unplaced } = planting;
    if (unplaced.length > 0) throw didNotFit(planting, cureForPlanting(size, letters === "dice"));
    const wanted = wantedRange(required, size);
    const familiar = wordCount ? 0 : Math.floor(wanted.min * FAMILIAR_SHARE);
    const goal = { required, wanted, familiar };
    const task = { planting, source: sourceFor(size), lexicon, minLength, familySafe, ...goal };
    const canGrow = size < sizes.max && required.min > seeds.length;
    const { cells, words } = canGrow
      ? withHalfOf(searchBudget, (budget) => searchBoard(task, budget, random))
      : searchBoard(task, searchBudget, random);
    if (distance(words.length, required) === 0) {
      const shown = cells.map((cell) => displayCell(cell, lexicon.language));
      return { board: toRows(shown, size), words };
    }
    if (!canGrow || words.length > required.max) throw notFound(settings, size, words.length);
    const growth = Math.min(2, Math.sqrt(required.min / words.length));
    planting = plantOn(Math.min(sizes.max, Math.ceil(size * growth)));
  }
}

/** Keeps half of a budget back for whatever comes next. */
function withHalfOf<T>(budget: Budget, work: (half: Budget) => T): T {
  const half = { steps: budget.steps / 2 };
  const result = work(half);
  budget.steps = budget.steps / 2 + half.steps;
  return result;
}

function requiredRange(
  { wordCount = {} }: BoggleSettings,
  seeds: readonly Seed[],
  lexicon: Lexicon,
): Range {
  const { min = 0, max = Number.POSITIVE_INFINITY } = wordCount;
  if (min > max) throw invalid("wordCount", "wordCount.min must not be above wordCount.max.");
  const refuse = (detail: string): Problem =>
    new Problem("unsatisfiable", detail, { field: "wordCount" });
  if (max < seeds.length) {
    throw refuse(`include alone has ${seeds.length} words. Raise wordCount.max, or include fewer.`);
  }
  if (min > 1 && min > seeds.length + lexicon.dictionary().size()) {
    throw refuse(`The word list has fewer than ${min} words. Lower wordCount.min.`);
  }
  return { min: Math.max(min, 1), max };
}

function wantedRange({ min, max }: Range, size: number): Range {
  const fair = FAIR_WORD_COUNT_IF_TINY[size] ?? FAIR_WORD_COUNT;
  return { min: fair <= max ? Math.max(min, fair) : min, max };
}

function allowedSizes({ size, letters }: BoggleSettings, seeds: readonly Seed[]): Range {
  const possible =
    letters === "dice"
      ? { min: MIN_DICE_SIZE, max: MAX_DICE_SIZE }
      : { min: MIN_SIZE, max: MAX_SIZE };
  if (size === undefined && seeds.length > 0) return possible;
  const only = size ?? DEFAULTS.size;
  if (distance(only, possible) > 0) {
    throw invalid(
      "size",
      `size must be from ${possible.min} to ${possible.max} with these letters, not ${only}.`,
    );
  }
  return { min: only, max: only };
}

/** Undefined for a bundled list in the default language, whose letters are `BoggleBoard`'s. */
function weightsFor(lexicon: Lexicon, seeds: readonly Seed[]): LetterWeights | undefined {
  if (lexicon.bundledId !== undefined && lexicon.language === DEFAULT_LANGUAGE) return undefined;
  const weights = listWeights(lexicon);
  if (weights.size > 0) return weights;
  if (seeds.length > 0) return countLetters(seeds.flatMap(({ cells }) => cells));
  throw new Problem(
    "unsatisfiable",
    "The word list has no word that can be on a board. Add words that are all letters, " +
      "with no spaces, hyphens or digits.",
    { field: "wordList" },
  );
}

/** Tries each size in turn, as dice need: a larger set may have fewer of some letter. */
function firstPlanting({ min, max }: Range, plantOn: (size: number) => Planting): Planting {
  const planting = plantOn(min);
  if (planting.unplaced.length === 0 || min === max) return planting;
  return firstPlanting({ min: min + 1, max }, plantOn);
}

/** Starts with room to spare and shrinks, so that only one size, the last, is a costly failure. */
function smallestPlanting(
  seeds: readonly Seed[],
  sizes: Range,
  plantOn: (size: number) => Planting,
): Planting {
  const sideFor = (cells: number): number => Math.max(sizes.min, Math.ceil(Math.sqrt(cells)));
  const unshared = seeds.reduce((total, { cells }) => total + cells.length, 0);
  let planting = firstPlanting(
    { min: Math.min(sizes.max, sideFor(unshared)), max: sizes.max },
    plantOn,
  );
  while (planting.unplaced.length === 0 && planting.size > sizes.min) {
    const inUse = planting.draft.filter((cell) => cell !== undefined).length;
    const smaller = plantOn(Math.min(planting.size - 1, sideFor(inUse)));
    if (smaller.unplaced.length > 0) break;
    planting = smaller;
  }
  return planting;
}

function cureForPlanting(size: number, isDice: boolean): string {
  if (isDice)
    return "The dice have only so many of each letter: use other letters, or fewer words.";
  return size < MAX_SIZE ? "Use a larger size, or include fewer words." : "Include fewer words.";
}

function notFound({ wordCount }: BoggleSettings, size: number, nearest: number): Problem {
  if (wordCount === undefined || nearest === 0) {
    return new Problem(
      "unsatisfiable",
      `No ${size}×${size} board was found with a word of this list on it. ` +
        "Use a larger size, a smaller minLength, or other letters or words.",
      { field: "wordList" },
    );
  }
  return new Problem(
    "unsatisfiable",
    `No ${size}×${size} board was found with that many words; the nearest had ${nearest}. ` +
      "Widen wordCount, or change the size.",
    { field: "wordCount" },
  );
}

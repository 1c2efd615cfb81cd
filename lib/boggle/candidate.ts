import { baseForm } from "../words/letters";
import type { Lexicon } from "../words/lexicon";
import { hasLigature, withoutLigatures } from "../words/typing";
import { BLOCKED, indexOf, letterCount, positionOf, toRows } from "./cells";
import type { Budget } from "./path-finding";
import type { Planting } from "./planting";
import type { PlacedWord } from "./puzzle";
import type { WordRules } from "./settings";
import { solveBoard } from "./solver";
import { trailCounterFor } from "./trail-count";

/** A board that has been solved. */
export interface Candidate {
  cells: readonly string[];
  words: readonly PlacedWord[];
  /** For each cell, the number of listed paths through it. */
  uses: readonly number[];
  /** The unblocked cells that no listed path goes through. */
  dead: readonly number[];
  /** How many more words that are not rare it should have. */
  familiarLacking: number;
}

export interface SurveyTask extends WordRules {
  planting: Planting;
  lexicon: Lexicon;
  /** How many of a board's words should not be rare. */
  familiar: number;
}

const STEPS_PER_CELL = 400;
const STEPS_PER_WORD = 150;
const STEPS_PER_TRAIL = 24;

/** Returns a solver for boards that hold `planting`, whose words it lists with the list's own. */
export function surveyorFor(
  { planting, lexicon, minLength, familySafe, familiar }: SurveyTask,
  budget: Budget,
): (cells: readonly string[]) => Candidate {
  const { size } = planting;
  const dictionary = lexicon.dictionary();
  const planted = [...planting.paths].map(([{ word }, path]) => ({
    word,
    path: path.map((cell) => positionOf(cell, size)),
  }));
  const isPlanted = matcherOf(planted, lexicon.language);
  const countTrails = lexicon.bundledId === undefined ? trailCounterFor(dictionary) : undefined;

  return (cells) => {
    const rows = toRows(cells, size);
    budget.steps -= (countTrails?.(rows) ?? 0) * STEPS_PER_TRAIL;
    // Short words are listed too, since the number of words is the measure of the solver's work.
    const all = solveBoard(rows, dictionary, { minLength: 1 }).words;
    budget.steps -= cells.length * STEPS_PER_CELL + all.length * STEPS_PER_WORD;
    const listed = all.filter(
      ({ word, path }) =>
        // A word has a letter for each of its cells, unless it spells a ligature out.
        ((path.length >= minLength && !hasLigature(word)) || letterCount(word) >= minLength) &&
        !(familySafe && lexicon.isCrude(word)),
    );
    const words =
      planted.length === 0
        ? listed
        : [...planted, ...listed.filter(({ word }) => !isPlanted(word))];
    const uses = cells.map(() => 0);
    for (const { path } of words) {
      for (const position of path) (uses[indexOf(position, size)] as number)++;
    }
    const dead = [...cells.keys()].filter((cell) => uses[cell] === 0 && cells[cell] !== BLOCKED);
    return { cells, words, uses, dead, familiarLacking: familiarLacking(words, familiar, lexicon) };
  };
}

/** Stops counting at `wanted`, so that a large board costs no more. */
function familiarLacking(words: readonly PlacedWord[], wanted: number, lexicon: Lexicon): number {
  let lacking = wanted;
  for (const { word } of words) {
    if (lacking === 0) break;
    if (!lexicon.isRare(word)) lacking--;
  }
  return lacking;
}

/** Remembers its answers: a search meets the same words again and again. */
function matcherOf(words: readonly PlacedWord[], language: string): (word: string) => boolean {
  const bases = new Set(words.map(({ word }) => baseForm(word, language)));
  const answers = new Map<string, boolean>();
  return (word) => {
    let answer = answers.get(word);
    if (answer === undefined) {
      const base = baseForm(word, language);
      answer = bases.has(base) || bases.has(withoutLigatures(base));
      answers.set(word, answer);
    }
    return answer;
  };
}

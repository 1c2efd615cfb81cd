import { invalid, Problem } from "../core/problem";
import { pick, type Random, shuffled } from "../core/random";
import { bundledCategories } from "../words/bundled";
import { type Lexicon, lexiconOf } from "../words/lexicon";
import { oncePer } from "../words/once";
import { thirdOfLevel } from "./difficulty";
import { type Pool, pickFrom } from "./pool";
import type { HangmanSettings } from "./settings";
import { countBlanks, groupByShape, isPlayable } from "./spelling";
import { makeUserWord } from "./words";

/** An evil puzzle keeps at most this many candidates, in at most this many bytes of JSON. */
export const MAX_CANDIDATES = 2_000;
export const MAX_CANDIDATE_BYTES = 32_000;

/** Blind draws that are tried before a list is indexed, which a cold start would feel. */
const BLIND_DRAWS = 200;

const shapesOf = oncePer((lexicon: Lexicon) => groupByShape(lexicon.words()));
const categoryLexicons = new Map<string, Lexicon>();

/** A word that fits the settings, each as likely as another. */
export function drawWord(settings: HangmanSettings, lexicon: Lexicon, random: Random): string {
  const words = lexicon.words();
  if (settings.difficulty === undefined && words.length > 0) {
    for (let draw = 0; draw < BLIND_DRAWS; draw++) {
      const word = pick(words, random);
      if (isPlayable(word) && fits(makeUserWord(word), settings)) return word;
    }
  }
  return words[pickFrom(fittingWords(settings, lexicon, random), random)] as string;
}

/** Words of one shape for evil mode, shuffled. The shape is one with plenty to dodge among. */
export function drawCandidates(
  settings: HangmanSettings,
  lexicon: Lexicon,
  random: Random,
): string[] {
  const words = lexicon.words();
  const groups = fittingWords(settings, lexicon, random);
  const most = groups.reduce((size, group) => Math.max(size, group.length), 0);
  const plentiful = groups.filter((group) => group.length * 2 > most);

  let bytes = 1;
  return shuffled(pick(plentiful, random), random)
    .slice(0, MAX_CANDIDATES)
    .map((index) => words[index] as string)
    .filter((word) => {
      bytes += Buffer.byteLength(JSON.stringify(word)) + 1;
      return bytes <= MAX_CANDIDATE_BYTES;
    });
}

function fits(shape: string, { length, minLetters = 1 }: HangmanSettings): boolean {
  const letters = countBlanks(shape);
  return length === undefined ? letters >= minLetters : letters === length;
}

function fittingWords(settings: HangmanSettings, lexicon: Lexicon, random: Random): Pool {
  const shapes = shapesOf(lexicon);
  const pool = [...shapes].filter(([shape]) => fits(shape, settings)).map(([, group]) => group);
  if (pool.length === 0) throw noFittingWord(settings, shapes.size > 0);
  return settings.difficulty ? thirdOfLevel(settings.difficulty, pool, lexicon, random) : pool;
}

function noFittingWord({ category, length }: HangmanSettings, hasWords: boolean): Problem {
  const source = category === undefined ? "word list" : "category";
  const [field, detail] =
    hasWords && length !== undefined
      ? ["length", `The ${source} has no word of ${length} letters. Change or leave out length.`]
      : ["wordList", `The ${source} has no word that can be played. Add words, or use another.`];
  return new Problem("unsatisfiable", detail, { field });
}

/** A category as a list of its own, with its own clues. `list` says how familiar its words are. */
export function categoryLexicon(id: string, list: Lexicon): Lexicon {
  const categories = bundledCategories();
  const category = categories.find((other) => other.id === id);
  if (!category) {
    const ids = categories.map((other) => other.id).join(", ");
    throw invalid("category", `category must be one of: ${ids}.`);
  }
  const lexicon = categoryLexicons.get(id) ?? {
    ...lexiconOf(
      category.words.map((word) => ({ word })),
      list.language,
    ),
    clue: category.clue,
    familiarity: (word: string): number => list.familiarity(word),
  };
  categoryLexicons.set(id, lexicon);
  return lexicon;
}

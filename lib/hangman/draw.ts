import { invalid, Problem } from "../core/problem";
import { pick, type Random, randomIndex, shuffled } from "../core/random";
import type { Deal } from "../game/deck";
import { type BundledCategory, bundledCategories } from "../words/bundled";
import { type Lexicon, lexiconOf, type WordEntry } from "../words/lexicon";
import { oncePer } from "../words/once";
import { positionOf } from "../words/sorted";
import type { EvilWords } from "./evil";
import { wordsOfLevel } from "./levels";
import { keep, type Pool, pickFrom, sizeOf, traitsOf } from "./pool";
import type { HangmanSettings } from "./schemas";
import { isBare, secretFrom } from "./secret";
import { countBlanks, groupByShape, isPlayable } from "./spelling";
import { makeUserWord } from "./words";

/** An evil puzzle keeps at most this many candidates, in at most this many bytes of JSON. */
export const MAX_CANDIDATES = 2_000;
export const MAX_CANDIDATE_BYTES = 32_000;

const MAX_LESSON_WORDS = 100;
const HANDS_IN_A_LESSON = 4;

/** Blind draws that are tried before a list is indexed, which a cold start would feel. */
const BLIND_DRAWS = 200;

const shapesOf = oncePer((lexicon: Lexicon) => groupByShape(lexicon.words()));
const categoryLexicons = new Map<BundledCategory, Lexicon>();

/** A word that fits the settings: the next of a deck, or else each as likely as another. */
export function drawWord(
  settings: HangmanSettings,
  lexicon: Lexicon,
  random: Random,
  deal?: Deal,
): string {
  const words = lexicon.words();
  if (settings.difficulty === undefined && words.length > 0) {
    const { isBaseForm } = traitsOf(lexicon);
    const suits = (index: number): boolean => {
      const word = words[index] as string;
      const shape = makeUserWord(word);
      const isFitting = fits(shape, settings) && isPlayable(word, shape);
      return isFitting && isBaseForm(index) && isAllowed(index, settings, lexicon);
    };
    for (let draw = 0; draw < BLIND_DRAWS; draw++) {
      const index = randomIndex(words.length, random);
      if (suits(index)) return deal ? deal(words, suits) : (words[index] as string);
    }
  }
  const pool = fittingWords(settings, lexicon, random);
  if (!deal) return words[pickFrom(pool, random)] as string;
  const fitting = new Set(pool.flat());
  return deal(words, (index) => fitting.has(index));
}

/** Words of one shape for evil mode, shuffled: the next hand of a deck, or else any plentiful shape. */
export function drawCandidates(
  settings: HangmanSettings,
  lexicon: Lexicon,
  random: Random,
  deal?: Deal,
): Omit<EvilWords, "language"> {
  const words = lexicon.words();
  const pool = fittingWords(settings, lexicon, random);
  const dealHand = (deal: Deal): readonly number[] => {
    // A hand's first word stands for it in the deck.
    const hands = new Map(handsOf(pool, lexicon).map((hand) => [hand[0], hand]));
    const first = deal(words, (index) => hands.has(index));
    return hands.get(positionOf(first, words)) as readonly number[];
  };

  const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value)) + 1;
  let bytes = 1;
  const secrets = shuffled(deal ? dealHand(deal) : pick(plentiful(pool), random), random)
    .slice(0, MAX_CANDIDATES)
    .map((index) => secretFrom(lexicon.entry(words[index] as string), lexicon.language))
    .filter((secret) => {
      bytes += bytesOf(secret.word) + (isBare(secret) ? 0 : bytesOf(secret));
      return bytes <= MAX_CANDIDATE_BYTES;
    });
  const details = secrets.filter((secret) => !isBare(secret));
  return { candidates: secrets.map(({ word }) => word), ...(details.length > 0 && { details }) };
}

/**
 * An evil game can end on any of its words, so a deck deals them in hands that share none. Every
 * word of a lesson is in one, and its hands are small, so that they last some games.
 */
export function handsOf(pool: Pool, lexicon: Lexicon): Pool {
  if (lexicon.words().length > MAX_LESSON_WORDS) return plentiful(pool);
  const most = Math.max(2, Math.ceil(sizeOf(pool) / HANDS_IN_A_LESSON));
  return pool.flatMap((group) => {
    const length = Math.ceil(group.length / most);
    return Array.from({ length }, (_, hand) => group.filter((_, place) => place % length === hand));
  });
}

/** The shapes with plenty to dodge among. */
function plentiful(pool: Pool): Pool {
  const most = pool.reduce((size, group) => Math.max(size, group.length), 0);
  return pool.filter((group) => group.length * 2 > most);
}

/** The words that can be drawn. Forms such as "minding" are only drawn where no base form fits. */
export function fittingWords(settings: HangmanSettings, lexicon: Lexicon, random: Random): Pool {
  const shapes = shapesOf(lexicon);
  const shaped = [...shapes].filter(([shape]) => fits(shape, settings)).map(([, group]) => group);
  if (shaped.length === 0) throw noFittingWord(settings, shapes.size > 0);
  const allowed = (pool: Pool): Pool => keep(pool, (index) => isAllowed(index, settings, lexicon));
  let pool = allowed(keep(shaped, traitsOf(lexicon).isBaseForm));
  if (sizeOf(pool) === 0) pool = allowed(shaped);
  if (sizeOf(pool) === 0) {
    const detail =
      "No word that fits is family-safe. Change the settings, or set familySafe to false.";
    throw new Problem("unsatisfiable", detail, { field: "familySafe" });
  }
  return settings.difficulty ? wordsOfLevel(settings.difficulty, pool, lexicon, random) : pool;
}

function fits(shape: string, { length, minLetters = 1 }: HangmanSettings): boolean {
  const letters = countBlanks(shape);
  return length === undefined ? letters >= minLetters : letters === length;
}

function isAllowed(
  index: number,
  { familySafe, nothingGrim }: HangmanSettings,
  lexicon: Lexicon,
): boolean {
  const { isCrude, isGrim } = traitsOf(lexicon);
  return !(familySafe && isCrude(index)) && !(nothingGrim && isGrim(index));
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
  const { language } = list;
  const categories = bundledCategories(language);
  const category = categories.find((other) => other.id === id);
  if (!category) {
    const ids = categories.map((other) => other.id).join(", ");
    const detail = ids ? `must be one of: ${ids}` : `cannot be used, as ${language} has none`;
    throw invalid("category", `category ${detail}.`);
  }
  const entryOf = (word: string): WordEntry => ({
    word,
    spelling: category.spelling(word),
    clue: category.clue(word),
  });
  const lexicon = categoryLexicons.get(category) ?? {
    ...lexiconOf(category.words.map(entryOf), language),
    familiarity: (word: string): number => list.familiarity(word),
  };
  categoryLexicons.set(category, lexicon);
  return lexicon;
}

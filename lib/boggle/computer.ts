/**
 * A computer notices a board's words in random order, in which short and familiar ones tend to come
 * first. Its level and the time limit decide how far down that order it gets.
 */
import type { Random } from "../core/random";
import { SECOND } from "../core/time";
import { byLot, type ComputerTerms, type Level, type Script, thinkingTime } from "../game/computer";
import { letterCount } from "./cells";
import type { BogglePuzzle } from "./puzzle";

interface Skill {
  /** How many words it finds in `USUAL_SECONDS`. */
  words: number;
  /** The share of a board's words that it never passes. */
  share: number;
  /** How much each further letter scales its chance of noticing a word. */
  perLetter: number;
}

const SKILLS: Record<Level, Skill> = {
  easy: { words: 8, share: 0.3, perLetter: 0.3 },
  medium: { words: 18, share: 0.5, perLetter: 0.45 },
  hard: { words: 35.5, share: 0.75, perLetter: 0.65 },
};

const USUAL_SECONDS = 180;
const UNTIMED_SECONDS = 300;
/** A person's game holds more, and the games of five computers fit beside the largest puzzle. */
const MOST_WORDS = 1000;
/** Twice the time gives less than twice the words. */
const TIRING = 0.7;
/** The last word takes about this many times as long to find as the first. */
const SLOWING = 4;
/** By how much a good or a bad game differs from the usual one. */
const FORM = 0.2;
const FIRST_LOOK_MS = 1.5 * SECOND;
/** The weight of a word that nobody knows, where one that a child knows has 1. */
const OBSCURE = 0.01;

export function playBoard(
  puzzle: BogglePuzzle,
  { level, seconds, lexicon }: ComputerTerms,
  random: Random,
): Script<number> {
  const { words, planted = [] } = puzzle;
  const skill = SKILLS[level];
  const duration = seconds ?? UNTIMED_SECONDS;
  const form = 1 + FORM * (2 * random() - 1);
  const inTime = skill.words * (duration / USUAL_SECONDS) ** TIRING;
  const wanted = Math.round(Math.min(inTime, skill.share * words.length) * form);

  function weightOf(index: number): number {
    const word = words[index] as string;
    const familiarity = planted.includes(index) ? 1 : lexicon.familiarity(word);
    return (OBSCURE + familiarity ** 3) * skill.perLetter ** letterCount(word);
  }
  const decent = [...words.keys()].filter((index) => !lexicon.isCrude(words[index] as string));
  const count = Math.min(wanted, words.length - 1, MOST_WORDS);
  const log = byLot(decent, weightOf, random).slice(0, count);
  return { log, times: spreadOver(duration * SECOND, log.length, random) };
}

/** Uneven times that grow further apart. The time runs out in the search for one more word. */
function spreadOver(durationMs: number, count: number, random: Random): number[] {
  let total = 0;
  const sums = Array.from({ length: count + 1 }, (_, place) => {
    total += thinkingTime(1 + ((SLOWING - 1) * place) / (count + 1), random);
    return total;
  });
  const start = Math.min(FIRST_LOOK_MS, durationMs / 2);
  return sums
    .slice(0, count)
    .map((sum) => Math.round(start + ((durationMs - start) * sum) / total));
}

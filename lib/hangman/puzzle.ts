import { invalid } from "../core/problem";
import type { Random } from "../core/random";
import { canonicalLanguage } from "../words/language-tags";
import type { Lexicon } from "../words/lexicon";
import { maskClue } from "./clue";
import { categoryLexicon, drawCandidates, drawWord } from "./draw";
import { DEFAULT_MAX_STRIKES, type Difficulty, type HangmanSettings, type Mode } from "./settings";
import { parseWord } from "./spelling";

/** Evil mode has `candidates` instead of a word: all of one shape, in random order. */
export type HangmanPuzzle = {
  language: string;
  maxStrikes: number;
  category?: string | undefined;
  difficulty?: Difficulty | undefined;
} & ({ word: string; clue?: string } | { candidates: string[] });

export function makePuzzle(
  settings: HangmanSettings,
  list: Lexicon,
  random: Random,
): HangmanPuzzle {
  const maxStrikes = settings.maxStrikes ?? DEFAULT_MAX_STRIKES;
  if (settings.word !== undefined) {
    const language = canonicalLanguage(settings.language);
    const word = parseWord(settings.word, language);
    const clue = settings.hints !== false && settings.clue;
    return { language, maxStrikes, word, ...(clue && { clue }) };
  }
  for (const field of ["clue", "language"] as const) {
    if (settings[field] !== undefined) {
      throw invalid(field, `${field} goes with your own word. Add word, or leave ${field} out.`);
    }
  }
  const lexicon = settings.category === undefined ? list : categoryLexicon(settings.category, list);
  const { language } = lexicon;
  const rules = {
    language,
    maxStrikes,
    category: settings.category,
    difficulty: settings.difficulty,
  };
  if (settings.mode === "evil") {
    return { ...rules, candidates: drawCandidates(settings, lexicon, random) };
  }
  const word = drawWord(settings, lexicon, random);
  const listed = settings.hints === false ? undefined : lexicon.clue(word);
  const clue = listed && maskClue(listed, word, language);
  return { ...rules, word, ...(clue && { clue }) };
}

export function clueOf(puzzle: HangmanPuzzle): string | undefined {
  return "word" in puzzle ? puzzle.clue : undefined;
}

export function modeOf(puzzle: HangmanPuzzle): Mode {
  return "word" in puzzle ? "classic" : "evil";
}

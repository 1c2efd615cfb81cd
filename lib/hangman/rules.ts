import { invalid, Problem } from "../core/problem";
import type { View } from "../core/schemas";
import { baseLetter, splitCharacters } from "../words/letters";
import { candidatesOf, clueOf, type HangmanPuzzle } from "./puzzle";
import type { guessInput } from "./schemas";
import { addTo, countBlanks, lettersOf, parseLetter, parseWord } from "./spelling";
import { BLANK, isInWord, makeUserWord, updateGuesses, updateUserWord } from "./words";

/** Log entries. A guessed letter is logged as itself, and a guessed word after `WORD`. */
const WORD = "=";
const CLUE_HINT = "?";
const LETTER_HINT = "!";

export const OUTCOMES = ["hit", "miss", "repeat"] as const;
export const HINT_KINDS = ["clue", "letter"] as const;

export type Outcome = (typeof OUTCOMES)[number];
export type HintKind = (typeof HINT_KINDS)[number];
export type Log = readonly string[];

export type Guess = View<typeof guessInput>;

/** A move that changed the game, and the letter, word or clue that it was about. */
export interface Turn {
  kind: "hit" | "miss" | "hint";
  text: string;
}

export interface State {
  /** The words that agree with all that was shown; never empty. The first counts as the secret. */
  readonly candidates: readonly string[];
  readonly userWord: string;
  /** Base letters, hinted ones included, in the order of play. */
  readonly guesses: string;
  readonly wrongWords: readonly string[];
  /** Set once it was asked for. */
  readonly clue?: string;
  readonly turns: readonly Turn[];
}

export function replay(puzzle: HangmanPuzzle, log: Log): State {
  const candidates = candidatesOf(puzzle);
  const userWord = makeUserWord(candidates[0] as string);
  const start: State = { candidates, userWord, guesses: "", wrongWords: [], turns: [] };
  return log.reduce((state, entry) => apply(puzzle, state, entry), start);
}

export function secretOf(state: State): string {
  return state.candidates[0] as string;
}

export function turnsOf(state: State, kind: Turn["kind"]): string[] {
  return state.turns.filter((turn) => turn.kind === kind).map(({ text }) => text);
}

/** The status by the moves alone, which know nothing of time or giving up. */
export function statusOf(puzzle: HangmanPuzzle, state: State): "playing" | "won" | "lost" {
  if (!state.userWord.includes(BLANK)) return "won";
  return turnsOf(state, "miss").length >= puzzle.maxStrikes ? "lost" : "playing";
}

export function guess(
  puzzle: HangmanPuzzle,
  log: Log,
  input: Guess,
): { reply: { outcome: Outcome }; added: string[] } {
  const entry = parseGuess(input, puzzle.language);
  const before = running(puzzle, log);
  const after = apply(puzzle, before, entry);
  if (after === before) return { reply: { outcome: "repeat" }, added: [] };
  return { reply: { outcome: lastTurn(after).kind === "hit" ? "hit" : "miss" }, added: [entry] };
}

export function takeHint(
  puzzle: HangmanPuzzle,
  log: Log,
  { kind }: { kind: HintKind },
): { reply: { hint: string }; added: string[] } {
  const before = running(puzzle, log);
  if (kind === "clue" && before.clue !== undefined) {
    return { reply: { hint: before.clue }, added: [] };
  }
  const entry = kind === "clue" ? CLUE_HINT : LETTER_HINT;
  return { reply: { hint: lastTurn(apply(puzzle, before, entry)).text }, added: [entry] };
}

function parseGuess({ letter, word }: Guess, language: string): string {
  if (word === undefined && letter !== undefined) return parseLetter(letter, language, "letter");
  if (letter === undefined && word !== undefined) return WORD + parseWord(word, language);
  throw invalid(word === undefined ? "letter" : "word", "Give either letter or word.");
}

function running(puzzle: HangmanPuzzle, log: Log): State {
  const state = replay(puzzle, log);
  if (statusOf(puzzle, state) === "playing") return state;
  throw new Problem("game_over", "This game is over. Start another to play on.");
}

function lastTurn(state: State): Turn {
  return state.turns.at(-1) as Turn;
}

/** The state after a log entry: the very same state if the entry is a repeat. */
function apply(puzzle: HangmanPuzzle, state: State, entry: string): State {
  if (entry === CLUE_HINT) return showClue(state, clueOf(puzzle));
  if (entry === LETTER_HINT) return showLetter(state, puzzle.language);
  if (entry.startsWith(WORD)) return guessWord(state, entry.slice(WORD.length), puzzle.language);
  return guessLetter(state, entry, puzzle.language);
}

function advance(state: State, turn: Turn, changes: Partial<State>): State {
  return { ...state, ...changes, turns: [...state.turns, turn] };
}

function guessLetter(state: State, letter: string, language: string): State {
  const guesses = updateGuesses(state.guesses, letter, language);
  if (guesses === state.guesses) return state;
  const families = new Map<string, string[]>();
  for (const word of state.candidates) {
    addTo(families, updateUserWord(letter, state.userWord, word, language), word);
  }
  const [userWord, candidates] = hardestFamily(families);
  const kind = isInWord(letter, userWord, language) ? "hit" : "miss";
  return advance(state, { kind, text: letter }, { candidates, userWord, guesses });
}

/** A word is only right when there is no other left to dodge to. */
function guessWord(state: State, word: string, language: string): State {
  const letters = lettersOf(word, language);
  const isNamed = (other: string): boolean => lettersOf(other, language) === letters;
  if (state.wrongWords.some(isNamed)) return state;
  const candidates = state.candidates.filter((candidate) => !isNamed(candidate));
  if (candidates.length === 0) {
    return advance(state, { kind: "hit", text: word }, { userWord: secretOf(state) });
  }
  const wrongWords = [...state.wrongWords, word];
  return advance(state, { kind: "miss", text: word }, { candidates, wrongWords });
}

function showClue(state: State, clue: string | undefined): State {
  if (clue === undefined) {
    throw new Problem("no_hint", "This game has no clue. Ask for a letter instead.");
  }
  return advance(state, { kind: "hint", text: clue }, { clue });
}

/** Shows the letter in the first blank: choosing by the letters would tell of the others. */
function showLetter(state: State, language: string): State {
  const place = splitCharacters(state.userWord).indexOf(BLANK);
  const letterOf = (word: string): string =>
    baseLetter(splitCharacters(word)[place] as string, language);
  const families = new Map<string, string[]>();
  for (const word of state.candidates) {
    const shown = updateUserWord(letterOf(word), state.userWord, word, language);
    if (shown.includes(BLANK)) addTo(families, shown, word);
  }
  if (families.size === 0) {
    throw new Problem("no_hint", "A hint never gives the last hidden letter. Make a guess.");
  }
  const [userWord, candidates] = hardestFamily(families);
  const letter = letterOf(userWord);
  const guesses = updateGuesses(state.guesses, letter, language);
  return advance(state, { kind: "hint", text: letter }, { candidates, userWord, guesses });
}

/** The largest family of candidates, with its user word. Ties go to the fewest letters revealed. */
function hardestFamily(families: Map<string, string[]>): [string, string[]] {
  return [...families].reduce((best, other) => {
    const lead = other[1].length - best[1].length || countBlanks(other[0]) - countBlanks(best[0]);
    return lead > 0 ? other : best;
  });
}

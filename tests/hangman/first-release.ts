// The rules as the first release had them. Its stored games must replay to the same result.

import { addTo } from "../../lib/core/collections";
import { Problem } from "../../lib/core/problem";
import { countBlanks, lettersOf } from "../../lib/hangman/spelling";
import { addGuess, BLANK, makeUserWord, reveal } from "../../lib/hangman/words";
import { alphabetOf } from "../../lib/words/alphabets";
import { baseLetter, isLetter, normalizeWord, splitCharacters } from "../../lib/words/letters";

const basesIn = (language) => (character) => baseLetter(character, language);
const updateGuesses = (guesses, guess, language) => addGuess(guesses, guess, basesIn(language));
const updateUserWord = (guess, shown, word, language) =>
  reveal(guess, shown, word, basesIn(language));
const isInWord = (guess, word, language) => updateGuesses(word, guess, language) === word;

const WORD = "=";
const CLUE_HINT = "?";
const LETTER_HINT = "!";

/** Finds a base letter by trying the whole alphabet in turn. */
export function baseLetterFinder(language) {
  const alphabet = alphabetOf(language);
  const { compare } = new Intl.Collator([language, "en"], { sensitivity: "base" });
  return (character) => {
    if (alphabet.includes(character) || !isLetter(character)) return character;
    const letter = normalizeWord(character, language);
    const bare = letter.normalize("NFD").replace(/\p{M}/gu, "").normalize("NFC");
    const fallback = bare === "ς" ? "σ" : bare;
    return [...alphabet, fallback].find((base) => compare(base, letter) === 0) ?? letter;
  };
}

export function replay(puzzle, log) {
  const candidates = puzzle.candidates ?? [puzzle.word];
  const userWord = makeUserWord(candidates[0]);
  const start = { candidates, userWord, guesses: "", wrongWords: [], turns: [] };
  return log.reduce((state, entry) => apply(puzzle, state, entry), start);
}

/** The state after a log entry: the very same state if the entry is a repeat. */
function apply(puzzle, state, entry) {
  if (entry === CLUE_HINT) return showClue(state, puzzle.clue);
  if (entry === LETTER_HINT) return showLetter(state, puzzle.language);
  if (entry.startsWith(WORD)) return guessWord(state, entry.slice(WORD.length), puzzle.language);
  return guessLetter(state, entry, puzzle.language);
}

function advance(state, turn, changes) {
  return { ...state, ...changes, turns: [...state.turns, turn] };
}

function guessLetter(state, letter, language) {
  const guesses = updateGuesses(state.guesses, letter, language);
  if (guesses === state.guesses) return state;
  const families = new Map();
  for (const word of state.candidates) {
    addTo(families, updateUserWord(letter, state.userWord, word, language), word);
  }
  const [userWord, candidates] = hardestFamily(families);
  const kind = isInWord(letter, userWord, language) ? "hit" : "miss";
  return advance(state, { kind, text: letter }, { candidates, userWord, guesses });
}

/** A word is only right when there is no other left to dodge to. */
function guessWord(state, word, language) {
  const letters = lettersOf(word, language);
  const isNamed = (other) => lettersOf(other, language) === letters;
  if (state.wrongWords.some(isNamed)) return state;
  const candidates = state.candidates.filter((candidate) => !isNamed(candidate));
  if (candidates.length === 0) {
    return advance(state, { kind: "hit", text: word }, { userWord: state.candidates[0] });
  }
  const wrongWords = [...state.wrongWords, word];
  return advance(state, { kind: "miss", text: word }, { candidates, wrongWords });
}

function showClue(state, clue) {
  if (clue === undefined) {
    throw new Problem("no_hint", "This game has no clue. Ask for a letter instead.");
  }
  return advance(state, { kind: "hint", text: clue }, { clue });
}

/** Shows the letter in the first blank: choosing by the letters would tell of the others. */
function showLetter(state, language) {
  const place = splitCharacters(state.userWord).indexOf(BLANK);
  const letterOf = (word) => baseLetter(splitCharacters(word)[place], language);
  const families = new Map();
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
function hardestFamily(families) {
  return [...families].reduce((best, other) => {
    const lead = other[1].length - best[1].length || countBlanks(other[0]) - countBlanks(best[0]);
    return lead > 0 ? other : best;
  });
}

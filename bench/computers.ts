/** How well the computer players do. `--games N` sets how many games each figure is from. */
import { parseArgs } from "node:util";
import { letterCount } from "../lib/boggle/cells";
import { playBoard } from "../lib/boggle/computer";
import { boggle } from "../lib/boggle/game";
import { isRareAt } from "../lib/boggle/puzzle";
import type { BoggleSettings } from "../lib/boggle/schemas";
import { seededRandom } from "../lib/core/random";
import { SECOND } from "../lib/core/time";
import { LEVELS } from "../lib/game/computer";
import { playWord } from "../lib/hangman/computer";
import { hangman } from "../lib/hangman/game";
import type { HangmanSettings } from "../lib/hangman/schemas";
import { ROUND_DEFAULTS } from "../lib/services/rounds/schemas";
import { bundledLexicon, bundledLists } from "../lib/words/bundled";
import type { Lexicon } from "../lib/words/lexicon";
import { printMachine, printTable, type Row } from "./support/report";

const { values } = parseArgs({ options: { games: { type: "string", default: "500" } } });
const games = Number(values.games);
if (!(Number.isInteger(games) && games >= 1)) throw new Error("--games must be a whole number.");

const random = seededRandom(1);
const { seconds } = ROUND_DEFAULTS;

function mean(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}

/** The bundled list of this name in each language. */
function listsCalled(name: string): string[] {
  return bundledLists()
    .map(({ id }) => id)
    .filter((id) => id === name || id.endsWith(`-${name}`));
}

function boggleRows(settings: BoggleSettings & { wordList: string }): Row[] {
  const lexicon = bundledLexicon(settings.wordList) as Lexicon;
  const puzzles = Array.from({ length: games }, () => boggle.makePuzzle(settings, lexicon, random));
  return LEVELS.map((level) => {
    const plays = puzzles.map((puzzle) => ({
      puzzle,
      ...playBoard(puzzle, { level, seconds, lexicon }, random),
    }));
    const finds = plays.flatMap(({ puzzle, log, times }) =>
      log.map((index, move) => ({
        letters: letterCount(puzzle.words[index] as string),
        isRare: isRareAt(puzzle, index),
        isEarly: (times[move] as number) < (seconds * SECOND) / 2,
      })),
    );
    return {
      Settings: JSON.stringify(settings),
      Level: level,
      Words: finds.length / games,
      Score: mean(plays.map(({ puzzle, log }) => boggle.result(puzzle, log).score)),
      Letters: mean(finds.map(({ letters }) => letters)),
      "Rare %": 100 * mean(finds.map(({ isRare }) => Number(isRare))),
      "In the first half %": 100 * mean(finds.map(({ isEarly }) => Number(isEarly))),
    };
  });
}

function hangmanRows(settings: HangmanSettings): Row[] {
  const lexicon = bundledLexicon(settings.wordList ?? hangman.defaults.wordList) as Lexicon;
  const puzzles = Array.from({ length: games }, () =>
    hangman.makePuzzle(settings, lexicon, random),
  );
  return LEVELS.map((level) => {
    const start = performance.now();
    const plays = puzzles.map((puzzle) => {
      const { log, times } = playWord(puzzle, { level, seconds, lexicon }, random);
      return { won: hangman.result(puzzle, log).won, ms: times.at(-1) ?? 0 };
    });
    return {
      Settings: JSON.stringify(settings),
      Level: level,
      "Won %": 100 * mean(plays.map(({ won }) => Number(won))),
      "Seconds of play": mean(plays.map(({ ms }) => ms)) / SECOND,
      "Ms to draw up": (performance.now() - start) / games,
    };
  });
}

printMachine();
printTable(
  `Boggle, as the mean of ${games} games of ${seconds} s`,
  listsCalled("standard").flatMap((wordList) => boggleRows({ wordList })),
);
const HANGMAN: HangmanSettings[] = [
  ...listsCalled("common").map((wordList) => ({ wordList })),
  { category: "animals" },
  { mode: "evil", maxStrikes: 12 },
  { mode: "evil", maxStrikes: 12, wordList: "full" },
];
printTable(`Hangman, over ${games} games`, HANGMAN.flatMap(hangmanRows));

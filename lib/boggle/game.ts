import { invalid } from "../core/problem";
import type { Random } from "../core/random";
import { exactly, type View } from "../core/schemas";
import { defineGame, defineMove, defineSolver, type GameType } from "../game/game-type";
import type { Lexicon } from "../words/lexicon";
import { parseBoard } from "./board-input";
import { MAX_SIZE, MIN_SIZE } from "./cells";
import { generateBoard } from "./generator";
import { type BogglePuzzle, inListingOrder, puzzleOf, withPlanted } from "./puzzle";
import { roundRules } from "./round";
import { type BoggleLog, submitWords, takeHint } from "./rules";
import * as schemas from "./schemas";
import { type BoggleSettings, DEFAULTS } from "./settings";
import { type Solution, solveBoard } from "./solver";
import { resultOf, rulesOf, shareTextOf, viewOf } from "./view";

function makePuzzle(settings: BoggleSettings, lexicon: Lexicon, random: Random): BogglePuzzle {
  const { language } = lexicon;
  const { minLength = DEFAULTS.minLength } = settings;
  if (settings.board === undefined) {
    const { board, words } = generateBoard({ ...settings, minLength }, lexicon, random);
    return withPlanted(puzzleOf({ board, language, minLength }, words), settings.include ?? []);
  }
  const board = parseBoard(settings.board, language);
  const width = board[0]?.length;
  if (board.length !== width || width < MIN_SIZE) {
    throw invalid(
      "board",
      `A game's board must be square, from ${MIN_SIZE} to ${MAX_SIZE} cells a side; ` +
        `this one is ${width} wide and ${board.length} high.`,
    );
  }
  const { words } = solveBoard(board, lexicon.dictionary(), { minLength });
  return puzzleOf({ board, language, minLength }, words);
}

export function solve(
  { board, minLength = DEFAULTS.minLength }: View<typeof schemas.solveInput>,
  lexicon: Lexicon,
): Solution {
  const rows = parseBoard(board, lexicon.language);
  const { score, words } = solveBoard(rows, lexicon.dictionary(), { minLength });
  return { score, words: inListingOrder(words, lexicon.language) };
}

export const boggle: GameType<BogglePuzzle, number, BoggleSettings> = defineGame({
  name: "boggle",
  title: "Boggle",
  description:
    "Find words on a board. Start a game, then send words to its `id`. No token is needed.",
  defaults: { wordList: DEFAULTS.wordList, seconds: DEFAULTS.seconds },
  graceMs: 2000,
  finishGivesUp: false,
  stats: ["bestScore"],

  settingsFields: schemas.settingsFields,
  conflicts: { board: ["size", "letters", "wordCount", "include"] },
  spoilers: ["board", "include"],
  examples: {
    "Four by four, for three minutes": {},
    "A rich board, untimed": { size: 5, wordCount: { min: 200 }, seconds: null },
    "Planted words": { include: ["planet", "comet"] },
    "Your own board": { board: "PERS LATG SINE TERS" },
  },
  makePuzzle,
  answer: ({ board }) => board.map((row) => row.join(" ")).join("/"),
  rulesFields: schemas.rulesFields,
  rules: rulesOf,

  moves: {
    words: defineMove({
      operationId: "submitWords",
      summary: "Submit words",
      input: schemas.wordsInput,
      examples: { "Three words": { words: ["plate", "sing", "xyz"] } },
      replyFields: { results: schemas.results },
      play: (puzzle: BogglePuzzle, log: BoggleLog, { words }) => submitWords(puzzle, log, words),
    }),
    hints: defineMove({
      operationId: "takeBoggleHint",
      summary: "Learn where a word starts, and its length",
      isHint: true,
      input: exactly({}),
      replyFields: { hint: schemas.hint },
      play: takeHint,
    }),
  },
  // Only the clock or the player ends a game, even with every word found.
  isDecided: () => false,
  result: resultOf,
  viewFields: schemas.viewFields,
  view: viewOf,
  shareText: shareTextOf,

  round: roundRules,
  solver: defineSolver({
    summary: "List every word on a board",
    input: schemas.solveInput,
    examples: {
      "A board as text": { board: "Qu I / T E" },
      "A board as rows": {
        board: [
          ["C", "A", "T"],
          ["", "R", "S"],
        ],
        minLength: 4,
      },
    },
    output: schemas.solution,
    solve,
  }),
});

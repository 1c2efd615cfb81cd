import type { View } from "../core/schemas";
import type { GameResult, Phase } from "../game/game-type";
import { letterCount } from "./cells";
import {
  type BogglePuzzle,
  digestOf,
  showPlanted,
  totalPoints,
  wordAt,
  wordWithPathAt,
} from "./puzzle";
import { type BoggleLog, foundIn, hintedIn, missedIn, openHints } from "./rules";
import type { rulesFields, viewFields } from "./schemas";

export type BoggleView = View<typeof viewFields>;

export function rulesOf({ board, minLength, language }: BogglePuzzle): View<typeof rulesFields> {
  return { size: board.length, minLength, language };
}

export function viewOf(puzzle: BogglePuzzle, log: BoggleLog, phase: Phase): BoggleView {
  const found = foundIn(log);
  return {
    status: phase === "playing" ? "playing" : "finished",
    ...rulesOf(puzzle),
    board: puzzle.board,
    hintsUsed: hintedIn(log).length,
    openHints: openHints(puzzle, log),
    found: found.map((index) => wordAt(puzzle, index)),
    score: totalPoints(puzzle, found),
    wordCount: puzzle.words.length,
    maxScore: digestOf(puzzle).maxScore,
    ...showPlanted(puzzle, (index) => phase === "revealed" || found.includes(index)),
    ...(phase === "revealed" && {
      missed: missedIn(puzzle, log).map((index) => wordWithPathAt(puzzle, index)),
    }),
  };
}

export function resultOf(puzzle: BogglePuzzle, log: BoggleLog): GameResult {
  return {
    status: "finished",
    score: totalPoints(puzzle, foundIn(log)),
    won: false,
    rankable: true,
    hintsUsed: hintedIn(log).length,
  };
}

const BAR_LENGTH = 10;

export function shareTextOf(puzzle: BogglePuzzle, log: BoggleLog): string {
  const { found, score, maxScore, wordCount, hintsUsed } = viewOf(puzzle, log, "held");
  const filled = score === 0 ? 0 : Math.max(1, Math.floor((BAR_LENGTH * score) / maxScore));
  const lines = [
    "🟩".repeat(filled) + "⬜".repeat(BAR_LENGTH - filled),
    `Points: ${score}/${maxScore} · Words: ${found.length}/${wordCount}`,
  ];
  const longest = Math.max(0, ...found.map(({ word }) => letterCount(word)));
  if (longest > 0) lines.push(`Letters in my longest word: ${longest}`);
  if (hintsUsed > 0) lines.push(`Hints: ${hintsUsed}`);
  return lines.join("\n");
}

import type { ShareLine } from "../game/share";
import { letterCount } from "./cells";

export const SHARE_TEXTS = {
  "share.totals": "Points: {score}/{maxScore} · Words: {found}/{wordCount}",
  "share.cleared": "I cleared the board!",
  "share.bonus": "Bonus words: {number}",
  "share.longest": "Letters in my longest word: {number}",
  "share.hints": "Hints: {number}",
} as const;

/** Of a game as the API shows it. */
interface Shown {
  score: number;
  maxScore: number;
  wordCount: number;
  hintsUsed: number;
  found: readonly { word: string }[];
  bonus?: readonly string[] | undefined;
}

export function showsCleared({ bonus, found, wordCount }: Shown): boolean {
  return bonus !== undefined && wordCount > 0 && found.length === wordCount;
}

/** The totals, and each other line whose number is not 0. */
export function shareLines(game: Shown): ShareLine<typeof SHARE_TEXTS>[] {
  const { score, maxScore, found, wordCount, bonus = [], hintsUsed } = game;
  const counts: [keyof typeof SHARE_TEXTS, number][] = [
    ["share.cleared", Number(showsCleared(game))],
    ["share.bonus", bonus.length],
    ["share.longest", Math.max(0, ...found.map(({ word }) => letterCount(word)))],
    ["share.hints", hintsUsed],
  ];
  return [
    ["share.totals", { score, maxScore, found: found.length, wordCount }],
    ...counts.flatMap(([key, number]): ShareLine<typeof SHARE_TEXTS>[] =>
      number > 0 ? [[key, { number }]] : [],
    ),
  ];
}

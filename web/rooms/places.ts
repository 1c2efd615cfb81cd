import type { Room, Round } from "../api";
import { uiOf } from "../games/registry";
import type { Someone } from "../opponents/player-name";

/** A row of a round's standings, or of the overall ones. */
export interface Place {
  rank: number;
  player: Someone;
  score: number;
  hintsUsed?: number | undefined;
  total?: number;
}

/** By total, with those who have left by choice. */
export function overallPlaces({ members, left }: Room): Place[] {
  const rows = [...members, ...left].map((player) => ({ player, score: player.total }));
  return ranked(rows.sort((a, b) => b.score - a.score));
}

/** Takes them best first. Equal scores share a rank. */
export function ranked(rows: Omit<Place, "rank">[]): Place[] {
  return rows.map((row) => ({
    ...row,
    rank: rows.findIndex(({ score }) => score === row.score) + 1,
  }));
}

/** Whether the host ended the round in its countdown, so that nobody played. */
export function wasCalledOff({ stoppedAt, startsAt }: Round): boolean {
  return stoppedAt !== undefined && Date.parse(stoppedAt) < Date.parse(startsAt);
}

/** Above this many, the names are set smaller so that all of them fit on a projector. */
export const CROWD = 60;

/** It takes two people to cancel a word: a computer's words cancel nobody's. */
export function cancelsWords({ gameType, duplicates, progress }: Round): boolean {
  return uiOf(gameType).round.hasDuplicates && duplicates === "cancel" && progress.players > 1;
}

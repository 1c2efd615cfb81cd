import type { Room, Round } from "../api";

/** A row of a round's standings, or of the overall ones. */
export interface Place {
  rank: number;
  player: { id: string; name: string };
  score: number;
  hintsUsed?: number | undefined;
  total?: number;
}

/** By total. One who has left counts for as long as they are in the latest round's standings. */
export function overallPlaces({ members, round }: Room): Place[] {
  const players = new Map([
    ...members.map(({ id, name, total }) => [id, { player: { id, name }, score: total }] as const),
    ...(round?.standings ?? []).map(
      ({ player, total }) => [player.id, { player, score: total }] as const,
    ),
  ]);
  const rows = [...players.values()].sort((a, b) => b.score - a.score);
  return rows.map((row) => ({
    ...row,
    rank: rows.findIndex(({ score }) => score === row.score) + 1,
  }));
}

/** Whether the host ended the round in its countdown, so that nobody played. */
export function wasCalledOff({ stoppedAt, startsAt }: Round): boolean {
  return stoppedAt !== undefined && Date.parse(stoppedAt) < Date.parse(startsAt);
}

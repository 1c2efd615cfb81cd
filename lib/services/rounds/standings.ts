import type { Member, Round } from "../../store/records/rooms";
import type { Standing } from "./schemas";

/** Best first. Equal scores share a rank, in the order of joining. */
export function standingsOf({ scores }: Round, roster: readonly Member[]): Standing[] | null {
  if (!scores) return null;
  const rows = roster
    .flatMap(({ id, name }) => {
      const score = scores[id];
      return score === undefined ? [] : [{ player: { id, name }, score }];
    })
    .sort((a, b) => b.score - a.score);
  return rows.map((row) => ({
    rank: rows.findIndex(({ score }) => score === row.score) + 1,
    ...row,
  }));
}

/** Totals are never added to in place, so no round can count twice. */
export function totalsThrough(round: Round | undefined): Record<string, number> {
  const totals = { ...round?.earlierTotals };
  for (const [id, score] of Object.entries(round?.scores ?? {})) {
    totals[id] = (totals[id] ?? 0) + score;
  }
  return totals;
}

import { together } from "../../core/async";
import { isoTime } from "../../core/time";
import { type LiveRound, type Member, type Round, summaryKey } from "../../store/records/rooms";
import { type Context, unlessDamaged } from "../context";
import { gameTypeOf } from "../game-types";
import { roundGameId } from "../games/games";
import { loadPuzzle } from "../puzzles/puzzles";
import { badgeOf, noSuchRoom } from "../rooms/members";
import { isRevealed } from "./closing";
import { viewLiveScores } from "./live-scores";
import type { RoundView, Standing } from "./schemas";

export async function viewRound(
  context: Context,
  { live, roster }: { live: LiveRound; roster: readonly Member[] },
  viewerId: string,
): Promise<RoundView> {
  const { round } = live;
  const [brief, summary] = await together(
    viewRoundBriefly(context, live, roster, viewerId),
    isRevealed(round) &&
      unlessDamaged(context, async () =>
        gameTypeOf(round).round.showSummary(...(await loadOutcome(context, round.id))),
      ),
  );
  return { ...brief, ...summary };
}

/** A finished round's puzzle, and its game type's summary. */
export async function loadOutcome(context: Context, id: string): Promise<[unknown, unknown]> {
  const [puzzle, summary] = await together(
    loadPuzzle(context, id),
    context.table.recall(summaryKey(id), { mayBeOld: true }),
  );
  if (!summary) throw noSuchRoom();
  return [puzzle, summary.tally];
}

/** Without the long part of a finished round. */
export async function viewRoundBriefly(
  context: Context,
  { round, finisherIds }: LiveRound,
  roster: readonly Member[],
  viewerId: string,
): Promise<RoundView> {
  const now = context.now();
  const status = round.scores ? "finished" : now < round.startsAt ? "starting" : "playing";
  const [shown, scores] = await together(
    unlessDamaged(context, async () => {
      const rules = gameTypeOf(round).round;
      const puzzle = await loadPuzzle(context, round.id);
      const isShown = status === "playing" || isRevealed(round);
      return {
        language: rules.language?.(puzzle),
        ...(isShown && rules.show(puzzle, !!round.scores)),
      };
    }),
    round.liveScores &&
      status === "playing" &&
      unlessDamaged(context, () => viewLiveScores(context, round, roster, viewerId)),
  );
  // Whoever is removed during a round is out of it, and so has not finished it.
  const removedIds = roster.filter((member) => member.status === "removed").map(({ id }) => id);
  const players = round.playerIds.filter((id) =>
    round.scores ? id in round.scores : !removedIds.includes(id),
  );
  const finished = players.filter((id) => round.scores || finisherIds.includes(id));
  return {
    number: round.number,
    gameType: round.gameType,
    status,
    duplicates: round.duplicates,
    startsAt: isoTime(round.startsAt),
    endsAt: round.endsAt === null ? null : isoTime(round.endsAt),
    stoppedAt: round.stoppedAt === undefined ? undefined : isoTime(round.stoppedAt),
    now: isoTime(now),
    gameId: round.playerIds.includes(viewerId) ? roundGameId(round.id, viewerId) : null,
    progress: { players: players.length, finished: finished.length },
    ...scores,
    standings: shownStandings(round, roster, viewerId),
    ...shown,
  };
}

/** Best first. Equal scores share a rank, in the order of joining. */
export function standingsOf(
  round: Round,
  roster: readonly Member[],
  viewerId: string,
): Standing[] | null {
  const { scores, hints, erasedScores = [] } = round;
  if (!scores) return null;
  const totals = totalsThrough(round);
  const rows = roster
    .flatMap((member) => {
      const { id } = member;
      const score = scores[id];
      if (score === undefined) return [];
      const hintsUsed = hints && (hints[id] ?? 0);
      return [
        { player: badgeOf(member, round, viewerId), score, hintsUsed, total: totals[id] ?? 0 },
      ];
    })
    .sort((a, b) => b.score - a.score);
  const all = [...rows.map(({ score }) => score), ...erasedScores];
  return rows.map((row) => ({ rank: all.filter((score) => score > row.score).length + 1, ...row }));
}

/** The standings for a room's screens, which show nobody whom the host has removed since. */
export function shownStandings(
  round: Round,
  roster: readonly Member[],
  viewerId: string,
): Standing[] | null {
  return standingsOf(
    round,
    roster.filter(({ removedAt }) => removedAt === undefined),
    viewerId,
  );
}

/** Totals are never added to in place, so no round can count twice. */
export function totalsThrough(round: Round | undefined): Record<string, number> {
  const totals = { ...round?.earlierTotals };
  for (const [id, score] of Object.entries(round?.scores ?? {})) {
    totals[id] = (totals[id] ?? 0) + score;
  }
  return totals;
}

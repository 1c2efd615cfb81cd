import { isoTime } from "../../core/time";
import { type Member, summaryKey } from "../../store/records/rooms";
import type { Context } from "../context";
import { gameTypeOf } from "../game-types";
import { noSuchRoom, readRoster } from "../membership/members";
import { loadPuzzle } from "../puzzles/puzzles";
import { isFinished, type LiveRound, roundGameId } from "./closing";
import type { RoundView } from "./schemas";
import { standingsOf } from "./standings";

export async function viewRound(
  context: Context,
  live: LiveRound,
  viewerId: string,
): Promise<RoundView> {
  if (!isFinished(live)) return viewRoundBriefly(context, live, [], viewerId);
  const { round } = live;
  const [roster, summary] = await Promise.all([
    readRoster(context, round.roomId),
    loadSummary(context, round.id),
  ]);
  return {
    ...(await viewRoundBriefly(context, live, roster, viewerId)),
    ...gameTypeOf(round).round.showSummary(await loadPuzzle(context, round.id), summary),
  };
}

export async function loadSummary(context: Context, roundId: string): Promise<unknown> {
  const stored = await context.table.get(summaryKey(roundId));
  if (!stored) throw noSuchRoom();
  return stored.tally;
}

/** Without the long part of a finished round. */
export async function viewRoundBriefly(
  context: Context,
  live: LiveRound,
  roster: readonly Member[],
  viewerId: string,
): Promise<RoundView> {
  const { round, finished } = live;
  const now = context.now();
  const status = isFinished(live) ? "finished" : now < round.startsAt ? "starting" : "playing";
  const shown =
    status !== "starting" &&
    gameTypeOf(round).round.show(await loadPuzzle(context, round.id), status === "finished");
  return {
    number: round.number,
    gameType: round.gameType,
    status,
    duplicates: round.duplicates,
    startsAt: isoTime(round.startsAt),
    endsAt: round.endsAt === null ? null : isoTime(round.endsAt),
    now: isoTime(now),
    gameId: round.playerIds.includes(viewerId) ? roundGameId(round.id, viewerId) : null,
    progress: { players: round.playerIds.length, finished },
    standings: standingsOf(round, roster),
    ...shown,
  };
}

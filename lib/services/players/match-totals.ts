import { mapConcurrently } from "../../core/async";
import { matchLedgerKey, NO_HOST } from "../../store/records/matches";
import type { Round } from "../../store/records/rooms";
import { type Context, unlessDamaged } from "../context";

/**
 * Counts a round for its players, if it is a match. Call it before the scores are stored: a function
 * that dies here then leaves a round that the next reader closes, and counts, again.
 */
export async function countMatch(
  context: Context,
  { hostId, roomId, playerIds, botIds }: Round,
  scores: Record<string, number>,
): Promise<void> {
  if (hostId !== NO_HOST) return;
  await mapConcurrently(playerIds, (playerId) => {
    const others = Object.entries(scores).flatMap(([id, score]) => (id === playerId ? [] : score));
    const isWon = !botIds && (scores[playerId] ?? 0) > Math.max(0, ...others);
    return settleMatch(context, playerId, roomId, isWon);
  });
}

/** Adds a pending match to a player's totals. One that is not pending has been counted. */
export async function settleMatch(
  context: Context,
  playerId: string,
  roomId: string,
  isWon: boolean,
): Promise<void> {
  await unlessDamaged(context, () =>
    context.table.update(matchLedgerKey(playerId), (ledger) => {
      const pending = ledger?.pending.filter((match) => match.roomId !== roomId) ?? [];
      if (!ledger || pending.length === ledger.pending.length) return ledger;
      return { ...ledger, pending, played: ledger.played + 1, won: ledger.won + Number(isWon) };
    }),
  );
}

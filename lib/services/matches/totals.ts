import { type MatchLedger, matchLedgerKey, type PendingMatch } from "../../store/records/matches";
import { type Context, unlessDamaged } from "../context";
import { findRoom } from "../membership/members";
import { settleMatch } from "../players/match-totals";
import { isFinished, loadLatestRound } from "../rounds/closing";

export const NO_MATCHES: MatchLedger = { asks: [], pending: [], played: 0, won: 0 };

/** A player's ledger, once the matches whose time ran out unnoticed are counted. */
export async function catchUpOnMatches(context: Context, playerId: string): Promise<MatchLedger> {
  const read = async (): Promise<MatchLedger> =>
    (await unlessDamaged(context, () => context.table.get(matchLedgerKey(playerId)))) ?? NO_MATCHES;
  const ledger = await read();
  const due = ledger.pending.filter(({ dueAt }) => dueAt <= context.now());
  for (const match of due) await unlessDamaged(context, () => finish(context, playerId, match));
  return due.length > 0 ? read() : ledger;
}

/**
 * Reading a round closes it if it is due, and that counts it. The player has not won a match that is
 * still pending then: it has expired, or they left while it was being dealt.
 */
async function finish(context: Context, playerId: string, match: PendingMatch): Promise<void> {
  const room = match.expiresAt > context.now() && (await findRoom(context, match.code));
  const live = room && (await loadLatestRound(context, room));
  if (!room || (live && isFinished(live)))
    await settleMatch(context, playerId, match.roomId, false);
}

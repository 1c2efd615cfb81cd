import { matchLedgerKey, matchRoomsOf } from "../../store/records/matches";
import type { Context } from "../context";
import { eraseFromRooms } from "../rooms/erase";

/** Takes a player out of their matches, and deletes their totals. */
export async function eraseMatches(context: Context, playerId: string): Promise<void> {
  await eraseFromRooms(context, playerId, matchRoomsOf(playerId));
  await context.table.delete(matchLedgerKey(playerId));
}

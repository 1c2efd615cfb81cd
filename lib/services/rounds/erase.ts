import { gameKey } from "../../store/records/games";
import { puzzleKey } from "../../store/records/puzzles";
import { finishersKey, liveCountKey, roundKey, summaryKey } from "../../store/records/rooms";
import { type Context, unlessDamaged } from "../context";
import { roundGameId } from "./scoring";

/** `memberIds` stand in for the round's players if its record is damaged. */
export async function eraseRound(
  context: Context,
  roundId: string,
  memberIds: readonly string[],
): Promise<void> {
  const playerIds = await unlessDamaged(context, async () => {
    const round = await context.table.get(roundKey(roundId));
    return round ? round.playerIds : [];
  });
  await context.table.deleteMany(
    (playerIds ?? memberIds).map((id) => gameKey(roundGameId(roundId, id))),
  );
  await context.table.deleteMany(
    [puzzleKey, summaryKey, finishersKey, liveCountKey].map((key) => key(roundId)),
  );
  await context.table.delete(roundKey(roundId));
}

/** Takes a player's game and scores out of a round. */
export async function eraseFromRound(
  context: Context,
  id: string,
  playerId: string,
  expiresAt: number,
): Promise<void> {
  const { table } = context;
  await table.delete(gameKey(roundGameId(id, playerId)));
  await unlessDamaged(context, () =>
    table.update(summaryKey(id), (summary) =>
      summary?.removedIds?.includes(playerId)
        ? { ...summary, removedIds: summary.removedIds.filter((other) => other !== playerId) }
        : summary,
    ),
  );
  await unlessDamaged(context, () =>
    table.update(roundKey(id), (round) => {
      if (!round?.playerIds.includes(playerId) && round?.earlierTotals[playerId] === undefined) {
        return round;
      }
      return {
        ...round,
        playerIds: round.playerIds.filter((other) => other !== playerId),
        earlierTotals: without(round.earlierTotals, playerId),
        scores: round.scores && without(round.scores, playerId),
        hints: round.hints && without(round.hints, playerId),
      };
    }),
  );
  // Last, since whoever adds the player to it looks at the round afterwards.
  if ((await context.tallies.members(finishersKey(id))).has(playerId)) {
    await context.tallies.remove(finishersKey(id), playerId, expiresAt);
  }
}

function without(scores: Record<string, number>, playerId: string): Record<string, number> {
  return Object.fromEntries(Object.entries(scores).filter(([id]) => id !== playerId));
}

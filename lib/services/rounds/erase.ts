import { together } from "../../core/async";
import { type Key, keyIn } from "../../store/item";
import { gameKey } from "../../store/records/games";
import { puzzleKey } from "../../store/records/puzzles";
import {
  dealsOf,
  finishersKey,
  liveCountKey,
  roundKey,
  summaryKey,
} from "../../store/records/rooms";
import { type Context, unlessDamaged } from "../context";
import { roundGameId } from "../games/games";
import type { Belonging } from "../mechanisms/ownership";
import { kindOf } from "../rooms/kinds";

/** A room's rounds, also those that a dead request dealt and the room never named. */
export const DEALS: Belonging<{ gameIds: string[] }> = {
  notesOf: dealsOf,
  erase: ({ table }, { position, note }) =>
    table.deleteMany([...note.gameIds.map(gameKey), ...keysOf(position), roundKey(position)]),
};

/** `memberIds` stand in for the round's players if its record is damaged. */
export async function eraseRound(
  context: Context,
  roomId: string,
  id: string,
  memberIds: readonly string[],
): Promise<void> {
  const { table } = context;
  const playerIds = await unlessDamaged(context, async () => {
    const round = await table.get(roundKey(id));
    return round ? round.playerIds : [];
  });
  const gameKeys = (playerIds ?? memberIds).map((playerId) => gameKey(roundGameId(id, playerId)));
  await table.deleteMany([...gameKeys, ...keysOf(id)]);
  await table.deleteMany([roundKey(id), keyIn(dealsOf(roomId), id)]);
}

/** Takes a player's game and scores out of a round. */
export async function eraseFromRound(
  context: Context,
  id: string,
  playerId: string,
): Promise<void> {
  const { table } = context;
  const others = (ids: string[]): string[] => ids.filter((other) => other !== playerId);
  const without = ({ [playerId]: _, ...rest }: Record<string, number>): Record<string, number> =>
    rest;
  await together(
    unlessDamaged(context, () =>
      table.update(summaryKey(id), (summary) =>
        summary?.removedIds?.includes(playerId)
          ? { ...summary, removedIds: others(summary.removedIds) }
          : summary,
      ),
    ),
    unlessDamaged(context, () =>
      table.update(roundKey(id), async (round) => {
        if (!round?.playerIds.includes(playerId) && round?.earlierTotals[playerId] === undefined) {
          return round;
        }
        return {
          ...round,
          ...(await kindOf(round).onErased?.(context, round, playerId)),
          playerIds: others(round.playerIds),
          awaitedIds: round.awaitedIds && others(round.awaitedIds),
          earlierTotals: without(round.earlierTotals),
          scores: round.scores && without(round.scores),
          hints: round.hints && without(round.hints),
        };
      }),
    ),
  );
  // After the round, since whoever adds the player to the finishers looks at it afterwards.
  await together(
    table.delete(gameKey(roundGameId(id, playerId))),
    context.tallies.remove(finishersKey(id), [playerId]),
  );
}

function keysOf(roundId: string): Key[] {
  return [puzzleKey, summaryKey, finishersKey, liveCountKey].map((key) => key(roundId));
}

import { together } from "../../core/async";
import { type Key, keyIn } from "../../store/item";
import { gameKey } from "../../store/records/games";
import { puzzleKey } from "../../store/records/puzzles";
import type { Round, Scores, Summary } from "../../store/records/rooms";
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
import { kindOf } from "../rooms/members";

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
  const { table, tallies } = context;
  const others = (ids: string[]): string[] => ids.filter((other) => other !== playerId);
  const without = ({ [playerId]: _, ...rest }: Scores): Scores => rest;
  const fromSummary = ({ removedIds = [] }: Summary): Partial<Summary> | false =>
    removedIds.includes(playerId) && { removedIds: others(removedIds) };
  const fromRound = async (round: Round): Promise<Partial<Round> | false> =>
    (round.playerIds.includes(playerId) || playerId in round.earlierTotals) && {
      ...(await kindOf(round).onErased?.(context, round, playerId)),
      playerIds: others(round.playerIds),
      awaitedIds: round.awaitedIds && others(round.awaitedIds),
      earlierTotals: without(round.earlierTotals),
      scores: round.scores && without(round.scores),
      hints: round.hints && without(round.hints),
    };
  await together(
    unlessDamaged(context, () => table.amend(summaryKey(id), fromSummary)),
    unlessDamaged(context, () => table.amend(roundKey(id), fromRound)),
  );
  // After the round, since whoever adds the player to the finishers looks at it afterwards.
  const game = gameKey(roundGameId(id, playerId));
  await together(table.delete(game), tallies.remove(finishersKey(id), [playerId]));
}

function keysOf(roundId: string): Key[] {
  return [puzzleKey, summaryKey, finishersKey, liveCountKey].map((key) => key(roundId));
}

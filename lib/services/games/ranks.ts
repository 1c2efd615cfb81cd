import { digest } from "../../core/ids";
import { type Key, keyIn } from "../../store/item";
import type { Game } from "../../store/records/games";
import {
  deadlinePosition,
  deadlines,
  type Rank,
  rankPosition,
  ranks,
} from "../../store/records/puzzles";
import type { Row } from "../../store/table";
import { type Context, unlessDamaged } from "../context";
import { gameTypeOf } from "../game-types";
import { resultOf } from "./state";

/** Everybody plays a daily, so its records are spread over several partitions. */
const PARTS_OF_A_DAILY = 4;

/** A row of a leaderboard. */
export type Place = Row<Rank>;

/** A game that is ranked if it goes well, and the part of its leaderboard that it belongs to. */
interface Contender {
  puzzleId: string;
  playerId: string;
  part: number;
}

export function partCount(shared: { date?: string } | undefined): number {
  return shared?.date ? PARTS_OF_A_DAILY : 1;
}

/** A game's place on its puzzle's leaderboard, if it has earned one. */
export async function placeOf(context: Context, game: Game): Promise<Place | undefined> {
  const { end, createdAt, expiresAt } = game;
  const contender = contenderOf(game);
  if (!contender || !end) return undefined;
  const { rankable, hintsUsed, score } = await resultOf(context, game);
  if (!rankable || hintsUsed > 0) return undefined;
  const record = { playerId: contender.playerId, score, expiresAt };
  return { position: rankPosition(record, Math.max(0, end.at - createdAt), end.at), record };
}

/** Lets the leaderboard's readers end a timed game whose player has walked away from it. */
export async function noteDeadline(context: Context, game: Game): Promise<void> {
  const key = deadlineKey(game);
  if (key) await context.table.put(key, { gameId: game.id, expiresAt: game.expiresAt });
}

export async function publishRank(context: Context, game: Game): Promise<void> {
  const contender = contenderOf(game);
  if (!contender) return;
  const place = await placeOf(context, game);
  const range = ranks(contender.puzzleId, contender.part);
  if (place) await context.table.put(keyIn(range, place.position), place.record);
  await forgetDeadline(context, game);
}

/** Takes all that a game has put on its leaderboard off again. */
export async function withdrawRank(context: Context, game: Game): Promise<void> {
  const contender = contenderOf(game);
  if (!contender) return;
  const { puzzleId, part } = contender;
  const place = await unlessDamaged(context, () => placeOf(context, game));
  // A rank of format 1 is in part 0, whoever it belongs to.
  for (const holder of new Set([part, 0])) {
    if (place) await context.table.delete(keyIn(ranks(puzzleId, holder), place.position));
  }
  await forgetDeadline(context, game);
}

async function forgetDeadline(context: Context, game: Game): Promise<void> {
  const key = deadlineKey(game);
  if (key) await context.table.delete(key);
}

function deadlineKey(game: Game): Key<{ gameId: string; expiresAt: number }> | undefined {
  const contender = contenderOf(game);
  if (!contender || game.endsAt === null) return undefined;
  const position = deadlinePosition(game.endsAt + gameTypeOf(game).graceMs, game.id);
  return keyIn(deadlines(contender.puzzleId, contender.part), position);
}

function contenderOf({ shared, ownerId, puzzleId }: Game): Contender | undefined {
  if (!shared?.ranked || !ownerId || !puzzleId) return undefined;
  return { puzzleId, playerId: ownerId, part: digest(ownerId).readUInt8() % partCount(shared) };
}

import { mapConcurrently } from "../../core/async";
import { randomId } from "../../core/ids";
import { Problem } from "../../core/problem";
import { SECOND } from "../../core/time";
import type { GameType } from "../../game/game-type";
import type { CommonSettings } from "../../game/settings";
import { gameKey } from "../../store/records/games";
import { type Room, type Round, roundKey } from "../../store/records/rooms";
import { type Context, followUp } from "../context";
import { deadline, newGame } from "../games/state";
import { type Intent, isRepeat } from "../intent";
import { makePuzzle, savePuzzle } from "../puzzles/puzzles";
import { changeRoom, enterAsHost } from "./access";
import { announce } from "./announce";
import { closeRound, isFinished, type LiveRound, loadRound, roundGameId } from "./closing";
import { eraseRound } from "./erase";
import { readRoster } from "./roster";
import { totalsThrough } from "./standings";

export const MAX_ROUNDS = 100;
export const ROUND_DEFAULTS = { countdown: 3, seconds: 180, hints: false };

export interface RoundPlan {
  type: GameType;
  settings: CommonSettings;
  countdown: number | undefined;
  duplicates: Round["duplicates"] | undefined;
}

/** Deals every game under a fresh id, then names that id in the room: all at once, or not at all. */
export async function startRound(
  context: Context,
  hostId: string,
  intent: Intent,
  code: string,
  plan: RoundPlan,
): Promise<LiveRound> {
  const room = await enterAsHost(context, code, hostId);
  const findOwn = ({ rounds }: Room): Room["rounds"][number] | undefined =>
    rounds.find(({ origin }) => isRepeat(intent, origin));
  const earlier = findOwn(room);
  if (earlier) return loadRound(context, earlier.id);

  const latest = room.rounds.at(-1);
  const previous = latest && (await loadRound(context, latest.id));
  if (previous && !isFinished(previous)) throw roundInProgress();
  if (room.rounds.length >= MAX_ROUNDS) {
    throw new Problem("room_full", `A room has at most ${MAX_ROUNDS} rounds. Make a new room.`);
  }

  const round = await dealRound(context, room, previous?.round, plan);
  const entry = { id: round.id, origin: intent.receipt };
  const updated = await changeRoom(context, room, (stored) =>
    stored.rounds.length === room.rounds.length
      ? { ...stored, rounds: [...stored.rounds, entry] }
      : stored,
  );
  if (updated.rounds[round.number - 1]?.id === round.id) {
    await announce(context, room);
    return { round, finished: 0 };
  }
  await followUp(context, () => eraseRound(context, round.id));
  const twin = findOwn(updated);
  if (!twin) throw roundInProgress();
  return loadRound(context, twin.id);
}

export async function finishRound(
  context: Context,
  hostId: string,
  code: string,
  number: string,
): Promise<LiveRound> {
  return closeRound(context, roundIdOf(await enterAsHost(context, code, hostId), number));
}

export function roundIdOf({ rounds }: Room, number: string): string {
  const round = /^\d+$/.test(number) ? rounds[Number(number) - 1] : undefined;
  if (round) return round.id;
  throw new Problem("not_found", `No such round: this room has had ${rounds.length}.`);
}

export function roundInProgress(): Problem {
  return new Problem("round_in_progress", "A round is being played. Wait until it is finished.");
}

async function dealRound(
  context: Context,
  room: Room,
  previous: Round | undefined,
  { type, settings, countdown = ROUND_DEFAULTS.countdown, duplicates = "cancel" }: RoundPlan,
): Promise<Round> {
  const { hostId, expiresAt } = room;
  const { seconds, hints } = ROUND_DEFAULTS;
  const puzzle = await makePuzzle(context, type, { seconds, hints, ...settings }, expiresAt);
  const hostKnowsAnswer = type.spoilers.some((setting) => setting in settings);
  const playerIds = (await readRoster(context, room.id))
    .filter(({ id, status }) => status === "present" && !(hostKnowsAnswer && id === hostId))
    .map(({ id }) => id);

  const createdAt = context.now();
  const startsAt = createdAt + countdown * SECOND;
  const round: Round = {
    id: randomId(),
    roomId: room.id,
    hostId,
    number: room.rounds.length + 1,
    gameType: type.name,
    duplicates,
    startsAt,
    endsAt: deadline(puzzle, startsAt),
    expiresAt,
    playerIds,
    earlierTotals: totalsThrough(previous),
  };
  await savePuzzle(context, round.id, puzzle);
  await context.table.put(roundKey(round.id), round);
  const blank = newGame(puzzle, {
    id: "",
    createdAt,
    puzzleId: round.id,
    round: { id: round.id, startsAt },
  });
  await mapConcurrently(playerIds, (ownerId) => {
    const id = roundGameId(round.id, ownerId);
    return context.table.put(gameKey(id), { ...blank, id, ownerId });
  });
  return round;
}

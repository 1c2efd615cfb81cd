import { mapConcurrently } from "../../core/async";
import { randomId } from "../../core/ids";
import { Problem } from "../../core/problem";
import { SECOND } from "../../core/time";
import { gameKey } from "../../store/records/games";
import { type Member, type Room, type Round, roomKey, roundKey } from "../../store/records/rooms";
import { type Context, followUp } from "../context";
import { gameTypeOf } from "../game-types";
import { deadline, newGame } from "../games/state";
import { type Intent, isRepeat } from "../intent";
import { announce } from "../membership/announce";
import { enterAsHost, noSuchRoom, readRoster } from "../membership/members";
import { makePuzzleRecord, savePuzzleRecord } from "../puzzles/puzzles";
import {
  closeRound,
  dropFromRound,
  isFinished,
  type LiveRound,
  loadRound,
  roundGameId,
} from "./closing";
import { eraseRound } from "./erase";
import { type NewRound, ROUND_DEFAULTS } from "./schemas";
import { totalsThrough } from "./standings";

export const MAX_ROUNDS = 100;

/** Deals every game under a fresh id, then names that id in the room: all at once, or not at all. */
export async function startRound(
  context: Context,
  hostId: string,
  intent: Intent,
  code: string,
  plan: NewRound,
): Promise<LiveRound> {
  const room = await enterAsHost(context, code, hostId);
  const findOwn = ({ rounds }: Room): Room["rounds"][number] | undefined =>
    rounds.find(({ origin }) => isRepeat(intent, origin));
  const earlier = findOwn(room);
  if (earlier) return launch(context, room, earlier.id);

  const latest = room.rounds.at(-1);
  const previous = latest && (await loadRound(context, latest.id));
  if (previous && !isFinished(previous)) throw roundInProgress();
  if (room.rounds.length >= MAX_ROUNDS) {
    throw new Problem("room_full", `A room has at most ${MAX_ROUNDS} rounds. Make a new room.`);
  }

  const round = await dealRound(context, room, previous?.round, plan);
  const entry = { id: round.id, origin: intent.receipt };
  const updated = await context.table.update(roomKey(room.code), (stored) =>
    stored && !stored.deletion && stored.rounds.length === room.rounds.length
      ? { ...stored, rounds: [...stored.rounds, entry] }
      : stored,
  );
  const standing = updated && findOwn(updated);
  if (standing?.id !== round.id) await followUp(context, () => eraseRound(context, round.id));
  if (standing) return launch(context, room, standing.id);
  throw !updated || updated.deletion ? noSuchRoom() : roundInProgress();
}

/** What follows the naming of a round. A retry does it again, in case the first request died. */
async function launch(context: Context, room: Room, roundId: string): Promise<LiveRound> {
  // Whoever went while the games were being dealt saw no round to leave.
  const [live, roster] = await Promise.all([
    loadRound(context, roundId),
    readRoster(context, room.id),
  ]);
  const present = presentIds(roster);
  const gone = live.round.playerIds.filter((id) => !present.includes(id));
  if (!isFinished(live)) for (const id of gone) await dropFromRound(context, roundId, id);
  await announce(context, room);
  return gone.length > 0 ? loadRound(context, roundId) : live;
}

function presentIds(roster: readonly Member[]): string[] {
  return roster.filter(({ status }) => status === "present").map(({ id }) => id);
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
  plan: NewRound,
): Promise<Round> {
  const {
    gameType,
    countdown = ROUND_DEFAULTS.countdown,
    duplicates = "cancel",
    ...settings
  } = plan;
  const type = gameTypeOf(plan);
  const { hostId, expiresAt } = room;
  const { seconds, hints } = ROUND_DEFAULTS;
  const record = await makePuzzleRecord(context, type, { seconds, hints, ...settings }, expiresAt);
  const hostKnowsAnswer = Object.entries(settings).some(
    ([setting, value]) => type.spoilers.includes(setting) && Object(value).length !== 0,
  );
  const playerIds = presentIds(await readRoster(context, room.id)).filter(
    (id) => !(hostKnowsAnswer && id === hostId),
  );

  const createdAt = context.now();
  const startsAt = createdAt + countdown * SECOND;
  const round: Round = {
    id: randomId(),
    roomId: room.id,
    hostId,
    number: room.rounds.length + 1,
    gameType,
    duplicates,
    startsAt,
    endsAt: deadline(record, startsAt),
    expiresAt,
    playerIds,
    earlierTotals: totalsThrough(previous),
  };
  await savePuzzleRecord(context, round.id, record);
  await context.table.putIfAbsent(roundKey(round.id), round);
  const blank = newGame(record, {
    id: "",
    createdAt,
    puzzleId: round.id,
    round: { id: round.id, startsAt },
  });
  await mapConcurrently(playerIds, (ownerId) => {
    const id = roundGameId(round.id, ownerId);
    return context.table.putIfAbsent(gameKey(id), { ...blank, id, ownerId });
  });
  return round;
}

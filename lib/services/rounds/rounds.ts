import { Problem } from "../../core/problem";
import { decksOfRoom } from "../../store/records/decks";
import { type Room, roomKey } from "../../store/records/rooms";
import { type Context, followUp } from "../context";
import { type Intent, isRepeat } from "../intent";
import { announce } from "../membership/announce";
import { enterAsHost, noSuchRoom, presentIds, readRoster } from "../membership/members";
import {
  closeRound,
  dropFromRound,
  isFinished,
  type LiveRound,
  loadLatestRound,
  loadRound,
} from "./closing";
import { dealRound } from "./dealing";
import { eraseFromRound, eraseRound } from "./erase";
import type { NewRound } from "./schemas";

export const MAX_ROUNDS = 100;

export async function startRound(
  context: Context,
  hostId: string,
  intent: Intent,
  code: string,
  plan: NewRound,
): Promise<LiveRound> {
  return openRound(context, await enterAsHost(context, code, hostId), intent, plan);
}

/** Deals every game under a fresh id, then names that id in the room: all at once, or not at all. */
export async function openRound(
  context: Context,
  room: Room,
  intent: Intent,
  plan: NewRound,
): Promise<LiveRound> {
  const findOwn = ({ rounds }: Room): Room["rounds"][number] | undefined =>
    rounds.find(({ origin }) => isRepeat(intent, origin));
  const earlier = findOwn(room);
  if (earlier) return launch(context, room, earlier.id);

  const previous = await loadLatestRound(context, room);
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
  if (standing?.id !== round.id)
    await followUp(context, () => eraseRound(context, round.id, round.playerIds));
  if (standing) return launch(context, room, standing.id);
  if (updated && !updated.deletion) throw roundInProgress();
  await followUp(context, () => context.table.deleteRange(decksOfRoom(room.id)));
  throw noSuchRoom();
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
  // Nor did the deletion of a player find this round.
  const known = new Set(roster.map(({ id }) => id));
  const erased = [...gone, ...Object.keys(live.round.earlierTotals)].filter((id) => !known.has(id));
  for (const id of new Set(erased)) await eraseFromRound(context, roundId, id, room.expiresAt);
  await announce(context, room);
  return gone.length + erased.length > 0 ? loadRound(context, roundId) : live;
}

export async function finishRound(
  context: Context,
  hostId: string,
  code: string,
  number: string,
): Promise<LiveRound> {
  return closeRound(context, roundIdOf(await enterAsHost(context, code, hostId), number), {
    byHost: true,
  });
}

export function roundIdOf({ rounds }: Room, number: string): string {
  const round = /^\d+$/.test(number) ? rounds[Number(number) - 1] : undefined;
  if (round) return round.id;
  throw new Problem("not_found", `No such round: this room has had ${rounds.length}.`);
}

export function roundInProgress(): Problem {
  return new Problem("round_in_progress", "A round is being played. Wait until it is finished.");
}

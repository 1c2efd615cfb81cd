// A match from its pairing on. There is no timer, so the requests that read it move it along.

import { isDeepStrictEqual } from "node:util";
import { mapConcurrently, together } from "../../core/async";
import { SECOND } from "../../core/time";
import { keyIn } from "../../store/item";
import { gameKey } from "../../store/records/games";
import {
  type Match,
  type MatchLedger,
  matchLedgerKey,
  type PendingMatch,
} from "../../store/records/matches";
import {
  type Member,
  members,
  type Room,
  type RoomSnapshot,
  type Round,
  roomKey,
  roundKey,
} from "../../store/records/rooms";
import { type Context, unlessDamaged } from "../context";
import { roundGameId } from "../games/games";
import { type Intent, makeIntent } from "../intent";
import { notePending } from "../mechanisms/count-once";
import { isPresent } from "../mechanisms/roster";
import { announce } from "../rooms/announce";
import { newComputer } from "../rooms/computers";
import { findRoom } from "../rooms/members";
import { dropFromRound, loadLatestRound, loadRound } from "../rounds/closing";
import { openRound } from "../rounds/rounds";
import { countMatch, everyone, NO_MATCHES } from "./rules";

const MATCH_SECONDS = 120;
/** How long into the play a paired person is waited for. */
export const NO_SHOW_MS = 10 * SECOND;

/** Between two players, cancelling never changes who wins. Without it, the live scores come true. */
const ROUND_SETTINGS = { seconds: MATCH_SECONDS, liveScores: true, duplicates: "count" } as const;

/** Does what is due when a player reads the room, and says whether that has changed it. */
export async function advanceMatch(
  context: Context,
  snapshot: RoomSnapshot,
  viewerId: string,
): Promise<boolean> {
  const { room, roster, latest } = snapshot;
  if (!latest) return startIfDue(context, room);
  let { round } = latest;
  // Only a read gives a game's id, so whoever has moved has been here.
  if (round.awaitedIds?.includes(viewerId) && !round.scores) {
    const arrived = await context.table.update(roundKey(round.id), (stored) => {
      const awaitedIds = stored?.awaitedIds?.filter((id) => id !== viewerId);
      return stored?.awaitedIds?.includes(viewerId) ? { ...stored, awaitedIds } : stored;
    });
    round = arrived ?? round;
    context.caches.rooms.set(room.code, { ...snapshot, latest: { ...latest, round } });
  }
  const [absentId] = round.awaitedIds ?? [];
  if (absentId && !round.scores && context.now() >= round.startsAt + NO_SHOW_MS) {
    await replaceIfAbsent(context, room, round.id, absentId);
    return true;
  }
  // The request that brought the computer in may have died.
  const isHalfDone = round.hasStandIn === true && !roster.some(({ level }) => level);
  if (isHalfDone) await seatStandIn(context, room, round);
  return isHalfDone;
}

/** Starts the round if both places are taken, or if the wait is over. Says whether it was due. */
export async function startIfDue(context: Context, known: Room): Promise<boolean> {
  const { playerIds = [], computerAt = Infinity } = known.match ?? {};
  if (known.rounds.length > 0 || (playerIds.length < 2 && context.now() < computerAt)) return false;
  const room = await closeMatch(context, known);
  const people = everyone(room, []).filter(isPresent);
  if (people.length === 0) return false;

  const { id, code, expiresAt, match } = room;
  const pending = { id, code, dueAt: context.now() + MATCH_SECONDS * SECOND, expiresAt };
  const hasBegun = async (): Promise<boolean> =>
    (await context.table.get(roomKey(code)))?.rounds.length !== 0;
  const computer = computerOf(context, room);
  const isAlone = people.length === 1;
  const ready = (): Promise<unknown> =>
    together(
      isAlone && context.table.putIfAbsent(keyIn(members(id), computer.id), computer),
      mapConcurrently(people, (player) =>
        unlessDamaged(context, () =>
          notePending(context, matchLedgerKey(player.id), NO_MATCHES, pending, hasBegun),
        ),
      ),
    );
  const plan = { gameType: match?.gameType ?? "", language: match?.language, ...ROUND_SETTINGS };
  await openRound(context, room, intentOf(room), plan, {
    present: [...people, computer],
    ready,
    // Between two people, the computer's game is kept in reserve.
    terms: isAlone ? {} : { computerIds: undefined, awaitedIds: people.map((one) => one.id) },
    onGone: (roundId, playerId) => goOnWithout(context, room, roundId, playerId),
  });
  return true;
}

/** Nobody is paired with them afterwards, or left waiting for them. */
export async function leaveMatch(
  context: Context,
  known: Room,
  playerId: string,
  { isErased = false } = {},
): Promise<void> {
  const others = (ids: string[] = []): string[] => ids.filter((id) => id !== playerId);
  const room = await closeMatch(context, known, ({ playerIds, leftIds }) =>
    isErased
      ? { playerIds: others(playerIds), leftIds: others(leftIds) }
      : { leftIds: playerIds.filter((id) => id === playerId || leftIds?.includes(id)) },
  );
  for (const { id } of room.rounds) await goOnWithout(context, room, id, playerId);
}

/** A player's ledger, once the matches whose time ran out unnoticed are counted. */
export async function catchUpOnMatches(context: Context, playerId: string): Promise<MatchLedger> {
  const read = async (): Promise<MatchLedger> =>
    (await unlessDamaged(context, () => context.table.recall(matchLedgerKey(playerId)))) ??
    NO_MATCHES;
  /** Reading a round closes and counts it. What is pending after that has expired, or was left. */
  async function finish({ id, code, expiresAt }: PendingMatch): Promise<void> {
    const room = expiresAt > context.now() ? await findRoom(context, code) : undefined;
    const latest = room && (await loadLatestRound(context, room));
    if (!room || latest?.round.scores) await countMatch(context, playerId, id, {});
  }
  const ledger = await read();
  const due = ledger.pending.filter(({ dueAt }) => dueAt <= context.now());
  for (const match of due) await unlessDamaged(context, () => finish(match));
  return due.length > 0 ? read() : ledger;
}

/** Gives no more places. */
async function closeMatch(
  context: Context,
  room: Room,
  change: (match: Match) => Partial<Match> = () => ({}),
): Promise<Room> {
  const closed = await context.table.update(roomKey(room.code), (stored): Room | undefined => {
    if (!stored?.match) return stored;
    const match = { ...stored.match, ...change(stored.match), closed: true as const };
    return isDeepStrictEqual(match, stored.match) ? stored : { ...stored, match };
  });
  return closed ?? room;
}

async function goOnWithout(
  context: Context,
  room: Room,
  roundId: string,
  id: string,
): Promise<void> {
  await replaceIfAbsent(context, room, roundId, id);
  await dropFromRound(context, roundId, id);
}

/** The computer takes over from someone who has not begun to play. One write to the round decides. */
async function replaceIfAbsent(
  context: Context,
  room: Room,
  roundId: string,
  playerId: string,
): Promise<void> {
  const round = await context.table.update(roundKey(roundId), (stored) => {
    if (!stored?.awaitedIds || stored.scores || stored.lease) return stored;
    const isAbsent = stored.awaitedIds.includes(playerId) || context.now() < stored.startsAt;
    const playerIds = stored.playerIds.filter((id) => id !== playerId);
    if (!isAbsent || playerIds.length !== 1 || stored.computerIds) return stored;
    const computerIds = [computerOf(context, room).id];
    return { ...stored, playerIds, computerIds, awaitedIds: [], hasStandIn: true as const };
  });
  if (round?.hasStandIn && !round.playerIds.includes(playerId)) {
    await seatStandIn(context, room, round);
  }
}

/** The computer's record comes last, as the sign that the rest is done. */
async function seatStandIn(context: Context, room: Room, round: Round): Promise<void> {
  const { match } = await closeMatch(context, room, ({ playerIds, leftIds = [] }) => ({
    leftIds: playerIds.filter((id) => leftIds.includes(id) || !round.playerIds.includes(id)),
  }));
  for (const id of match?.playerIds.filter((one) => !round.playerIds.includes(one)) ?? []) {
    await context.table.delete(gameKey(roundGameId(round.id, id)));
    await countMatch(context, id, room.id, { isWalkout: true });
  }
  const computer = computerOf(context, room);
  await context.table.putIfAbsent(keyIn(members(room.id), computer.id), computer);
  // Whoever stayed may have finished already.
  await together(announce(context, room), loadRound(context, round.id));
}

/** Every request has the same intent, so there is one computer and one round. */
function intentOf(room: Room): Intent {
  return makeIntent([room.id], "match", "");
}

function computerOf(context: Context, room: Room): Member {
  return newComputer(context, room, "medium", intentOf(room));
}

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
import type { Call, PlayerCall } from "../callers/callers";
import { type Context, unlessDamaged } from "../context";
import { roundGameId } from "../games/games";
import { type Intent, makeIntent } from "../intent";
import { notePending } from "../mechanisms/count-once";
import { isPresent } from "../mechanisms/roster";
import { newComputer } from "../rooms/computers";
import { findRoom } from "../rooms/members";
import { announce } from "../rooms/sockets";
import { dropFromRound, loadLatestRound, loadRound } from "../rounds/closing";
import { openRound } from "../rounds/rounds";
import { countMatch, everyone, NO_MATCHES, noteWalkout } from "./rules";

const MATCH_SECONDS = 120;
/** How long into the play a paired person is waited for. */
export const NO_SHOW_MS = 10 * SECOND;

/** Between two players, cancelling never changes who wins. Without it, the live scores come true. */
const ROUND_SETTINGS = { seconds: MATCH_SECONDS, liveScores: true, duplicates: "count" } as const;

/** Does what is due when a player reads the room, and says whether that has changed it. */
export async function advanceMatch(call: PlayerCall, snapshot: RoomSnapshot): Promise<boolean> {
  const { room, roster, latest } = snapshot;
  if (!latest) return startIfDue(call, room);
  let { round } = latest;
  // Only a read gives a game's id, so whoever has moved has been here.
  if (round.awaitedIds?.includes(call.player.id) && !round.scores) {
    const arrived = await call.table.amend(roundKey(round.id), ({ awaitedIds }) => ({
      awaitedIds: awaitedIds?.filter((id) => id !== call.player.id),
    }));
    round = arrived ?? round;
    call.caches.rooms.set(room.code, { ...snapshot, latest: { ...latest, round } });
  }
  const [absentId] = round.awaitedIds ?? [];
  if (absentId && !round.scores && call.now() >= round.startsAt + NO_SHOW_MS) {
    await replaceIfAbsent(call, room, round.id, absentId);
    return true;
  }
  // The request that brought the computer in may have died.
  const isHalfDone = round.hasStandIn === true && !roster.some(({ level }) => level);
  if (isHalfDone) await seatStandIn(call, room, round);
  return isHalfDone;
}

/** Starts the round if both places are taken, or if the wait is over. Says whether it was due. */
export async function startIfDue(call: Call, known: Room): Promise<boolean> {
  const { playerIds = [], computerAt = Infinity } = known.match ?? {};
  if (known.rounds.length > 0 || (playerIds.length < 2 && call.now() < computerAt)) return false;
  const room = await closeMatch(call, known);
  const people = everyone(room, []).filter(isPresent);
  if (people.length === 0) return false;

  const { id, code, expiresAt, match } = room;
  const pending = { id, code, dueAt: call.now() + MATCH_SECONDS * SECOND, expiresAt };
  const hasBegun = async (): Promise<boolean> =>
    (await call.table.get(roomKey(code)))?.rounds.length !== 0;
  const computer = computerOf(call, room);
  const isAlone = people.length === 1;
  const ready = (): Promise<unknown> =>
    together(
      isAlone && call.table.putIfAbsent(keyIn(members(id), computer.id), computer),
      mapConcurrently(people, (player) =>
        unlessDamaged(call, () =>
          notePending(call, matchLedgerKey(player.id), NO_MATCHES, pending, hasBegun),
        ),
      ),
    );
  const plan = { gameType: match?.gameType ?? "", language: match?.language, ...ROUND_SETTINGS };
  await openRound({ ...call, intent: intentOf(room) }, room, plan, {
    present: [...people, computer],
    ready,
    // Between two people, the computer's game is kept in reserve.
    terms: isAlone ? {} : { computerIds: undefined, awaitedIds: people.map((one) => one.id) },
    onGone: (roundId, playerId) => goOnWithout(call, room, roundId, playerId),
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
  if (!known.match?.playerIds.includes(playerId)) return;
  // The round first: while the head shows them present, leaving can be redone.
  for (const { id } of known.rounds) await goOnWithout(context, known, id, playerId);
  const others = (ids: string[] = []): string[] => ids.filter((id) => id !== playerId);
  const room = await closeMatch(context, known, ({ playerIds, leftIds }) =>
    isErased
      ? { playerIds: others(playerIds), leftIds: others(leftIds) }
      : { leftIds: playerIds.filter((id) => id === playerId || leftIds?.includes(id)) },
  );
  const begunMeanwhile = room.rounds.slice(known.rounds.length);
  for (const { id } of begunMeanwhile) await goOnWithout(context, room, id, playerId);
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
    if (!room || latest?.round.scores) await countMatch(context, playerId, id);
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
  const closed = await context.table.amend(roomKey(room.code), ({ match: open }) => {
    const match = open && { ...open, ...change(open), closed: true as const };
    return !isDeepStrictEqual(match, open) && { match };
  });
  return closed ?? room;
}

async function goOnWithout(
  context: Context,
  room: Room,
  roundId: string,
  id: string,
): Promise<void> {
  const round = await replaceIfAbsent(context, room, roundId, id);
  if (!round?.playerIds.includes(id)) return;
  await dropFromRound(context, roundId, id);
  const [game] = round.computerIds
    ? []
    : await context.table.getMany([gameKey(roundGameId(roundId, id))]);
  if (game?.end?.how === "dropped") await noteWalkout(context, id, room.id);
}

/** The computer takes over from someone who has not begun to play. One write to the round decides. */
async function replaceIfAbsent(
  context: Context,
  room: Room,
  roundId: string,
  playerId: string,
): Promise<Round | undefined> {
  const round = await context.table.amend(roundKey(roundId), (stored) => {
    if (!stored.awaitedIds || stored.scores || stored.lease || stored.computerIds) return undefined;
    const isAbsent = stored.awaitedIds.includes(playerId) || context.now() < stored.startsAt;
    const playerIds = stored.playerIds.filter((id) => id !== playerId);
    const standIn = { computerIds: [computerOf(context, room).id], hasStandIn: true as const };
    return isAbsent && playerIds.length === 1 && { playerIds, awaitedIds: [], ...standIn };
  });
  const isReplaced = round?.hasStandIn && !round.playerIds.includes(playerId);
  if (isReplaced) await seatStandIn(context, room, round);
  return round;
}

/** The computer's record comes last, as the sign that the rest is done. */
async function seatStandIn(context: Context, room: Room, round: Round): Promise<void> {
  const { match } = await closeMatch(context, room, ({ playerIds, leftIds = [] }) => ({
    leftIds: playerIds.filter((id) => leftIds.includes(id) || !round.playerIds.includes(id)),
  }));
  for (const id of match?.playerIds.filter((one) => !round.playerIds.includes(one)) ?? []) {
    await context.table.delete(gameKey(roundGameId(round.id, id)));
    await countMatch(context, id, room.id);
    await noteWalkout(context, id, room.id);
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

import { SECOND } from "../../core/time";
import { keyIn } from "../../store/item";
import { matchLedgerKey } from "../../store/records/matches";
import { type Member, members, type Room, type RoomSnapshot } from "../../store/records/rooms";
import { type Context, unlessDamaged } from "../context";
import { makeIntent } from "../intent";
import { findRoom, presentIds, readRoster } from "../membership/members";
import { freshSnapshot, recentSnapshot } from "../membership/snapshots";
import { seatBot } from "../rooms/bots";
import { closeMatch } from "../rooms/leaving";
import { openRound } from "../rounds/rounds";

const MATCH_SECONDS = 120;
const COMPUTER_LEVEL = "medium";

/** Between two players, cancelling never changes who wins. Without it, the live scores come true. */
const ROUND_SETTINGS = { seconds: MATCH_SECONDS, liveScores: true, duplicates: "count" } as const;

/** Enters a room of any kind. There is no timer, so a match's readers start its round. */
export async function readRoom(
  context: Context,
  code: string,
  playerId: string,
): Promise<RoomSnapshot> {
  const snapshot = await recentSnapshot(context, code, playerId);
  const room = await startIfDue(context, snapshot.room);
  return room === snapshot.room ? snapshot : freshSnapshot(context, room);
}

/** Starts a match's round if both people are there, or if the wait is over. Gives the room then. */
export async function startIfDue(context: Context, room: Room): Promise<Room> {
  const { match, rounds } = room;
  if (!match || rounds.length > 0) return room;
  const isWaitOver = context.now() >= match.computerAt;
  // A first player who comes in late may have been paired since `room` was read.
  const people = isWaitOver
    ? await closeDoor(context, room)
    : presentIds(await readRoster(context, room.id));
  if (people.length < (isWaitOver ? 1 : 2)) return room;

  // Whoever starts it has the same intent, so there is one computer and one round.
  const intent = makeIntent([room.id], "match", "");
  if (people.length === 1) await seatBot(context, room, COMPUTER_LEVEL, intent);
  for (const playerId of people) await notePending(context, playerId, room);
  const { gameType, language } = match;
  const plan = { gameType, language, ...ROUND_SETTINGS };
  await openRound(context, room, intent, plan);
  return (await findRoom(context, room.code)) ?? room;
}

/** A member is written once, so a late request brings nobody back who has left. */
export function enterMatch(
  context: Context,
  { id, expiresAt }: Room,
  member: Omit<Member, "joinedAt" | "expiresAt">,
): Promise<Member> {
  const record = { ...member, joinedAt: context.now(), expiresAt };
  return context.table.putIfAbsent(keyIn(members(id), member.id), record);
}

/** Gives the people who are in the room. Nobody else can come in afterwards. */
async function closeDoor(context: Context, room: Room): Promise<string[]> {
  const people: string[] = [];
  for (const id of await closeMatch(context, room)) {
    // Someone who has a place and has not come in is shut out, as their request may have died.
    const member = await enterMatch(context, room, { id, name: "", status: "removed", origin: "" });
    if (member.status === "present") people.push(id);
  }
  return people;
}

/**
 * The room is read between the ledger's read and its write. So a slow request cannot note a match
 * again that a rival has started and counted meanwhile.
 */
async function notePending(context: Context, playerId: string, room: Room): Promise<void> {
  const { id: roomId, code, expiresAt } = room;
  await unlessDamaged(context, () =>
    context.table.update(matchLedgerKey(playerId), async (ledger) => {
      if (!ledger || ledger.pending.some((match) => match.roomId === roomId)) return ledger;
      if ((await findRoom(context, code))?.rounds.length !== 0) return ledger;
      const dueAt = context.now() + MATCH_SECONDS * SECOND;
      return { ...ledger, pending: [...ledger.pending, { roomId, code, dueAt, expiresAt }] };
    }),
  );
}

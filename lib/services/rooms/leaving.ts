import { together } from "../../core/async";
import { members, type Room, roomKey, seatsKey } from "../../store/records/rooms";
import type { Context } from "../context";
import { leaveMatch } from "../matches/playing";
import { freePlace } from "../mechanisms/places";
import { dismiss, isPresent, vacate } from "../mechanisms/roster";
import { dropFromRound } from "../rounds/closing";
import { announce } from "./announce";
import {
  computerPlacesOf,
  enterAsHost,
  findMember,
  findRoom,
  noSuchMember,
  noSuchRoom,
  rosterOf,
} from "./members";
import { dropSockets, socketsOf } from "./sockets";

/** A member leaves, or the host removes one. A host who leaves goes on hosting, without playing. */
export async function removeMember(
  context: Context,
  callerId: string,
  code: string,
  playerId: string,
): Promise<void> {
  const isLeaving = callerId === playerId;
  const room = await (isLeaving ? findRoom(context, code) : enterAsHost(context, code, callerId));
  if (!room) throw noSuchRoom();
  const member = await findMember(context, room, playerId);
  // A request that died can leave a seat with no member, as can a record that is damaged.
  const seats = isPresent(member) ? undefined : await context.table.recall(seatsKey(room.id));
  if (!isPresent(member) && !seats?.members.includes(playerId)) {
    if (callerId !== room.hostId) throw noSuchRoom();
    if (!member) throw noSuchMember();
  }
  await depart(context, room, playerId, isLeaving ? "left" : "removed");
  if (member?.level) await freePlace(context, computerPlacesOf(room), playerId);
}

/** The seat is freed last: while it is held, leaving can be redone. */
export async function depart(
  context: Context,
  room: Room,
  playerId: string,
  status: "left" | "removed",
): Promise<void> {
  if (room.kind === "match") {
    await leaveMatch(context, room, playerId);
    return tellOfGoing(context, room, playerId);
  }
  await dismiss(context, members(room.id), playerId, status);
  await dropFromLatestRound(context, room, playerId);
  await tellOfGoing(context, room, playerId);
  await vacate(context, rosterOf(room), playerId);
}

/** Call it once the member has gone. The head is read again, as a round may have begun meanwhile. */
export async function dropFromLatestRound(
  context: Context,
  room: Room,
  playerId: string,
): Promise<void> {
  const latest = (await context.table.recall(roomKey(room.code)))?.rounds.at(-1);
  if (latest) await dropFromRound(context, latest.id, playerId);
}

/** The one who goes is told too, and then no more. */
export async function tellOfGoing(context: Context, room: Room, playerId: string): Promise<void> {
  const [, own] = await together(
    announce(context, room),
    playerId === room.hostId ? [] : socketsOf(context, room.id, playerId),
  );
  await dropSockets(context, own);
}

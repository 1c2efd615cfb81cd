// Deleting a room, and what a player's deletion or ban means for the rooms that they are in.

import { tidyRoomCode } from "../../client/input";
import { mapConcurrently, together } from "../../core/async";
import { keyIn } from "../../store/item";
import { matchRoomsOf } from "../../store/records/matches";
import { roomsOf } from "../../store/records/players";
import { dealsOf, members, type Room, roomKey } from "../../store/records/rooms";
import { defaultName } from "../callers/names";
import type { Context } from "../context";
import { leaveMatch } from "../matches/playing";
import { type Belonging, eraseOwned } from "../mechanisms/ownership";
import { erasePerson } from "../mechanisms/roster";
import { DEALS, eraseFromRound, eraseRound } from "../rounds/erase";
import { announce } from "./announce";
import { lockRoom } from "./joining";
import { depart, dropFromLatestRound, tellOfGoing } from "./leaving";
import { enterAsHost, findRoom, rosterOf } from "./members";
import { imposeNameIn } from "./naming";
import { dropSockets, socketsOf } from "./sockets";

export const ROOMS: Belonging = {
  notesOf: roomsOf,
  async erase(context, { ownerId, position: code }) {
    const room = await context.table.get(roomKey(code));
    if (room?.hostId === ownerId) await eraseRoom(context, room);
    else if (room) await eraseMember(context, room, ownerId);
  },
  async onBan(context, { ownerId, position: code }) {
    const room = await findRoom(context, code);
    if (!room) return;
    if (room.hostId === ownerId) await lockRoom(context, room, true);
    await imposeNameIn(context, room, ownerId, defaultName(ownerId));
    await depart(context, room, ownerId, "left");
    await dropSockets(context, await socketsOf(context, room.id, ownerId));
  },
};

export const MATCHES: Belonging = { ...ROOMS, notesOf: matchRoomsOf };

/** If it is cut short it can be sent again: the host's note of the room is the last thing to go. */
export async function deleteRoom(context: Context, hostId: string, code: string): Promise<void> {
  const note = keyIn(roomsOf(hostId), tidyRoomCode(code));
  const stored = await context.table.recall(roomKey(tidyRoomCode(code)));
  const isResumed =
    stored?.deletion === "done" ? await context.table.get(note) : stored?.hostId === hostId;
  await eraseRoom(context, stored && isResumed ? stored : await enterAsHost(context, code, hostId));
  await context.table.delete(note);
}

async function eraseRoom(context: Context, { code }: Room): Promise<void> {
  const { table } = context;
  const room = await table.update(
    roomKey(code),
    (stored) => stored && { ...stored, deletion: "begun" as const },
  );
  if (!room) return;
  const [, open, people] = await together(
    announce(context, room),
    socketsOf(context, room.id),
    context.table.all(members(room.id)),
  );
  const memberIds = people.map(({ id }) => id);
  const guestIds = memberIds.filter((id) => id !== room.hostId);
  await together(
    dropSockets(context, open),
    table.deleteMany(guestIds.map((id) => keyIn(roomsOf(id), code))),
    mapConcurrently(room.rounds, ({ id }) => eraseRound(context, room.id, id, memberIds), 2),
  );
  await eraseOwned(context, members(room.id).pk, [DEALS]);
  // The bare head stays until it expires, so that an old link never leads to a stranger's room.
  await table.put(roomKey(code), { ...room, hostId: undefined, rounds: [], deletion: "done" });
}

async function eraseMember(context: Context, room: Room, playerId: string): Promise<void> {
  if (room.kind === "match") await leaveMatch(context, room, playerId, { isErased: true });
  await erasePerson(context, rosterOf(room), playerId);
  if (!room.deletion) await dropFromLatestRound(context, room, playerId);
  // Read now: a round that was begun before the member went was dealt to them too.
  const [head, deals] = await together(
    context.table.get(roomKey(room.code)),
    context.table.query(dealsOf(room.id)),
  );
  const roundIds = [
    ...(head?.rounds ?? []).map(({ id }) => id),
    ...deals.map((row) => row.position),
  ];
  await mapConcurrently([...new Set(roundIds)], (id) => eraseFromRound(context, id, playerId), 4);
  if (!room.deletion) await tellOfGoing(context, room, playerId);
}

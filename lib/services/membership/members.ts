import { Problem } from "../../core/problem";
import { keyIn } from "../../store/item";
import { type Member, members, type Room, roomKey } from "../../store/records/rooms";
import { type Context, unlessDamaged } from "../context";

/** No vowels, so no words, and nothing that looks like another character. */
export const CODE_ALPHABET = "CDFHJKMNPQRTVWXY34679";
export const CODE_LENGTH = 6;
export const MAX_MEMBERS = 200;

/** A code as it is stored, from one as people type it. */
export function tidyCode(typed: string): string {
  return typed.toUpperCase().replace(/[\s-]/g, "");
}

export function noSuchRoom(): Problem {
  return new Problem("not_found", "No such room: check the code, and join the room first.");
}

export async function findRoom(context: Context, code: string): Promise<Room | undefined> {
  const room = await context.table.get(roomKey(tidyCode(code)));
  return room?.deletion ? undefined : room;
}

export function findMember(
  context: Context,
  room: Room,
  playerId: string,
): Promise<Member | undefined> {
  return unlessDamaged(context, () => context.table.get(keyIn(members(room.id), playerId)));
}

export async function isInRoom(context: Context, room: Room, playerId: string): Promise<boolean> {
  if (playerId === room.hostId) return true;
  return (await findMember(context, room, playerId))?.status === "present";
}

/** To anyone but its host and members, a room does not exist. */
export async function enterRoom(context: Context, code: string, playerId: string): Promise<Room> {
  const room = await findRoom(context, code);
  if (room && (await isInRoom(context, room, playerId))) return room;
  throw noSuchRoom();
}

export async function enterAsHost(context: Context, code: string, playerId: string): Promise<Room> {
  const room = await enterRoom(context, code, playerId);
  if (room.hostId === playerId) return room;
  throw new Problem("forbidden", "Only the room's host can do this.");
}

/** Everyone who has joined, in order. A later member with the same name is "Sam (2)". */
export async function readRoster(context: Context, roomId: string): Promise<Member[]> {
  const rows = await context.table.query(members(roomId));
  const joined = rows.map(({ record }) => record).sort((a, b) => a.joinedAt - b.joinedAt);
  const taken = new Set<string>();
  return joined.map((member) => {
    let { name } = member;
    for (let number = 2; taken.has(name.toLowerCase()); number++) {
      name = `${member.name} (${number})`;
    }
    taken.add(name.toLowerCase());
    return { ...member, name };
  });
}

export function presentIds(roster: readonly Member[]): string[] {
  return roster.filter(({ status }) => status === "present").map(({ id }) => id);
}

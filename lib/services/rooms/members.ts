// Finding a room, who is in it, and where the kinds of room differ.
import * as v from "valibot";
import { tidyRoomCode } from "../../client/input";
import type { Problem } from "../../core/problem";
import { forbidden, notFound } from "../../core/problem";
import { optional, type View } from "../../core/schemas";
import type { Outcome } from "../../store/records/rooms";
import {
  computerPlacesKey,
  type Member,
  members,
  type Room,
  type Round,
  roomKey,
  seatsKey,
} from "../../store/records/rooms";
import type { Call, PlayerCall } from "../callers/callers";
import { defaultName, shownName } from "../callers/names";
import type { Context } from "../context";
import * as match from "../matches/rules";
import type { Places } from "../mechanisms/places";
import { asShown, findPerson, isPresent, type Roster } from "../mechanisms/roster";
import { computerLevel, looksLikeComputer, MAX_COMPUTERS } from "./computers";

/** No vowels, so no words, and nothing that looks like another character. */
export const CODE_ALPHABET = "CDFHJKMNPQRTVWXY34679";
export const CODE_LENGTH = 6;
export const MAX_MEMBERS = 200;

export function noSuchRoom(): Problem {
  return notFound("No such room: check the code, and join the room first.");
}

export function noSuchMember(): Problem {
  return notFound("That player is not a member of this room.");
}

export function rosterOf({ id, expiresAt }: Pick<Room, "id" | "expiresAt">): Roster<Member> {
  return { people: members(id), places: { key: seatsKey(id), capacity: MAX_MEMBERS, expiresAt } };
}

export function computerPlacesOf({ id, expiresAt }: Room): Places {
  return { key: computerPlacesKey(id), capacity: MAX_COMPUTERS, expiresAt };
}

/** Whatever the request goes on to add to the room relies on its not being deleted. */
export async function findRoom(context: Context, code: string): Promise<Room | undefined> {
  const room = await context.table.recall(roomKey(tidyRoomCode(code)));
  if (!room || room.deletion) return undefined;
  context.guard?.reliances.set(members(room.id).pk, async (later) =>
    (await findRoom(later, code)) ? undefined : noSuchRoom(),
  );
  return room;
}

export async function findMember(
  context: Context,
  room: Room,
  id: string,
): Promise<Member | undefined> {
  const stored = await findPerson(context, members(room.id), id);
  const everyone = kindOf(room).everyone(room, stored ? [stored] : []);
  return everyone.find((member) => member.id === id);
}

export async function isInRoom(context: Context, room: Room, playerId: string): Promise<boolean> {
  return playerId === room.hostId || isPresent(await findMember(context, room, playerId));
}

/** Whether this is its host, or someone who has joined it before, and so knows its code. */
export async function hasBeenInRoom(call: Call, code: string): Promise<boolean> {
  const { id } = call.player ?? {};
  const room = id !== undefined && (await findRoom(call, code));
  return Boolean(room && (id === room.hostId || (await findMember(call, room, id))));
}

/** To anyone but its host and members, a room does not exist. */
export async function enterRoom(call: PlayerCall, code: string): Promise<Room> {
  const room = await findRoom(call, code);
  if (room && (await isInRoom(call, room, call.player.id))) return room;
  throw noSuchRoom();
}

export async function enterAsHost(call: PlayerCall, code: string): Promise<Room> {
  const room = await enterRoom(call, code);
  if (room.hostId === call.player.id) return room;
  throw forbidden("Only the room's host can do this.");
}

/** Everyone who has joined, in order, under the names that the room shows. */
export async function readMembers(context: Context, room: Room): Promise<Member[]> {
  const everyone = kindOf(room).everyone(room, await context.table.all(members(room.id)));
  return asShown(everyone, (member) => {
    if (member.level) return member.name;
    return looksLikeComputer(member.name) ? defaultName(member.id) : shownName(member);
  });
}

/** Who a member is, wherever a room shows one. */
export const badgeFields = {
  id: v.string(),
  name: v.string(),
  bot: optional("Set for a computer player.", v.literal(true)),
  level: optional("Set for a computer player.", computerLevel),
};

export function badgeOf(
  { id, name, level }: Member,
  place: Pick<Round, "roomId" | "kind">,
  viewerId: string,
): View<typeof badgeFields> {
  if (level) return { id, name, bot: true, level };
  const shownId = id === viewerId ? id : kindOf(place).idShownToOthers(place.roomId, id);
  // A name that the operator has since blocked gives way to one that tells of the id.
  return { id: shownId, name: name === defaultName(id) ? defaultName(shownId) : name };
}

/** Where the kinds of room differ, once somebody is in one. */
interface RoomKind {
  /** Its members, given those who have a record. */
  everyone(room: Room, stored: Member[]): Member[];
  idShownToOthers(roomId: string, playerId: string): string;
  /** Whether members may read each other's wrong guesses. */
  showsMisses: boolean;
  /** Runs before the scores are stored, so it runs again if its request dies. It adds to the round. */
  onScored?(context: Context, round: Round, outcome: Outcome): Promise<Partial<Round>>;
  /** What a round keeps of a player who is deleted. */
  onErased?(context: Context, round: Round, playerId: string): Promise<Partial<Round>>;
}

const KINDS: Record<Room["kind"], RoomKind> = {
  hosted: {
    everyone: (_, stored) => stored,
    idShownToOthers: (_, playerId) => playerId,
    showsMisses: true,
  },
  match,
};

export function kindOf({ kind }: Pick<Room, "kind">): RoomKind {
  return KINDS[kind];
}

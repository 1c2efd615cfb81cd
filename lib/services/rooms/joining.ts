// The ways into a room that has a host.
import { together } from "../../core/async";
import { randomId, spell } from "../../core/ids";
import { Problem } from "../../core/problem";
import type { Level } from "../../game/computer";
import { keyIn } from "../../store/item";
import { type Player, roomsOf } from "../../store/records/players";
import {
  type Member,
  members,
  type Room,
  type RoomSnapshot,
  roomKey,
  versionKey,
} from "../../store/records/rooms";
import { madeUpName } from "../callers/made-up-names";
import { displayName } from "../callers/names";
import type { Context } from "../context";
import { type Intent, isRepeat, withFreeId } from "../intent";
import { checkOwnerEarly } from "../mechanisms/ownership";
import { claimPlace } from "../mechanisms/places";
import { admit, isPresent, type Naming, presentIds } from "../mechanisms/roster";
import { MAX_COMPUTERS, newComputer } from "./computers";
import {
  CODE_ALPHABET,
  CODE_LENGTH,
  computerPlacesOf,
  enterAsHost,
  findMember,
  findRoom,
  noSuchRoom,
  readMembers,
  rosterOf,
} from "./members";
import { withOwnName } from "./naming";
import { changedRoom, readRoom, snapshotAfter } from "./reading";
import type { InvitationView } from "./view";

/** Those who left stay on the roster for the standings, so their number needs a limit too. */
export const MAX_LEAVERS = 200;

export async function createRoom(
  context: Context,
  host: Player,
  intent: Intent,
  { hostPlays = true, names }: { hostPlays?: boolean | undefined; names?: string | undefined },
): Promise<RoomSnapshot> {
  const head: Omit<Room, "code"> = {
    kind: "hosted",
    hostId: host.id,
    id: randomId(),
    origin: intent.receipt,
    locked: false,
    ...(names === "generated" && { names }),
    expiresAt: context.now() + context.config.retention.room,
    rounds: [],
  };
  const room = await withFreeId(intent, async (idBytes) => {
    const code = spell(idBytes, CODE_LENGTH, CODE_ALPHABET);
    await noteRoom(context, host.id, { ...head, code });
    const stored = await context.table.putIfAbsent(roomKey(code), { ...head, code });
    return isRepeat(intent, stored.origin) ? stored : undefined;
  });
  if (!(await findRoom(context, room.code))) throw noSuchRoom();
  const isNew = room.id === head.id;
  if (hostPlays && (isNew || !(await findMember(context, room, host.id)))) {
    context.table.readAhead(keyIn(members(room.id), host.id));
    await seat(context, room, host.id, nameOnEntry(context, room, host, []), intent);
  }
  checkOwnerEarly(context, host.id);
  return snapshotAfter(context, room, isNew ? 0 : undefined);
}

/** `created` is false for someone who had joined before. `name` is for this room alone. */
export async function joinRoom(
  context: Context,
  player: Player,
  intent: Intent,
  code: string,
  name: string | undefined,
): Promise<{ created: boolean; snapshot: RoomSnapshot }> {
  const room = await lookUpRoom(context, code);
  const earlier = await findMember(context, room, player.id);
  const isRetry = isRepeat(intent, earlier?.origin) || isRepeat(intent, earlier?.rejoin);
  const isHost = player.id === room.hostId;
  // A host who chose not to play stays out, also after opening the room's link.
  const changesNothing = isPresent(earlier)
    ? isRetry || name === undefined || room.names
    : isHost && !earlier && name === undefined;
  if (changesNothing) {
    const snapshot = await readRoom(context, code, player.id);
    return { created: isRepeat(intent, earlier?.origin), snapshot };
  }
  refuseRemoved(earlier);
  // A late retry of a join must not undo the leaving that followed it.
  if (isRetry) throw noSuchRoom();
  if (room.locked && !isHost && !isPresent(earlier)) {
    throw new Problem("room_locked", "The room is locked. Ask the host to open it.");
  }
  const ownName = name === undefined || room.names ? undefined : displayName(name);
  const [roster] = await together(
    rosterIfNeeded(context, room),
    noteRoom(context, player.id, room),
  );
  if (!earlier) refuseIfWorn(roster);
  const naming = nameOnEntry(context, room, player, roster, ownName);
  const member = await seat(context, room, player.id, naming, intent);
  checkOwnerEarly(context, player.id);
  const snapshot = await changedRoom(context, room, room.hostId);
  return { created: isRepeat(intent, member.origin), snapshot };
}

/** What a front end must know before it asks for a name. Trying to join would tell as much. */
export async function readInvitation(
  context: Context,
  playerId: string | undefined,
  code: string,
): Promise<InvitationView> {
  const room = await lookUpRoom(context, code);
  const member = playerId === undefined ? undefined : await findMember(context, room, playerId);
  const { locked, names = "own" } = room;
  return { code: room.code, locked, names, removed: member?.status === "removed" };
}

export async function addComputer(
  context: Context,
  hostId: string,
  intent: Intent,
  code: string,
  level: Level,
): Promise<RoomSnapshot> {
  const room = await enterAsHost(context, code, hostId);
  const computer = newComputer(context, room, level, intent);
  const [earlier, roster] = await together(
    findMember(context, room, computer.id),
    readMembers(context, room),
  );
  if (!isRepeat(intent, earlier?.origin)) {
    refuseIfWorn(roster);
    const seated = presentIds(roster.filter((member) => member.level));
    const hasPlace =
      seated.length < MAX_COMPUTERS &&
      (await claimPlace(context, computerPlacesOf(room), computer.id, async () => seated));
    if (!hasPlace) {
      const detail = `A room has at most ${MAX_COMPUTERS} computer players. Remove one first.`;
      throw new Problem("room_full", detail);
    }
    await admit(context, rosterOf(room), computer.id, (stored) => stored ?? computer);
  }
  return changedRoom(context, room);
}

export async function lockRoom(
  context: Context,
  room: Room,
  locked: boolean,
): Promise<RoomSnapshot> {
  await context.table.update(roomKey(room.code), (stored) => stored && { ...stored, locked });
  return changedRoom(context, room);
}

/** For those outside a room. */
async function lookUpRoom(context: Context, code: string): Promise<Room> {
  const room = await findRoom(context, code);
  if (room) return room;
  throw new Problem("not_found", "No room has this code. Check it with the host.");
}

function noteRoom(context: Context, playerId: string, { code, expiresAt }: Room): Promise<void> {
  return context.table.put(keyIn(roomsOf(playerId), code), { expiresAt });
}

/** Each leaving raises the version, so a room with a low one need not be searched for leavers. */
async function rosterIfNeeded(context: Context, room: Room): Promise<Member[]> {
  const isNeeded = room.names || (await context.tallies.count(versionKey(room.id))) >= MAX_LEAVERS;
  return isNeeded ? readMembers(context, room) : [];
}

function nameOnEntry(
  context: Context,
  room: Room,
  player: Player,
  roster: readonly Member[],
  ownName?: string,
): Naming {
  if (room.names === "generated") {
    const taken = roster.map(({ name }) => name);
    return { name: madeUpName(context.random, taken), namedBy: "server" };
  }
  return ownName === undefined ? { name: player.name } : { name: ownName, namedBy: "member" };
}

function seat(
  context: Context,
  room: Room,
  id: string,
  naming: Naming,
  { receipt }: Intent,
): Promise<Member> {
  return admit(context, rosterOf(room), id, (member): Member => {
    refuseRemoved(member);
    const [status, joinedAt] = ["present" as const, context.now()];
    if (!member)
      return { id, ...naming, status, origin: receipt, joinedAt, expiresAt: room.expiresAt };
    const named = withOwnName(context, room, member, naming);
    return named === member && isPresent(member) ? member : { ...named, status, rejoin: receipt };
  });
}

function refuseIfWorn(roster: readonly Member[]): void {
  if (roster.length - presentIds(roster).length >= MAX_LEAVERS) {
    throw new Problem("room_full", `${MAX_LEAVERS} people have left this room. Make a new one.`);
  }
}

function refuseRemoved(member: Member | undefined): void {
  if (member?.status === "removed") {
    throw new Problem("forbidden", "The host removed you from this room, so you cannot rejoin it.");
  }
}

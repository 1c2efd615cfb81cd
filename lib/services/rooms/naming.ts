import { mapConcurrently } from "../../core/async";
import { Problem } from "../../core/problem";
import { keyIn } from "../../store/item";
import { type Player, roomsOf } from "../../store/records/players";
import { type Member, members, type Room } from "../../store/records/rooms";
import { nameKey } from "../callers/distinct-names";
import { madeUpName } from "../callers/made-up-names";
import { displayName } from "../callers/names";
import { type Context, unlessDamaged } from "../context";
import { announce } from "../membership/announce";
import { enterAsHost, findRoom, noSuchMember, readRoster } from "../membership/members";

/** A new name reaches this many of a player's newest rooms. */
const MAX_RENAMED_ROOMS = 50;

export type Naming = Pick<Member, "name" | "namedBy">;

/** What a player who joins would be called. `typed` is a name for this room alone. */
export async function nameOnEntry(
  context: Context,
  room: Room,
  player: Player,
  typed?: string,
): Promise<Naming> {
  if (room.names === "generated") {
    const taken = (await readRoster(context, room.id)).map(({ name }) => name);
    return { name: madeUpName(context.random, taken), namedBy: "server" };
  }
  return typed === undefined
    ? { name: player.name }
    : { name: displayName(typed), namedBy: "member" };
}

/** The member under a name that they chose, if they may. What the host or the server chose stays. */
export function withOwnName(context: Context, room: Room, member: Member, naming: Naming): Member {
  const isFrozen = room.locked && member.id !== room.hostId;
  const mayChange = !member.namedBy || (member.namedBy === "member" && naming.namedBy === "member");
  return mayChange && !isFrozen ? withName(context, member, naming) : member;
}

function withName(context: Context, member: Member, naming: Naming): Member {
  if (member.name === naming.name && member.namedBy === naming.namedBy) return member;
  const isSameName = nameKey(member.name) === nameKey(naming.name);
  return { ...member, ...naming, namedAt: isSameName ? member.namedAt : context.now() };
}

/** The host can rename one who has left too, as their name is still in the standings. */
export async function renameMember(
  context: Context,
  hostId: string,
  { code, playerId }: { code: string; playerId: string },
  typed: string,
): Promise<Room> {
  const room = await enterAsHost(context, code, hostId);
  const name = displayName(typed);
  await context.table.update(keyIn(members(room.id), playerId), (member) => {
    if (!member || member.status === "removed") throw noSuchMember();
    if (member.level) throw new Problem("forbidden", "A computer player keeps its name.");
    return withName(context, member, { name, namedBy: "host" });
  });
  await announce(context, room);
  return room;
}

export async function renameInRooms(context: Context, { id, name }: Player): Promise<void> {
  const newest = (await context.table.query(roomsOf(id)))
    .sort((a, b) => b.record.expiresAt - a.record.expiresAt)
    .slice(0, MAX_RENAMED_ROOMS);
  await mapConcurrently(newest, ({ position: code }) =>
    unlessDamaged(context, async () => {
      const room = await findRoom(context, code);
      if (!room) return;
      const renamed = await context.table.update(keyIn(members(room.id), id), (member) => {
        const next = member?.status === "present" && withOwnName(context, room, member, { name });
        return next && next !== member ? next : undefined;
      });
      if (renamed) await announce(context, room, room.hostId);
    }),
  );
}

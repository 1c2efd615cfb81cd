import { randomId, spell } from "../../core/ids";
import type { Player } from "../../store/records/players";
import { type Room, roomKey } from "../../store/records/rooms";
import { undoIfErased } from "../callers/callers";
import type { Context } from "../context";
import { type Intent, isRepeat, withFreeId } from "../intent";
import { announce } from "../membership/announce";
import {
  CODE_ALPHABET,
  CODE_LENGTH,
  enterAsHost,
  findMember,
  noSuchRoom,
} from "../membership/members";
import { eraseFromRoom } from "./erase";
import { rememberRoom, seat } from "./joining";
import { nameOnEntry } from "./naming";

export async function createRoom(
  context: Context,
  host: Player,
  intent: Intent,
  { hostPlays = true, names }: { hostPlays?: boolean | undefined; names?: string | undefined },
): Promise<Room> {
  const room = await withFreeId(intent, async (idBytes) => {
    const code = spell(idBytes, CODE_LENGTH, CODE_ALPHABET);
    const stored = await context.table.putIfAbsent(roomKey(code), {
      id: randomId(),
      code,
      origin: intent.receipt,
      hostId: host.id,
      locked: false,
      ...(names === "generated" && { names }),
      expiresAt: context.now() + context.config.retention.room,
      rounds: [],
    });
    return isRepeat(intent, stored.origin) ? stored : undefined;
  });
  if (room.deletion) throw noSuchRoom();
  await rememberRoom(context, host.id, room);
  if (hostPlays && !(await findMember(context, room, host.id))) {
    await seat(context, room, host.id, await nameOnEntry(context, room, host), intent);
  }
  await undoIfErased(context, host, () => eraseFromRoom(context, room, host.id));
  return room;
}

export async function lockRoom(
  context: Context,
  hostId: string,
  code: string,
  locked: boolean,
): Promise<Room> {
  const room = await enterAsHost(context, code, hostId);
  await context.table.update(roomKey(room.code), (stored) => stored && { ...stored, locked });
  await announce(context, room);
  return room;
}

import * as v from "valibot";
import { count, described, named, timestamp, type View } from "../../core/schemas";
import { isoTime } from "../../core/time";
import { type Room, versionKey } from "../../store/records/rooms";
import type { Context } from "../context";
import { findRoom, noSuchRoom, readRoster } from "../membership/members";
import { loadRound } from "../rounds/closing";
import { round } from "../rounds/schemas";
import { totalsThrough } from "../rounds/standings";
import { viewRoundBriefly } from "../rounds/view";

export const roomSchema = named(
  "Room",
  v.object({
    code: v.string(),
    version: described("Grows when the room or its round changes.", count),
    hostId: v.string(),
    locked: v.boolean(),
    members: v.array(named("Member", v.object({ id: v.string(), name: v.string(), total: count }))),
    round: described("The latest round, without `missed`.", v.nullable(round)),
    expiresAt: timestamp,
  }),
);

export async function viewRoom(
  context: Context,
  known: Room,
  viewerId: string,
): Promise<View<typeof roomSchema>> {
  // The version is read before all the rest, so it never claims a change that is not shown.
  const version = await context.tallies.count(versionKey(known.id));
  const [room, roster] = await Promise.all([
    findRoom(context, known.code),
    readRoster(context, known.id),
  ]);
  if (!room) throw noSuchRoom();
  const latest = room.rounds.at(-1);
  const live = latest && (await loadRound(context, latest.id));
  const totals = totalsThrough(live?.round);
  return {
    code: room.code,
    version,
    hostId: room.hostId,
    locked: room.locked,
    members: roster
      .filter(({ status }) => status === "present")
      .map(({ id, name }) => ({ id, name, total: totals[id] ?? 0 })),
    round: live ? await viewRoundBriefly(context, live, roster, viewerId) : null,
    expiresAt: isoTime(room.expiresAt),
  };
}

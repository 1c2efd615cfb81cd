import * as v from "valibot";
import { count, described, named, timestamp, type View } from "../../core/schemas";
import { isoTime } from "../../core/time";
import type { RoomSnapshot } from "../../store/records/rooms";
import type { Context } from "../context";
import { loadLatestRound } from "../rounds/closing";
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
  { version, room, roster }: RoomSnapshot,
  viewerId: string,
): Promise<View<typeof roomSchema>> {
  const live = await loadLatestRound(context, room);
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

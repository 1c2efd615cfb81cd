import { type Member, members } from "../../store/records/rooms";
import type { Context } from "../context";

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

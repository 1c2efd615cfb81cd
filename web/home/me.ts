import { api, type Player } from "../api";
import { inOwnZone } from "../puzzles/time-zone";
import { guestOf, session, updatePlayer } from "../state/session";

/** Reads the present player, and takes up a name that they were given on another device. */
export async function readMe(): Promise<Player> {
  const known = session.get();
  const me = await inOwnZone((zone) => api().getMe(zone));
  // One that was saved here meanwhile is newer.
  if (known && known.name !== me.name && known.name === session.get()?.name) {
    const { name, choseName } = guestOf({ ...known, name: me.name });
    updatePlayer(me.id, { name, choseName });
  }
  return me;
}

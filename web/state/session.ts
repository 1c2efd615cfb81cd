import type { NewPlayer } from "../../lib/client";
import { resetAllStores, restoreStores, type Snapshot, snapshotOfStores, stored } from "./store";

export interface Guest extends NewPlayer {
  /** False while the name is one that the server made up. */
  choseName: boolean;
  /** The name that they last gave for a room or a homework. No leaderboard shows it. */
  doorName?: string;
  /** Set once their key has been saved, or they have said that they will not save it. */
  needsNoNudge?: boolean;
}

const SET_ASIDE = "set-aside";

/** The guest who plays in this browser, once there is one. */
export const session = stored<Guest | null>("player", null);

/** Those who played here before, newest first, each with all that this browser kept for them. */
export const setAside = stored<{ player: Guest; stores: Snapshot }[]>(SET_ASIDE, []);

let shownId = session.get()?.id;

/** A screen may show or send what belongs to a player whom another tab has deleted or set aside. */
function followOtherTabs(): void {
  const id = session.get()?.id;
  if (shownId !== undefined && id !== shownId) location.reload();
  shownId = id;
}

addEventListener("storage", followOtherTabs);
addEventListener("pageshow", followOtherTabs);

/** What this browser calls a player, if they have ever given a name. */
export function givenName(player: Guest | null): string | undefined {
  return player?.choseName ? player.name : player?.doorName;
}

/** Does nothing if that player has gone meanwhile. */
export function updatePlayer(id: string, change: Partial<Guest>): void {
  const player = session.get();
  if (player?.id === id) session.set({ ...player, ...change });
}

/** Plays as this guest from now on, and sets the present one aside. */
export function switchTo(next: Guest): void {
  const present = session.get();
  if (present && present.id !== next.id) {
    setAside.set([{ player: present, stores: snapshotOfStores(SET_ASIDE) }, ...setAside.get()]);
    resetAllStores(SET_ASIDE);
  }
  restoreStores(setAside.get().find(({ player }) => player.id === next.id)?.stores ?? {});
  session.set(next);
  shownId = next.id;
  forgetSetAside(next.id);
}

export function forgetSetAside(id: string): void {
  const others = setAside.get().filter(({ player }) => player.id !== id);
  if (others.length > 0) setAside.set(others);
  else setAside.reset();
}

/** Forgets the present player, and all that this browser kept for them. */
export function forgetPlayer(): void {
  resetAllStores(SET_ASIDE);
  location.reload();
}

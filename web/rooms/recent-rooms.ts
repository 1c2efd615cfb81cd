import { stored } from "../state/store";

const MAX_RECENT_ROOMS = 10;

/** Their codes, newest first. The API lists no rooms, as a code is all it takes to join one. */
export const recentRooms = stored<string[]>("rooms", []);

/** The room that was on screen last, and when by this device's clock. */
export const lastVisit = stored<{ code: string; at: number } | null>("room-visit", null);

export function forgetRoom(code: string): void {
  if (lastVisit.get()?.code === code) lastVisit.reset();
  recentRooms.set(recentRooms.get().filter((other) => other !== code));
}

export function rememberRoom(code: string): void {
  lastVisit.set({ code, at: Date.now() });
  recentRooms.set([...new Set([code, ...recentRooms.get()])].slice(0, MAX_RECENT_ROOMS));
}

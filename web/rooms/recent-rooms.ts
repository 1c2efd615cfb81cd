import { stored } from "../state/store";

const MAX_RECENT_ROOMS = 10;

/** Their codes, newest first. The API lists no rooms, as a code is all it takes to join one. */
export const recentRooms = stored<string[]>("rooms", []);

export function forgetRoom(code: string): void {
  recentRooms.set(recentRooms.get().filter((other) => other !== code));
}

export function rememberRoom(code: string): void {
  recentRooms.set([...new Set([code, ...recentRooms.get()])].slice(0, MAX_RECENT_ROOMS));
}

import type { Deck } from "../../game/deck";
import type { Range } from "../item";

/** Which words a player or a room has been dealt: a deck for each list and settings. */
export type Decks = Range<Deck & { expiresAt: number }>;

export function decksOfPlayer(playerId: string): Decks {
  return { pk: `player#${playerId}`, prefix: "deck#" };
}

export function decksOfRoom(roomId: string): Decks {
  return { pk: `room#${roomId}`, prefix: "deck#" };
}

import type { Deck } from "../../game/deck";
import type { Range } from "../item";
import { type SeriesId, seriesPart } from "./puzzles";

/** Which words a player, a room or a daily series has been dealt: a deck for each list and settings. */
export type Decks = Range<Deck & { expiresAt: number }>;

export function decksOfPlayer(playerId: string): Decks {
  return { pk: `player#${playerId}`, prefix: "deck#" };
}

export function decksOfRoom(roomId: string): Decks {
  return { pk: `room#${roomId}`, prefix: "deck#" };
}

export function decksOfSeries(series: SeriesId): Decks {
  return { pk: `daily-deck#${seriesPart(series)}`, prefix: "deck#" };
}

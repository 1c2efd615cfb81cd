import type { Key, Range } from "../item";

/** Those who ask for the same are paired. */
export interface MatchKind {
  gameType: string;
  language: string;
  /** For those who keep walking out, who are paired only with each other. */
  apart?: true | undefined;
}

/** The part of a room's head that decides who plays whom. */
export interface Match extends MatchKind {
  /** The one or two people who have a place. */
  playerIds: string[];
  /** Those of them who have left, or been replaced. */
  leftIds?: string[];
  /** From then on, a computer takes a place that is not filled. */
  computerAt: number;
  /** Set once no other person can get a place, whatever their function's clock says. */
  closed?: true;
}

/** The room where the next player should try for a place. The first to try makes that room. */
export function queueKey({
  gameType,
  language,
  apart,
}: MatchKind): Key<{ code: string; expiresAt: number }> {
  return { pk: `match-queue#${gameType}#${language}${apart ? "#apart" : ""}`, sk: "queue" };
}

/** A request for a match, and the room where it has a place or is trying for one. */
export interface Ask extends MatchKind {
  origin: string;
  code: string;
  expiresAt: number;
}

/** A match that has begun and is not yet counted. */
export interface PendingMatch {
  /** Its room's. */
  id: string;
  code: string;
  /** Its time is not up before this. */
  dueAt: number;
  expiresAt: number;
}

export interface MatchLedger {
  /** The latest, oldest first. */
  asks: Ask[];
  pending: PendingMatch[];
  played: number;
  won: number;
  /** The last matches in which they left a person alone, by their rooms' ids, oldest first. */
  walkouts: { id: string; at: number }[];
}

export function matchLedgerKey(playerId: string): Key<MatchLedger> {
  return { pk: `player#${playerId}`, sk: "matches" };
}

/** The rooms of a player's matches, by code. They are kept apart from the player's other rooms. */
export function matchRoomsOf(playerId: string): Range<{ expiresAt: number }> {
  return { pk: `player#${playerId}`, prefix: "match-room#" };
}

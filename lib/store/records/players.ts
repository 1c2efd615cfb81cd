import type { Status } from "../../game/game-type";
import { type Key, keyIn, type Range } from "../item";
import type { Tombstone } from "./tombstone";

export interface Player {
  id: string;
  name: string;
  createdAt: number;
  /** Mixed into every id derived for this player, so that nobody else can compute one. */
  salt: string;
  /** A guest's. An app's players have neither. */
  tokenHash?: string;
  origin?: string;
  /** Set first when the player is deleted, so that nothing more is made in their name. */
  erasing?: true;
}

export function playerKey(id: string): Key<Player | Tombstone> {
  return { pk: `player#${id}`, sk: "player" };
}

/** A game that has been dealt and not yet counted. */
export interface PendingGame {
  id: string;
  gameId: string;
  gameType: string;
  createdAt: number;
  gameExpiresAt: number;
}

export interface Totals {
  played: number;
  won: number;
  bestScore: number;
}

/** One write removes a pending game and adds it to the totals, so a game counts exactly once. */
export interface Ledger {
  tickets: PendingGame[];
  totals: Record<string, Totals>;
  /** Runs of consecutive days with a daily, as first and last day since 1970, oldest first. */
  streaks: [number, number][];
  /** Set by the player's deletion, so that whoever is counting a game learns of it. */
  closed?: true;
}

export function ledgerKey(playerId: string): Key<Ledger> {
  return { pk: `player#${playerId}`, sk: "ledger" };
}

export interface ListedGame {
  id: string;
  gameType: string;
  /** Absent when the game cannot be read. It is then listed only for the player's deletion. */
  status?: Status | undefined;
  createdAt: number;
  expiresAt: number;
}

/** A player's games that are over, oldest first. The open ones are in the ledger. */
export function history(playerId: string): Range<ListedGame> {
  return { pk: `player#${playerId}`, prefix: "game#" };
}

export function historyPosition({ createdAt, id }: { createdAt: number; id: string }): string {
  return `${createdAt}-${id}`;
}

export function historyKey(
  playerId: string,
  game: { createdAt: number; id: string },
): Key<ListedGame> {
  return keyIn(history(playerId), historyPosition(game));
}

/** The rooms that a player has hosted or joined, by code. */
export function roomsOf(playerId: string): Range<{ expiresAt: number; enteredAt?: number }> {
  return { pk: `player#${playerId}`, prefix: "room#" };
}

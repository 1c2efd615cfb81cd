import type { Level } from "../../game/computer";
import type { DuplicateRule } from "../../game/round-rules";
import type { Key, Range } from "../item";
import type { Match } from "./matches";

/** Only the host, or a match's players, write this. The rest of a room is kept under `id`, as a code can be used again. */
export interface Room {
  id: string;
  code: string;
  origin: string;
  hostId: string;
  locked: boolean;
  /** Set when members get made-up names. */
  names?: "generated";
  /** Set on a quick match, which has no host. */
  match?: Match;
  expiresAt: number;
  /** A round exists once it is named here; its number is its place. */
  rounds: { id: string; origin: string }[];
  /** Claimed before a computer player is seated, which limits their number. */
  botPlaces?: { id: string; claimedAt: number }[];
  /** `begun`: closed to everyone, with data still to delete. */
  deletion?: "begun" | "done";
}

export const ROOM_CODE_PREFIX = "room-code#";

export function roomKey(code: string): Key<Room> {
  return { pk: `${ROOM_CODE_PREFIX}${code}`, sk: "room" };
}

export function versionKey(roomId: string): Key<number> {
  return { pk: `room#${roomId}`, sk: "version" };
}

/** The present members' ids: the one place where the room's capacity is enforced. */
export function seatsKey(roomId: string): Key<Set<string>> {
  return { pk: `room#${roomId}`, sk: "seats" };
}

/** The ids of those who have left or been removed, which limits how long the roster can grow. */
export function leaversKey(roomId: string): Key<Set<string>> {
  return { pk: `room#${roomId}`, sk: "leavers" };
}

export interface Member {
  id: string;
  name: string;
  /** Set for a computer player. */
  level?: Level;
  /** Who chose a name for this room alone. Without it, the name follows the player's own. */
  namedBy?: "member" | "host" | "server";
  /** When they took this name, if that was after joining. */
  namedAt?: number;
  /** The receipts of the first join, and of the latest that changed something. */
  origin: string;
  rejoin?: string;
  status: "present" | "left" | "removed";
  joinedAt: number;
  /** Format 1 has none, and those whom it removed stay in the standings that they were in. */
  removedAt?: number;
  expiresAt: number;
}

/** Everyone who has joined, by player id. */
export function members(roomId: string): Range<Member> {
  return { pk: `room#${roomId}`, prefix: "member#" };
}

/** A room with its roster, as they were read just after `version`. Warm functions keep these. */
export interface RoomSnapshot {
  version: number;
  room: Room;
  roster: Member[];
  readAt: number;
}

export interface Round {
  id: string;
  roomId: string;
  hostId: string;
  number: number;
  gameType: string;
  duplicates: DuplicateRule;
  startsAt: number;
  endsAt: number | null;
  expiresAt: number;
  /** The people who were dealt a game. */
  playerIds: string[];
  /** The computer players, if there are any. Their games are in the puzzle's record. */
  botIds?: string[];
  liveScores?: true;
  /** Each player's total over the rounds before this one. */
  earlierTotals: Record<string, number>;
  /** Held by the request that is closing the round. */
  lease?: { id: string; until: number };
  /** When the host ended it early. */
  stoppedAt?: number;
  /** Set once, by the close. `hints` has only those who took any, and is not in format 1. */
  scores?: Record<string, number>;
  hints?: Record<string, number>;
}

export function roundKey(roundId: string): Key<Round> {
  return { pk: `round#${roundId}`, sk: "round" };
}

/** The players whose games are over. */
export function finishersKey(roundId: string): Key<Set<string>> {
  return { pk: `round#${roundId}`, sk: "finishers" };
}

/** The scores of a large round so far, as its readers last counted them. */
export interface LiveCount {
  /** In the order of the round's `playerIds`. */
  scores: number[];
  countedAt: number;
  /** Held by the reader who is making the next count. */
  claim?: { id: string; until: number };
  expiresAt: number;
}

export function liveCountKey(roundId: string): Key<LiveCount> {
  return { pk: `round#${roundId}`, sk: "live" };
}

export interface Summary {
  /** The game type's own account of the round. Missing if its rules failed. */
  tally?: unknown;
  /** Those whose games it leaves out, because the host removed them during the round. */
  removedIds?: string[];
  expiresAt: number;
}

/** Apart from the round, because it can be large. */
export function summaryKey(roundId: string): Key<Summary> {
  return { pk: `round#${roundId}`, sk: "tally" };
}

interface SocketTicket {
  code: string;
  playerId: string;
  expiresAt: number;
  /** The connection that it admitted. */
  usedBy?: string;
}

export const SOCKET_TICKET_PREFIX = "socket-ticket#";

export function socketTicketKey(ticketHash: string): Key<SocketTicket> {
  return { pk: `${SOCKET_TICKET_PREFIX}${ticketHash}`, sk: "ticket" };
}

export interface Socket {
  roomId: string;
  playerId: string;
  expiresAt: number;
  connectionId: string;
  connectedAt: number;
}

/** A room's open sockets, or one player's. */
export function sockets(roomId: string, playerId?: string): Range<Socket> {
  return { pk: `room#${roomId}`, prefix: playerId ? `socket#${playerId}#` : "socket#" };
}

/** The same socket again, for the gateway's disconnect event, which names only the connection. */
export function connectionKey(connectionId: string): Key<Socket> {
  return { pk: `connection#${connectionId}`, sk: "connection" };
}

// How a quick match differs from a room with a host. `rooms/kinds.ts` says where each rule is used.

import { mapConcurrently } from "../../core/async";
import { derivedId, digest } from "../../core/ids";
import { seededRandom } from "../../core/random";
import { SECOND } from "../../core/time";
import { type Game, gameKey } from "../../store/records/games";
import { type MatchLedger, matchLedgerKey } from "../../store/records/matches";
import type { Member, Room, Round } from "../../store/records/rooms";
import { PLAYER_ID_LENGTH } from "../callers/callers";
import { madeUpName } from "../callers/made-up-names";
import { type Context, unlessDamaged } from "../context";
import { roundGameId } from "../games/games";
import { settle } from "../mechanisms/count-once";

export const MATCH_WAIT_MS = 10 * SECOND;
export const NO_MATCHES: MatchLedger = { asks: [], pending: [], played: 0, won: 0, walkouts: [] };

/** With this many of late, a player is paired only with others like them. */
export const MAX_WALKOUTS = 2;

export const RESULTS = ["won", "lost", "drawn", "walkover"] as const;

/** Strangers get no text from each other at all. */
export const showsMisses = false;

/** The head says all there is to say of a match's people, so they need no records. */
export function everyone({ id: roomId, match, expiresAt }: Room, stored: Member[]): Member[] {
  const { playerIds = [], leftIds = [], computerAt = 0 } = match ?? {};
  const placed = playerIds.map((id, place): Member => {
    const name = madeUpName(seededRandom(digest(roomId, "name", id).readInt32BE()));
    const joinedAt = computerAt - MATCH_WAIT_MS + place;
    return { id, name, namedBy: "server", status: "present", origin: "", joinedAt, expiresAt };
  });
  const byId = new Map([...placed, ...stored].map((member) => [member.id, member]));
  return [...byId.values()].map((one) =>
    leftIds.includes(one.id) ? { ...one, status: "left" } : one,
  );
}

/** A leaderboard would put a name to an opponent's own id. A room's id is never shown. */
export function idShownToOthers(roomId: string, playerId: string): string {
  return derivedId(PLAYER_ID_LENGTH, roomId, "alias", playerId);
}

/** Counts the match for its players. `games` are theirs, in order. */
export async function onScored(
  context: Context,
  round: Round,
  scores: Record<string, number>,
  games: (Game | undefined)[],
): Promise<Partial<Round>> {
  const sides =
    games.filter((game) => hasTakenPart(round, game)).length + (round.erasedScores?.length ?? 0);
  const isWalkover = !round.computerIds && sides < 2;
  await mapConcurrently(round.playerIds, (playerId) => {
    const isWon =
      !round.computerIds && resultOf({ ...round, scores, isWalkover }, playerId) === "won";
    return countMatch(context, playerId, round.roomId, { isWon });
  });
  return { isWalkover };
}

/** The result stands, though one of its players is deleted. */
export async function onErased(
  context: Context,
  round: Round,
  playerId: string,
): Promise<Partial<Round>> {
  const { id, scores, erasedScores = [] } = round;
  const [game] = await context.table.getMany([gameKey(roundGameId(id, playerId))]);
  const score = scores?.[playerId] ?? (hasTakenPart(round, game) ? 0 : undefined);
  return score === undefined ? {} : { erasedScores: [...erasedScores, score] };
}

export function resultOf(
  { scores = {}, erasedScores = [], isWalkover }: Round,
  playerId: string,
): (typeof RESULTS)[number] | undefined {
  const { [playerId]: own, ...others } = scores;
  if (own === undefined) return undefined;
  const best = Math.max(0, ...Object.values(others), ...erasedScores);
  if (own > best) return isWalkover ? "walkover" : "won";
  return own < best ? "lost" : "drawn";
}

export async function countMatch(
  context: Context,
  playerId: string,
  roomId: string,
  { isWon = false, isWalkout = false },
): Promise<void> {
  const addTo = (ledger: MatchLedger): MatchLedger => ({
    ...ledger,
    played: ledger.played + 1,
    won: ledger.won + Number(isWon),
    walkouts: ledger.walkouts.concat(isWalkout ? context.now() : []).slice(-MAX_WALKOUTS),
  });
  await unlessDamaged(context, () =>
    settle(context, matchLedgerKey(playerId), () => [{ id: roomId, addTo }]),
  );
}

/** By a move, or by giving up before the round's close ended the game. */
function hasTakenPart({ endsAt }: Round, game: Game | undefined): boolean {
  const gaveUp = game?.end?.how === "finished" && game.end.at < (endsAt ?? Infinity);
  return gaveUp || Boolean(game?.log.length);
}

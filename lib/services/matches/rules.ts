// How a quick match differs from a room with a host. `RoomKind` says where each rule is used.

import { mapConcurrently } from "../../core/async";
import { derivedId, digest } from "../../core/ids";
import { seededRandom } from "../../core/random";
import { SECOND } from "../../core/time";
import { type Game, gameKey } from "../../store/records/games";
import { type MatchLedger, matchLedgerKey } from "../../store/records/matches";
import type { Member, Outcome, Room, Round } from "../../store/records/rooms";
import { PLAYER_ID_LENGTH } from "../callers/callers";
import { madeUpName } from "../callers/names";
import { type Context, unlessDamaged } from "../context";
import { resultOf, roundGameId } from "../games/games";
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

/** Counts the match for its players. */
export async function onScored(
  context: Context,
  round: Round,
  outcome: Outcome,
): Promise<Partial<Round>> {
  const absentIds = round.playerIds.filter((_, at) => !hasTakenPart(round, outcome.games[at]));
  const sides = round.playerIds.length - absentIds.length + (round.erasedScores?.length ?? 0);
  const isWalkover = !round.computerIds && sides < 2;
  const scored = { ...round, scores: outcome.scores, isWalkover };
  await mapConcurrently(round.playerIds, async (id) => {
    const isWon = !round.computerIds && matchResult(scored, id) === "won";
    await countMatch(context, id, round.roomId, isWon);
    if (isWalkover && absentIds.includes(id)) await noteWalkout(context, id, round.roomId);
  });
  return { isWalkover };
}

/** The result stands, though one of its players is deleted. */
export async function onErased(
  context: Context,
  round: Round,
  id: string,
): Promise<Partial<Round>> {
  const { scores, erasedScores = [] } = round;
  const [game] = await context.table.getMany([gameKey(roundGameId(round.id, id))]);
  const played = game && hasTakenPart(round, game) ? await resultOf(context, game) : undefined;
  const score = scores?.[id] ?? played?.score;
  return score === undefined ? {} : { erasedScores: [...erasedScores, score] };
}

export function matchResult(round: Round, playerId: string): (typeof RESULTS)[number] | undefined {
  const { scores = {}, erasedScores = [], isWalkover } = round;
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
  isWon = false,
): Promise<void> {
  const addTo = (ledger: MatchLedger): MatchLedger => ({
    ...ledger,
    played: ledger.played + 1,
    won: ledger.won + Number(isWon),
  });
  await unlessDamaged(context, () =>
    settle(context, matchLedgerKey(playerId), () => [{ id: roomId, addTo }]),
  );
}

/** For one who left a person alone in the room of this `id`, by going or by never playing. */
export async function noteWalkout(context: Context, playerId: string, id: string): Promise<void> {
  await unlessDamaged(context, () =>
    context.table.amend(matchLedgerKey(playerId), ({ walkouts }) => {
      const latest = [...walkouts, { id, at: context.now() }].slice(-MAX_WALKOUTS);
      return !walkouts.some((known) => known.id === id) && { walkouts: latest };
    }),
  );
}

/** By a move, or by giving up before the round's close ended the game. */
function hasTakenPart({ endsAt }: Round, game: Game | undefined): boolean {
  const gaveUp = game?.end?.how === "finished" && game.end.at < (endsAt ?? Infinity);
  return gaveUp || Boolean(game?.log.length);
}

/**
 * Pairing rests on three conditional writes, each of which can be done again:
 *
 * 1. The queue names one room. It moves on to a new code only when that room takes nobody more.
 * 2. The player's ledger names the room that they will try, and moves on only when that room is of
 *    no use to them. So requests of one player that come together all try the same room.
 * 3. The room's head gives out its two places. Whoever finds them gone begins again.
 */
import { randomBytes } from "node:crypto";
import { backOff } from "../../core/async";
import { randomId, spell } from "../../core/ids";
import { Problem } from "../../core/problem";
import { DAY, MINUTE, SECOND } from "../../core/time";
import { chosenList } from "../../game/list-choice";
import { keyIn } from "../../store/item";
import { gameKey } from "../../store/records/games";
import {
  type Ask,
  type MatchKind,
  matchLedgerKey,
  matchRoomsOf,
  NO_HOST,
  queueKey,
} from "../../store/records/matches";
import type { Player } from "../../store/records/players";
import { type Room, roomKey } from "../../store/records/rooms";
import { canonicalLanguage, primaryLanguage } from "../../words/language-tags";
import { undoIfErased } from "../callers/callers";
import type { Context } from "../context";
import { gameTypeOf } from "../game-types";
import { type Intent, isRepeat } from "../intent";
import { CODE_ALPHABET, CODE_LENGTH, findMember } from "../membership/members";
import { eraseFromRoom } from "../rooms/erase";
import { nameOnEntry } from "../rooms/naming";
import { isFinished, loadLatestRound } from "../rounds/closing";
import { roundGameId } from "../rounds/scoring";
import { enterMatch, startIfDue } from "./starting";
import { catchUpOnMatches, NO_MATCHES } from "./totals";

export const MATCH_WAIT_MS = 10 * SECOND;
const MATCH_LIFETIME_MS = DAY;
/** Whoever asks again this long after their computer was due gets a new chance of a person. */
const STALE_WAIT_MS = MINUTE;
const MAX_REMEMBERED_ASKS = 20;
/** Each lost try means that a room has filled, so this is enough for a crowd of 50, however slow. */
const MAX_TRIES = 25;

/** Gives the code of the player's room: the one that they wait or play in, or else a new one. */
export async function findMatch(
  context: Context,
  player: Player,
  intent: Intent,
  wish: { gameType: string; language?: string | undefined },
): Promise<string> {
  const kind = {
    gameType: wish.gameType,
    language: primaryLanguage(canonicalLanguage(wish.language)),
  };
  // A language with no word list is refused now, before anybody waits for it.
  chosenList(kind, gameTypeOf(kind).defaults);
  await catchUpOnMatches(context, player.id);
  for (let attempt = 0; attempt < MAX_TRIES; attempt++) {
    const start = performance.now();
    const code = await chooseRoom(context, player.id, intent, kind);
    const room = await takePlace(context, player.id, intent, kind, code);
    const isIn = room && (await comeIn(context, player, intent, room));
    await undoIfErased(
      context,
      player,
      async () => room && eraseFromRoom(context, room, player.id),
    );
    if (isIn) return (await startIfDue(context, room)).code;
    await backOff(attempt, performance.now() - start);
  }
  throw new Problem("busy", "Too many people are asking for a match at once. Try again.", {
    retryAfterSeconds: 1,
  });
}

async function chooseRoom(
  context: Context,
  playerId: string,
  intent: Intent,
  kind: MatchKind,
): Promise<string> {
  let code = "";
  await context.table.update(matchLedgerKey(playerId), async (ledger = NO_MATCHES) => {
    const asks = ledger.asks.filter(({ expiresAt }) => expiresAt > context.now());
    const own = asks.find(({ origin }) => isRepeat(intent, origin));
    const latest = asks.filter((ask) => isSameKind(ask, kind)).at(-1);
    // Read first: if the queue has moved past the latest room, that room is then seen to exist.
    const next = await headOfQueue(context, kind);
    if (own && (await hasHadPlace(context, playerId, own))) code = own.code;
    else code = latest && (await isOfUse(context, playerId, latest)) ? latest.code : next;

    if (code === (intent.keyed ? own : latest)?.code) return ledger;
    const expiresAt = context.now() + MATCH_LIFETIME_MS;
    const added = { ...kind, origin: intent.receipt, code, expiresAt };
    const kept = asks.filter((ask) => ask !== own);
    return { ...ledger, asks: [...kept, added].slice(-MAX_REMEMBERED_ASKS) };
  });
  return code;
}

async function headOfQueue(context: Context, kind: MatchKind): Promise<string> {
  const queue = await context.table.update(queueKey(kind), async (stored) => {
    const room = stored && (await context.table.get(roomKey(stored.code)));
    if (stored && (!room || isOpen(room, kind, context.now()))) return stored;
    const code = spell(randomBytes(CODE_LENGTH), CODE_LENGTH, CODE_ALPHABET);
    // It expires before its room does, so it never leads to a second room of that code.
    return { code, expiresAt: context.now() + MATCH_LIFETIME_MS };
  });
  return queue.code;
}

/** A retry gets its first room again, even if the player has left it since. */
async function hasHadPlace(context: Context, playerId: string, { code }: Ask): Promise<boolean> {
  const room = await context.table.get(roomKey(code));
  if (!room?.match?.playerIds.includes(playerId)) return false;
  return (await findMember(context, room, playerId))?.status !== "removed";
}

/** Whether the player can still get a place in this room, or is waiting or playing there. */
async function isOfUse(context: Context, playerId: string, ask: Ask): Promise<boolean> {
  const room = await context.table.get(roomKey(ask.code));
  if (!room?.match) return false;
  if (!room.match.playerIds.includes(playerId)) return isOpen(room, ask, context.now());
  const member = await findMember(context, room, playerId);
  if (member && member.status !== "present") return false;
  const live = await loadLatestRound(context, room);
  if (!live) return context.now() < room.match.computerAt + STALE_WAIT_MS;
  if (isFinished(live)) return false;
  return !(await context.table.get(gameKey(roundGameId(live.round.id, playerId))))?.end;
}

/** Gives the room, if the player has a place in it. */
async function takePlace(
  context: Context,
  playerId: string,
  { receipt }: Intent,
  kind: MatchKind,
  code: string,
): Promise<Room | undefined> {
  const room = await context.table.update(roomKey(code), (stored): Room => {
    const now = context.now();
    if (!stored) {
      return {
        id: randomId(),
        code,
        origin: receipt,
        hostId: NO_HOST,
        locked: true,
        names: "generated",
        expiresAt: now + MATCH_LIFETIME_MS,
        rounds: [],
        match: { ...kind, playerIds: [playerId], computerAt: now + MATCH_WAIT_MS },
      };
    }
    const { match } = stored;
    if (!match || match.playerIds.includes(playerId) || !isOpen(stored, kind, now)) return stored;
    const playerIds = [...match.playerIds, playerId];
    return { ...stored, match: { ...match, playerIds, closed: true } };
  });
  return room.match?.playerIds.includes(playerId) ? room : undefined;
}

/** False if the player was so slow that a computer has their place. */
async function comeIn(
  context: Context,
  player: Player,
  intent: Intent,
  room: Room,
): Promise<boolean> {
  const { code, expiresAt } = room;
  await context.table.put(keyIn(matchRoomsOf(player.id), code), { expiresAt });
  const naming = await nameOnEntry(context, room, player);
  const member = { id: player.id, ...naming, status: "present" as const, origin: intent.receipt };
  return (await enterMatch(context, room, member)).status !== "removed";
}

/** Any room may happen to have the queue's code, as that is drawn at random. */
function isOpen({ match }: Room, kind: MatchKind, now: number): boolean {
  return match !== undefined && isSameKind(match, kind) && !match.closed && now < match.computerAt;
}

function isSameKind(a: MatchKind, b: MatchKind): boolean {
  return a.gameType === b.gameType && a.language === b.language;
}

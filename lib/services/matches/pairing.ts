/**
 * Pairing rests on three conditional writes, each of which can be done again:
 *
 * 1. The queue names one room. It moves on to a new code only when that room takes nobody more.
 * 2. The player's ledger names the room that they will try, and moves on only when that room is of
 *    no use to them. So requests of one player that come together all try the same room.
 * 3. The room's head gives out its two places. Whoever finds them gone begins again.
 */

import { randomBytes } from "node:crypto";
import { backOff, inBackground, together } from "../../core/async";
import { randomId, spell } from "../../core/ids";
import { busy } from "../../core/problem";
import { DAY, HOUR, MINUTE } from "../../core/time";
import { chosenList } from "../../game/list-choice";
import { keyIn } from "../../store/item";
import { gameKey } from "../../store/records/games";
import {
  type Ask,
  type MatchKind,
  matchLedgerKey,
  matchRoomsOf,
  queueKey,
} from "../../store/records/matches";
import { type Room, roomKey } from "../../store/records/rooms";
import { canonicalLanguage, primaryLanguage } from "../../words/language-tags";
import type { PlayerCall } from "../callers/callers";
import type { Context } from "../context";
import { gameTypeOf } from "../game-types";
import { roundGameId } from "../games/games";
import { isRepeat } from "../intent";
import { checkOwnerEarly } from "../mechanisms/ownership";
import { isPresent } from "../mechanisms/roster";
import { CODE_ALPHABET, CODE_LENGTH, findMember } from "../rooms/members";
import { loadLatestRound } from "../rounds/closing";
import { catchUpOnMatches, startIfDue } from "./playing";
import { MATCH_WAIT_MS, MAX_WALKOUTS, NO_MATCHES } from "./rules";

const MATCH_LIFETIME_MS = DAY;
/** Whoever asks again this long after their computer was due gets a new chance of a person. */
const STALE_WAIT_MS = MINUTE;
const WALKOUT_REMEMBERED_MS = HOUR;
const MAX_REMEMBERED_ASKS = 20;
/** Each lost try means that a room has filled, so this is enough for a crowd of 50, however slow. */
const MAX_TRIES = 25;

export type Wish = { gameType: string; language?: string | undefined };

export function kindAskedFor({ gameType, language }: Wish): MatchKind {
  return { gameType, language: primaryLanguage(canonicalLanguage(language)) };
}

/** Gives the code of the player's room: the one that they wait or play in, or else a new one. */
export async function findMatch(call: PlayerCall, wish: Wish): Promise<string> {
  const { gameType, language } = kindAskedFor(wish);
  // A language with no word list is refused now, before anybody waits for it.
  chosenList({ language }, gameTypeOf(wish).defaults);
  const { walkouts } = await catchUpOnMatches(call, call.player.id);
  const recent = walkouts.filter(({ at }) => call.now() - at < WALKOUT_REMEMBERED_MS);
  const kind = { gameType, language, apart: recent.length >= MAX_WALKOUTS || undefined };
  for (let attempt = 0; attempt < MAX_TRIES; attempt++) {
    const start = performance.now();
    const code = await chooseRoom(call, kind);
    const room = await takePlace(call, kind, code);
    if (room) {
      checkOwnerEarly(call, call.player.id);
      await startIfDue(call, room);
      return code;
    }
    await backOff(attempt, performance.now() - start);
  }
  throw busy("Too many people are asking for a match at once.");
}

/** Gives its code once the player has a note of it, and their ledger names it. */
async function chooseRoom(call: PlayerCall, kind: MatchKind): Promise<string> {
  const expiresAt = call.now() + MATCH_LIFETIME_MS;
  const playerId = call.player.id;
  const notes: Promise<void>[] = [];
  let code = "";
  const asked = call.table.update(matchLedgerKey(playerId), async (ledger = NO_MATCHES) => {
    const asks = ledger.asks.filter((ask) => ask.expiresAt > call.now());
    const own = asks.find(({ origin }) => isRepeat(call.intent, origin));
    const latest = asks.filter((ask) => isSameGame(ask, kind)).at(-1);
    // Read first: if the queue has moved past the latest room, that room is then seen to exist.
    const next = await headOfQueue(call, kind);
    // A retry gets its first room again, even if the player has left it since.
    const first = own && (await call.table.get(roomKey(own.code)));
    if (own && first?.match?.playerIds.includes(playerId)) code = own.code;
    else code = latest && (await isOfUse(call, latest)) ? latest.code : next;
    call.table.readAhead(roomKey(code));
    notes.push(inBackground(call.table.put(keyIn(matchRoomsOf(playerId), code), { expiresAt })));

    if (code === (call.intent.keyed ? own : latest)?.code) return ledger;
    const added = { ...kind, origin: call.intent.receipt, code, expiresAt };
    const kept = asks.filter((ask) => ask !== own);
    return { ...ledger, asks: [...kept, added].slice(-MAX_REMEMBERED_ASKS) };
  });
  await asked.finally(() => together(...notes));
  return code;
}

async function headOfQueue(context: Context, kind: MatchKind): Promise<string> {
  const queue = await context.table.update(queueKey(kind), async (stored) => {
    const room = stored && (await context.table.recall(roomKey(stored.code)));
    if (stored && (!room || isOpen(room, kind, context.now()))) return stored;
    const code = spell(randomBytes(CODE_LENGTH), CODE_LENGTH, CODE_ALPHABET);
    // It expires before its room does, so it never leads to a second room of that code.
    return { code, expiresAt: context.now() + MATCH_LIFETIME_MS };
  });
  return queue.code;
}

/** Whether the player can still get a place in this room, or is waiting or playing there. */
async function isOfUse(call: PlayerCall, ask: Ask): Promise<boolean> {
  const room = await call.table.get(roomKey(ask.code));
  if (!room?.match) return false;
  if (!room.match.playerIds.includes(call.player.id)) return isOpen(room, ask, call.now());
  const [dealt] = room.rounds;
  const [member, latest, game] = await together(
    findMember(call, room, call.player.id),
    loadLatestRound(call, room),
    dealt && call.table.get(gameKey(roundGameId(dealt.id, call.player.id))),
  );
  if (!isPresent(member)) return false;
  if (!latest) return call.now() < room.match.computerAt + STALE_WAIT_MS;
  return !latest.round.scores && game !== undefined && !game.end;
}

/** Gives the room, if the player has a place in it. */
async function takePlace(
  call: PlayerCall,
  kind: MatchKind,
  code: string,
): Promise<Room | undefined> {
  const [playerId, origin] = [call.player.id, call.intent.receipt];
  const expiresAt = call.now() + MATCH_LIFETIME_MS;
  const room = await call.table.update(roomKey(code), (stored): Room => {
    const now = call.now();
    if (!stored) {
      const match = { ...kind, playerIds: [playerId], computerAt: now + MATCH_WAIT_MS };
      const terms = { kind: "match", locked: true, names: "generated" } as const;
      return { ...terms, match, id: randomId(), code, origin, expiresAt, rounds: [] };
    }
    const { match } = stored;
    if (!match || match.playerIds.includes(playerId) || !isOpen(stored, kind, now)) return stored;
    const playerIds = [...match.playerIds, playerId];
    return { ...stored, match: { ...match, playerIds, closed: true } };
  });
  return room.match?.playerIds.includes(playerId) ? room : undefined;
}

/** Any room may happen to have the queue's code, as that is drawn at random. */
function isOpen({ match }: Room, kind: MatchKind, now: number): boolean {
  return match !== undefined && isSameGame(match, kind) && !match.closed && now < match.computerAt;
}

function isSameGame(a: MatchKind, b: MatchKind): boolean {
  return a.gameType === b.gameType && a.language === b.language;
}

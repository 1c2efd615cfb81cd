// Starting a round. It is dealt under a fresh id, which the room then names: all at once, or not at all.

import { mapConcurrently, together } from "../../core/async";
import { randomId } from "../../core/ids";
import { notFound, Problem } from "../../core/problem";
import { SECOND } from "../../core/time";
import { keyIn } from "../../store/item";
import { decksOfRoom } from "../../store/records/decks";
import { gameKey } from "../../store/records/games";
import {
  dealsOf,
  type LiveRound,
  type Member,
  type Room,
  type Round,
  roomKey,
  roundKey,
} from "../../store/records/rooms";
import type { Call } from "../callers/callers";
import { type Context, followUp } from "../context";
import { gameTypeOf } from "../game-types";
import { deadline, newGame, roundGameId } from "../games/games";
import { isRepeat } from "../intent";
import { isPresent, presentIds } from "../mechanisms/roster";
import { draftPuzzle, savePuzzleRecord } from "../puzzles/puzzles";
import { refuseUnfitLesson } from "../puzzles/typed-text";
import { noSuchRoom, readMembers } from "../rooms/members";
import { announce } from "../rooms/sockets";
import { dropFromRound, loadLatestRound, loadRound } from "./closing";
import { scriptComputers } from "./computer-games";
import { eraseFromRound, eraseRound } from "./erase";
import { type NewRound, ROUND_DEFAULTS } from "./schemas";
import type { RoundWithRoster } from "./view";
import { totalsThrough } from "./view";

export const MAX_ROUNDS = 100;

/** What a room without a host decides for itself. */
interface Dealing {
  present?: Member[];
  terms?: Partial<Round>;
  /** What must be done before the round exists. */
  ready?(): Promise<unknown>;
  onGone?(roundId: string, playerId: string): Promise<void>;
}

export async function openRound(
  call: Call,
  room: Room,
  plan: NewRound,
  dealing: Dealing = {},
): Promise<RoundWithRoster> {
  const findOwn = ({ rounds }: Room): string | undefined =>
    rounds.find(({ origin }) => isRepeat(call.intent, origin))?.id;
  const earlierId = findOwn(room);
  if (earlierId) return launch(call, room, await loadRound(call, earlierId), dealing);

  const [round] = await together(deal(call, room, plan, dealing), dealing.ready?.());
  const entry = { id: round.id, origin: call.intent.receipt };
  const named = await call.table.amend(roomKey(room.code), ({ deletion, rounds }) =>
    deletion || rounds.length !== room.rounds.length ? undefined : { rounds: [...rounds, entry] },
  );
  if (!named || named.deletion) throw noSuchRoom();
  const live = { round, finisherIds: [] };
  if (findOwn(named) === round.id) return launch(call, named, live, dealing);
  await followUp(call, () => eraseRound(call, room.id, round.id, round.playerIds));
  if (findOwn(named)) return openRound(call, named, plan, dealing);
  throw roundInProgress();
}

/** Dealing to a large class takes time, so the start is fixed afterwards, in the puzzle's record. */
async function deal(call: Call, room: Room, plan: NewRound, dealing: Dealing): Promise<Round> {
  const terms = { ...ROUND_DEFAULTS, ...plan };
  const { gameType, countdown, duplicates, liveScores, ...settings } = terms;
  const type = gameTypeOf(plan);
  const { kind, hostId, expiresAt } = room;
  const number = room.rounds.length + 1;
  // A room with no host has one round, and so nothing to repeat.
  const turn = hostId ? { decks: decksOfRoom(room.id), id: String(number), expiresAt } : undefined;
  const [previous, draft, roster] = await together(
    lastRoundIfOver(call, room),
    draftPuzzle(call, type, settings, { expiresAt, turn }),
    dealing.present ?? readMembers(call, room),
  );
  refuseUnfitLesson(draft.record);
  const hostKnowsAnswer = Object.entries(plan).some(
    ([setting, value]) => type.spoilers.includes(setting) && Object(value).length !== 0,
  );
  const present = roster.filter(isPresent);
  const playerIds = present
    .filter(({ id, level }) => !level && !(hostKnowsAnswer && id === hostId))
    .map(({ id }) => id);

  const id = randomId();
  const gameIds = playerIds.map((playerId) => roundGameId(id, playerId));
  const [record] = await together(
    draft.keep(),
    call.table.put(keyIn(dealsOf(room.id), id), { gameIds, expiresAt }),
  );
  const blank = newGame(record, { id: "", createdAt: call.now(), puzzleId: id, round: { id } });
  const [scripts] = await together(
    scriptComputers(call, type, settings, record, present),
    mapConcurrently(gameIds, (gameId, at) => {
      const game = { ...blank, id: gameId, ownerId: playerIds[at], endsAt: null };
      return call.table.putIfAbsent(gameKey(gameId), game);
    }),
  );

  const startsAt = call.now() + countdown * SECOND;
  const [round] = await together(
    call.table.putIfAbsent(roundKey(id), {
      ...{ kind, hostId, id, roomId: room.id, number, gameType, duplicates, liveScores },
      startsAt,
      endsAt: deadline(record, startsAt),
      expiresAt,
      turn: draft.turn,
      playerIds,
      computerIds: scripts && Object.keys(scripts),
      earlierTotals: totalsThrough(previous),
      ...dealing.terms,
    }),
    savePuzzleRecord(call, id, { ...record, startsAt, scripts }),
  );
  return round;
}

async function lastRoundIfOver(context: Context, room: Room): Promise<Round | undefined> {
  const previous = (await loadLatestRound(context, room))?.round;
  if (previous && !previous.scores) throw roundInProgress();
  if (room.rounds.length < MAX_ROUNDS) return previous;
  throw new Problem("room_full", `A room has at most ${MAX_ROUNDS} rounds. Make a new room.`);
}

/** What follows the naming of a round. A retry does it again, in case the first request died. */
async function launch(
  context: Context,
  room: Room,
  live: LiveRound,
  { onGone = (roundId, playerId) => dropFromRound(context, roundId, playerId) }: Dealing,
): Promise<RoundWithRoster> {
  const { id, playerIds, earlierTotals, scores } = live.round;
  const [roster] = await together(readMembers(context, room), announce(context, room));
  // Whoever went, or was deleted, while the games were being dealt saw no round to leave.
  const [present, known] = [new Set(presentIds(roster)), new Set(roster.map((one) => one.id))];
  const gone = playerIds.filter((playerId) => !present.has(playerId));
  const erased = [...gone, ...Object.keys(earlierTotals)].filter((one) => !known.has(one));
  if (gone.length + erased.length === 0) return { live, roster };
  if (!scores) for (const playerId of gone) await onGone(id, playerId);
  for (const playerId of new Set(erased)) await eraseFromRound(context, id, playerId);
  await announce(context, room);
  return { live: await loadRound(context, id), roster };
}

export function roundIdOf({ rounds }: Room, number: string): string {
  const round = /^\d+$/.test(number) ? rounds[Number(number) - 1] : undefined;
  if (round) return round.id;
  throw notFound(`No such round: this room has had ${rounds.length}.`);
}

export function roundInProgress(): Problem {
  return new Problem("round_in_progress", "A round is being played. Wait until it is finished.");
}

import type { Level } from "../../game/computer";
import { logAfter, type Script } from "../../game/computer";
import type { GameType, LogEntry } from "../../game/game-type";
import type { CommonSettings } from "../../game/settings";
import type { PuzzleRecord } from "../../store/records/puzzles";
import type { Member, Round } from "../../store/records/rooms";
import type { Context } from "../context";
import { gameTypeOf } from "../game-types";
import { lexiconToPlay } from "../lists/lexicons";
import { listsFor, loadPuzzleRecord } from "../puzzles/puzzles";

/** Draws up the whole game of each computer among `present`. They sit out a game that has none. */
export async function scriptComputers(
  context: Context,
  type: GameType,
  settings: CommonSettings,
  { content, seconds }: PuzzleRecord,
  present: Member[],
): Promise<Record<string, Script<LogEntry>> | undefined> {
  const { computer } = type.round;
  const computers = present.flatMap(({ id, level }) => (level ? [{ id, level }] : []));
  if (!computer || computers.length === 0) return undefined;
  const { lexicon } = await listsFor(type, settings, (id, field) =>
    lexiconToPlay(context, id, field),
  );
  const play = (level: Level): Script<LogEntry> =>
    computer(content, { level, seconds, lexicon }, context.random);
  return Object.fromEntries(computers.map(({ id, level }) => [id, play(level)]));
}

/**
 * The computers' logs at a time, by id. By default, as they count in the end: whole, unless the host
 * ended the round early.
 */
export async function computerLogs(
  context: Context,
  round: Round,
  at: number = round.stoppedAt ?? Infinity,
): Promise<Map<string, LogEntry[]>> {
  if (!round.computerIds) return new Map();
  const { scripts = {} } = await loadPuzzleRecord(context, round.id);
  return new Map(
    Object.entries(scripts).map(([id, script]) => [id, logAfter(script, at - round.startsAt)]),
  );
}

/**
 * Whether only computers are playing, and they have all finished. A game that its moves have not
 * decided goes on until the time is up, unless there is no limit.
 */
export async function haveOnlyComputersFinished(context: Context, round: Round): Promise<boolean> {
  if (!round.computerIds || round.playerIds.length > 0) return false;
  const { content, scripts = {} } = await loadPuzzleRecord(context, round.id);
  return Object.values(scripts).every(
    ({ log, times }) =>
      context.now() >= round.startsAt + (times.at(-1) ?? 0) &&
      (round.endsAt === null || gameTypeOf(round).isDecided(content, log)),
  );
}

/** The people and the computers who were dealt a game. */
export function entrantsOf({ playerIds, computerIds = [] }: Round): string[] {
  return [...playerIds, ...computerIds];
}

import { makeCsv } from "../../core/csv";
import { Problem } from "../../core/problem";
import type { RoundPlay } from "../../game/game-type";
import { gameKey } from "../../store/records/games";
import type { Round } from "../../store/records/rooms";
import type { Context } from "../context";
import { gameTypeOf } from "../game-types";
import { loadContent } from "../puzzles/puzzles";
import { enterAsHost, enterRoom } from "./access";
import { loadRound, roundGameId } from "./closing";
import { readRoster } from "./roster";
import { roundIdOf, roundInProgress } from "./rounds";
import { type Standing, standingsOf } from "./standings";
import { loadTally } from "./view";

const REPORT_HEADER = [
  "Round",
  "Game",
  "Member",
  "Rank",
  "Score",
  "Word count",
  "Words",
  "Cancelled",
  "Miss count",
  "Misses",
];

/** What the lists of words may take of a response, which Lambda caps at 6 MB after base64. */
const REPORT_LIST_BYTES = 2_000_000;
/** A spreadsheet's cell holds 32,767 characters. */
const MAX_CELL_BYTES = 32_000;
const LISTS_A_ROW = 3;

export async function reviewPlayer(
  context: Context,
  viewerId: string,
  { code, number, playerId }: { code: string; number: string; playerId: string },
): Promise<object> {
  const room = await enterRoom(context, code, viewerId);
  const { round } = await loadRound(context, roundIdOf(room, number));
  const standings = standingsOf(round, await readRoster(context, room.id));
  if (!standings) throw roundInProgress();
  const standing = standings.find(({ player }) => player.id === playerId);
  if (!standing) throw new Problem("not_found", "That player had no game in this round.");
  const [review] = await mapPlays(context, round, [standing], (row, { words, misses }) => ({
    ...row,
    words,
    misses,
  }));
  return review as object;
}

/** A row for each member in each finished round. */
export async function makeReport(context: Context, hostId: string, code: string): Promise<string> {
  const room = await enterAsHost(context, code, hostId);
  const roster = await readRoster(context, room.id);
  const mostCells = LISTS_A_ROW * room.rounds.length * roster.length;
  const cellBytes = Math.min(MAX_CELL_BYTES, REPORT_LIST_BYTES / mostCells);
  const rows: (string | number)[][] = [REPORT_HEADER];
  for (const { id } of room.rounds) {
    const { round } = await loadRound(context, id);
    const standings = standingsOf(round, roster);
    if (!standings) continue;
    const toRow = ({ player, rank, score }: Standing, play: RoundPlay): (string | number)[] => {
      const words = play.words.map(({ word }) => word);
      const cancelled = play.words.filter((word) => word.cancelled).map(({ word }) => word);
      return [
        round.number,
        gameTypeOf(round).title,
        player.name,
        rank,
        score,
        words.length,
        joinWithin(cellBytes, words),
        joinWithin(cellBytes, cancelled),
        play.misses.length,
        joinWithin(cellBytes, play.misses),
      ];
    };
    rows.push(...(await mapPlays(context, round, standings, toRow)));
  }
  return makeCsv(rows);
}

async function mapPlays<T>(
  context: Context,
  round: Round,
  standings: Standing[],
  use: (standing: Standing, play: RoundPlay) => T,
): Promise<T[]> {
  const [content, tally, games] = await Promise.all([
    loadContent(context, round.id),
    loadTally(context, round.id),
    context.table.getMany(standings.map(({ player }) => gameKey(roundGameId(round.id, player.id)))),
  ]);
  const rules = gameTypeOf(round).round;
  return standings.map((standing, index) =>
    use(standing, rules.review(content, games[index]?.log ?? [], tally)),
  );
}

/** As many of the words as fit, then an ellipsis. */
function joinWithin(bytes: number, words: readonly string[]): string {
  let room = bytes;
  const firstLeftOut = words.findIndex((word) => {
    room -= Buffer.byteLength(word) + 2;
    return room < 0;
  });
  return (firstLeftOut < 0 ? words : [...words.slice(0, firstLeftOut), "…"]).join(", ");
}

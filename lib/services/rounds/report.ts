import { makeCsv } from "../../core/csv";
import { Problem } from "../../core/problem";
import type { Context } from "../context";
import { gameTypeOf } from "../game-types";
import { enterAsHost, readRoster } from "../membership/members";
import { loadRound } from "./closing";
import { reviewPlays } from "./review";
import { standingsOf } from "./standings";

const HEADER = [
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

/** A large board has thousands of missed words for each member, so the rows share these. */
const MAX_LISTED_MISSES = 150_000;
/** Beyond this even the compressed report is more than Lambda can return. */
const MAX_LISTED_WORDS = 2_000_000;
/** A spreadsheet's cell holds 32,767 characters. */
const MAX_CELL_LENGTH = 32_000;

/** A row for each member in each finished round. */
export async function makeReport(context: Context, hostId: string, code: string): Promise<string> {
  const room = await enterAsHost(context, code, hostId);
  const roster = await readRoster(context, room.id);
  const mostMisses = Math.ceil(MAX_LISTED_MISSES / (room.rounds.length * roster.length));
  const rows: (string | number)[][] = [HEADER];
  let listedWords = 0;
  for (const { id } of room.rounds) {
    const { round } = await loadRound(context, id);
    const standings = standingsOf(round, roster);
    if (!standings) continue;
    for (const play of await reviewPlays(context, round, standings, mostMisses)) {
      const { player, rank, score, words, misses, missCount } = play;
      const cancelled = words.filter((word) => word.cancelled);
      rows.push([
        round.number,
        gameTypeOf(round).title,
        player.name,
        rank,
        score,
        words.length,
        cellOf(words.map(({ word }) => word)),
        cellOf(cancelled.map(({ word }) => word)),
        missCount,
        cellOf(misses, missCount),
      ]);
      listedWords += words.length;
    }
    if (listedWords > MAX_LISTED_WORDS) {
      throw new Problem(
        "too_large",
        "This room has too many words for one report. Read it by round.",
      );
    }
  }
  return makeCsv(rows);
}

/** An ellipsis stands for those of the `count` words that are left out. */
function cellOf(words: readonly string[], count: number = words.length): string {
  const text = words.join(", ");
  if (text.length > MAX_CELL_LENGTH)
    return `${text.slice(0, text.lastIndexOf(", ", MAX_CELL_LENGTH))}, …`;
  return words.length < count ? `${text}, …` : text;
}

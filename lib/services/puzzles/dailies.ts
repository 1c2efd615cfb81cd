import { derivedId, randomId } from "../../core/ids";
import { Problem, refuseTogether } from "../../core/problem";
import { DAY, isoTime } from "../../core/time";
import type { GameType } from "../../game/game-type";
import {
  dailyAnswerKey,
  dailyKey,
  type PuzzleRecord,
  puzzleKey,
} from "../../store/records/puzzles";
import { type Context, followUp } from "../context";
import { currentDays, dateOf, dayOf, todayIn } from "./calendar";
import { makePuzzleRecord, SHARED_ID_LENGTH, savePuzzleRecord } from "./puzzles";
import type { DailyView } from "./schemas";

const MAX_DAYS_BACK = 365;
const MAX_DRAWS = 100;

/** An answer is reserved for a year each way, and a past date may be drawn up to a year late. */
const RESERVED_DAYS = 2 * MAX_DAYS_BACK + 3;

export async function readDaily(
  context: Context,
  type: GameType,
  query: { timeZone?: string | undefined; date?: string | undefined },
): Promise<DailyView> {
  refuseTogether(query, "date", ["timeZone"]);
  const now = context.now();
  const { day, nextAt } =
    query.date === undefined
      ? todayIn(query.timeZone ?? "UTC", now)
      : { day: dayOf(query.date), nextAt: (dayOf(query.date) + 1) * DAY };
  if (day > currentDays(now).latest || day < Math.floor(now / DAY) - MAX_DAYS_BACK) {
    const detail = `There are dailies from ${MAX_DAYS_BACK} days ago up to today only.`;
    throw new Problem("not_found", detail, { field: "date" });
  }
  const date = dateOf(day);
  const daily = await context.table.get(dailyKey(type.name, date));
  const puzzle = daily?.puzzleId ?? (await drawDaily(context, type, day));
  return { puzzle, date, nextAt: isoTime(nextAt) };
}

/** Several first requests may each draw one. The first to name its puzzle wins. */
async function drawDaily(context: Context, type: GameType, day: number): Promise<string> {
  const date = dateOf(day);
  // However short the operator's retention, a date keeps its daily while it can be asked for.
  const lastAskedFor = (day + MAX_DAYS_BACK + 1) * DAY;
  const expiresAt = Math.max(context.now() + context.config.retention.puzzle, lastAskedFor);
  const record = await drawUnusedPuzzle(context, type, day, expiresAt);
  const id = randomId(SHARED_ID_LENGTH);
  await savePuzzleRecord(context, id, { ...record, shared: { date } });
  const daily = { puzzleId: id, expiresAt };
  const { puzzleId } = await context.table.putIfAbsent(dailyKey(type.name, date), daily);
  if (puzzleId !== id) {
    // Otherwise the rush at midnight would use the answers up.
    await followUp(context, () =>
      context.table.deleteMany([answerKey(type, record), puzzleKey(id)]),
    );
  }
  return puzzleId;
}

async function drawUnusedPuzzle(
  context: Context,
  type: GameType,
  day: number,
  expiresAt: number,
): Promise<PuzzleRecord> {
  const reservation = { drawId: randomId(), expiresAt: (day + RESERVED_DAYS) * DAY };
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    const record = await makePuzzleRecord(context, type, type.dailySettings, expiresAt);
    const holder = await context.table.putIfAbsent(answerKey(type, record), reservation);
    if (holder.drawId === reservation.drawId) return record;
  }
  throw new Problem("busy", "No unused puzzle was found for this date. Try again.");
}

function answerKey(type: GameType, record: PuzzleRecord): ReturnType<typeof dailyAnswerKey> {
  return dailyAnswerKey(type.name, derivedId(16, type.answer(record.content)));
}

import { derivedId, randomId } from "../../core/ids";
import { Problem, refuseTogether } from "../../core/problem";
import { DAY, isoTime } from "../../core/time";
import type { Key } from "../../store/item";
import { decksOfSeries } from "../../store/records/decks";
import {
  dailyAnswerKey,
  dailyKey,
  type PuzzleRecord,
  puzzleKey,
  type Reservation,
} from "../../store/records/puzzles";
import { type Context, followUp } from "../context";
import { gameTypeOf } from "../game-types";
import { currentDays, dateOf, dayOf, todayIn } from "./calendar";
import { openDailyList, type Series, settingsOf } from "./daily-settings";
import { listsFor, makePuzzleRecord, SHARED_ID_LENGTH, savePuzzleRecord } from "./puzzles";
import type { DailyView } from "./schemas";

const MAX_DAYS_BACK = 365;
/** If all of these are reserved, the series has run out of answers and repeats one. */
const MAX_DRAWS = 20;

/** An answer is reserved for a year each way, and a past date may be drawn up to a year late. */
const RESERVED_DAYS = 2 * MAX_DAYS_BACK + 3;

export async function readDaily(
  context: Context,
  series: Series,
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
  const daily = await context.table.get(dailyKey(series, date));
  const puzzle = daily?.puzzleId ?? (await drawDaily(context, series, day));
  return { puzzle, date, nextAt: isoTime(nextAt) };
}

/** Several first requests may each draw one. The first to name its puzzle wins. */
async function drawDaily(context: Context, series: Series, day: number): Promise<string> {
  const { record, reserved } = await drawUnusedPuzzle(context, series, day, String(day));
  const id = await saveDaily(context, series, day, record);
  const daily = { puzzleId: id, expiresAt: record.expiresAt };
  const { puzzleId } = await context.table.putIfAbsent(dailyKey(series, dateOf(day)), daily);
  if (puzzleId !== id) {
    // Otherwise the rush at midnight would use the answers up.
    await followUp(context, () => context.table.deleteMany([...reserved, puzzleKey(id)]));
  }
  return puzzleId;
}

/** However short the operator's retention, a date keeps its daily while it can be asked for. */
export function expiryOf(context: Context, day: number): number {
  const lastAskedFor = (day + MAX_DAYS_BACK + 1) * DAY;
  return Math.max(context.now() + context.config.retention.puzzle, lastAskedFor);
}

/** Gives the new puzzle's id, which no date names yet. */
export async function saveDaily(
  context: Context,
  { series }: Series,
  day: number,
  record: PuzzleRecord,
): Promise<string> {
  const id = randomId(SHARED_ID_LENGTH);
  await savePuzzleRecord(context, id, { ...record, shared: { date: dateOf(day), series } });
  return id;
}

export function answerKeyOf(series: Series, { content }: PuzzleRecord): Key<Reservation> {
  return dailyAnswerKey(series, derivedId(16, gameTypeOf(series).answer(content)));
}

export function reservationFor(day: number): Reservation {
  return { drawId: randomId(), expiresAt: (day + RESERVED_DAYS) * DAY };
}

/**
 * A word comes from the series' deck, which starts again when it runs out. Any other answer, such
 * as a board, is reserved. So are the words that the first release drew, and those that an operator
 * chose or replaced, so a dealt word is checked. Draws of one `turnId` together use up one word.
 */
export async function drawUnusedPuzzle(
  context: Context,
  series: Series,
  day: number,
  turnId: string,
): Promise<{ record: PuzzleRecord; reserved: Key<Reservation>[] }> {
  const expiresAt = expiryOf(context, day);
  const type = gameTypeOf(series);
  const settings = settingsOf(series);
  const { lexicon } = await listsFor(type, settings, openDailyList);
  const isDealt = type.deckName(settings, lexicon) !== undefined;
  const reservation = reservationFor(day);
  const deck = { decks: decksOfSeries(series), expiresAt: context.now() + RESERVED_DAYS * DAY };
  for (let draw = 1; ; draw++) {
    const options = { turn: { ...deck, id: `${turnId} ${draw}` }, openList: openDailyList };
    const record = await makePuzzleRecord(context, type, settings, expiresAt, options);
    const key = answerKeyOf(series, record);
    const holder = await (isDealt
      ? context.table.get(key)
      : context.table.putIfAbsent(key, reservation));
    if (holder?.drawId === reservation.drawId) return { record, reserved: [key] };
    if (!holder || draw === MAX_DRAWS) return { record, reserved: [] };
  }
}

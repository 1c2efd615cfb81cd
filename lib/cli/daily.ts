import { writeLines } from "../core/printable";
import { invalid } from "../core/problem";
import { exactly } from "../core/schemas";
import { DAY } from "../core/time";
import type { Context } from "../services/context";
import { GAME_TYPES, gameTypeOf } from "../services/game-types";
import { dayOf } from "../services/puzzles/calendar";
import {
  chooseDaily,
  curationOf,
  type DailyChange,
  readSchedule,
  redrawDaily,
  type ScheduledDaily,
} from "../services/puzzles/daily-schedule";
import type { Series } from "../services/puzzles/daily-settings";
import { allSeries, findSeries } from "../services/puzzles/series";
import { checkOptions, type Streams } from "./options";
import { type TableOptions, withTable } from "./table";

interface DailyOptions extends TableOptions {
  series?: string;
  date?: string;
  allSeries?: boolean;
  word?: string;
  board?: string;
  clue?: string;
}

const DAYS_AWAY = new Map([
  ["yesterday", -1],
  ["today", 0],
  ["tomorrow", 1],
]);

/** A mistyped date too, which must not be taken for a part of today's word. */
const LIKE_A_DATE = /^\d+(?:[-/.]|$)/;

export function showDailies(
  words: string[],
  options: DailyOptions,
  { output, notes }: Streams,
): Promise<void> {
  const [game, ...rest] = isDate(words[0]) ? [undefined, ...words] : words;
  const day = dayFrom(rest[0], options);
  const wanted = seriesToShow(game, options);
  return withTable(options, async (context, place) => {
    const dailies: ScheduledDaily[] = [];
    for (const series of wanted) dailies.push(...(await readSchedule(context, series, day)));
    writeLines(output, ...(options.json ? [JSON.stringify(dailies)] : tableOf(dailies)));
    if (dailies.some(({ blocked }) => blocked.length > 0)) {
      writeLines(notes, `A daily in ${place} has a blocked word. Use daily redraw or daily set.`);
    }
  });
}

export function setDaily(
  game: string,
  words: string[],
  options: DailyOptions,
  streams: Streams,
): Promise<void> {
  const series = findSeries(game, options.series);
  const [date, ...rest] = isDate(words[0]) ? words : [undefined, ...words];
  const day = dayFrom(date, options) ?? today();
  const { setting } = curationOf(series);
  const { word, board, clue } = options;
  const flags = Object.entries({ word, board, clue }).filter(([, value]) => value !== undefined);
  if (flags.some(([name]) => name === setting) === rest.length > 0) {
    throw invalid(setting, `Give one ${setting}, either after the date or as --${setting}.`);
  }
  const typed = { [setting]: rest.join(" "), ...Object.fromEntries(flags) };
  const given = checkOptions(exactly(gameTypeOf(series).settingsFields), typed);
  return change((context) => chooseDaily(context, series, day, given), options, streams);
}

export function redraw(
  game: string,
  date: string | undefined,
  options: DailyOptions,
  streams: Streams,
): Promise<void> {
  const series = findSeries(game, options.series);
  const day = dayFrom(date, options) ?? today();
  return change((context) => redrawDaily(context, series, day), options, streams);
}

function change(
  work: (context: Context) => Promise<DailyChange>,
  options: TableOptions,
  { output, notes }: Streams,
): Promise<void> {
  return withTable(options, async (context, place) => {
    const daily = await work(context);
    const { date, isToday, replaced } = daily;
    writeLines(output, ...(options.json ? [JSON.stringify(daily)] : tableOf([daily])));
    writeLines(notes, `This is the daily for ${date} in ${place}.`);
    if (!replaced) return;
    const games = isToday ? " Games of the old puzzle go on, and keep their leaderboard." : "";
    writeLines(notes, `It replaces "${replaced.answer}" (${replaced.puzzle}).${games}`);
  });
}

function seriesToShow(game: string | undefined, options: DailyOptions): Series[] {
  const games = game === undefined ? GAME_TYPES.map(({ name }) => name) : [game];
  const found = games.flatMap((name) =>
    allSeries().filter(
      ({ gameType, series }) =>
        gameType === name && (options.allSeries || series === options.series),
    ),
  );
  // With none found, this throws an error that lists what there is.
  return found.length > 0 ? found : games.map((name) => findSeries(name, options.series));
}

function isDate(word: string | undefined): boolean {
  return word !== undefined && (DAYS_AWAY.has(word) || LIKE_A_DATE.test(word));
}

function dayFrom(argument: string | undefined, options: DailyOptions): number | undefined {
  if (argument !== undefined && options.date !== undefined) {
    throw invalid("date", "Give one date, either after the game or as --date.");
  }
  const date = argument ?? options.date;
  if (date === undefined) return undefined;
  const daysAway = DAYS_AWAY.get(date);
  return daysAway === undefined ? dayOf(date) : today() + daysAway;
}

/** In UTC, as in the API. */
function today(): number {
  return Math.floor(Date.now() / DAY);
}

function tableOf(dailies: ScheduledDaily[]): string[] {
  const nameOf = ({ gameType, series }: ScheduledDaily): string =>
    series === null ? gameType : `${gameType}/${series}`;
  const width = Math.max(...dailies.map((daily) => nameOf(daily).length));
  return dailies.map((daily) => {
    const { date, isToday, puzzle, answer, chosen, blocked } = daily;
    return [
      nameOf(daily).padEnd(width),
      `${date} ${isToday ? "today" : "     "}`,
      puzzle ?? "not drawn yet",
      answer,
      chosen && "(chosen)",
      blocked.length > 0 && `BLOCKED: ${blocked.join(", ")}`,
    ]
      .filter(Boolean)
      .join("  ");
  });
}

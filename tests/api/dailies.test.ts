import { seededRandom } from "../../lib/core/random";
import { DAY, HOUR, MINUTE } from "../../lib/core/time";
import { gameTypeOf } from "../../lib/services/game-types";
import { readDaily } from "../../lib/services/puzzles/dailies";
import { refusal, useApi } from "../support/api";
import { startBoggle, startHangman } from "../support/games";

const api = useApi();
const daily = async (query = "", type = "boggle") =>
  (await api.get(`/v1/daily/${type}?${query}`)).body;
const streakOf = async (player) => (await player.get("/v1/players/me")).body.stats.dailyStreak;
const ranked = async (puzzle) => (await api.get(`/v1/puzzles/${puzzle}/leaderboard`)).body.items;

async function wordOf(puzzle) {
  return (await (await startHangman(api, { puzzle })).finish()).body.word;
}

test("simultaneous first requests agree on one daily, and keep no other", async () => {
  const all = await Promise.all(Array.from({ length: 8 }, () => daily("", "hangman")));
  expect(new Set(all.map(({ puzzle }) => puzzle)).size).toBe(1);
  const kinds = (await api.database.records()).map(({ sk }) => sk);
  expect(kinds.sort()).toEqual(["answer", "daily", "puzzle"]);
});

test.each([
  ["2027-01-05T10:00:00Z", "UTC", "2027-01-05", "2027-01-06T00:00:00.000Z"],
  ["2027-01-05T11:00:00Z", "Pacific/Auckland", "2027-01-06", "2027-01-06T11:00:00.000Z"],
  ["2027-03-14T05:00:00Z", "America/New_York", "2027-03-14", "2027-03-15T04:00:00.000Z"],
  ["2027-11-07T04:00:00Z", "America/New_York", "2027-11-07", "2027-11-08T05:00:00.000Z"],
  ["2027-09-04T12:00:00Z", "America/Santiago", "2027-09-04", "2027-09-05T04:00:00.000Z"],
  ["2027-01-05T18:14:59Z", "Asia/Kathmandu", "2027-01-05", "2027-01-05T18:15:00.000Z"],
])("at %s in %s the date is %s, until %s", async (now, timeZone, date, nextAt) => {
  api.now = Date.parse(now);
  const { puzzle } = await daily(`date=${date}`);
  expect(await daily(`timeZone=${timeZone}`)).toEqual({ puzzle, date, nextAt });
});

test("there is a daily from 365 days back to the date that has begun first", async () => {
  const statusOf = async (date) => (await api.get(`/v1/daily/boggle?date=${date}`)).status;
  const dates = ["2026-01-04", "2026-01-05", "2027-01-06", "2027-01-07"];
  expect(await Promise.all(dates.map(statusOf))).toEqual([404, 200, 200, 404]);
  api.advance(-1);
  expect(await statusOf("2027-01-06")).toBe(404);
});

test.each([
  ["date=2026-02-30", "date"],
  ["date=today", "date"],
  ["timeZone=Mars/Olympus", "timeZone"],
  ["timeZone=UTC&date=2027-01-05", "timeZone"],
])("%s is a 400", async (query, field) => {
  const response = await api.get(`/v1/daily/boggle?${query}`);
  expect(response).toMatchObject(refusal(400, "invalid_request", { field }));
});

test("a Hangman daily does not repeat a word, even when the dice do", async () => {
  const words = [];
  for (const date of ["2027-01-05", "2026-01-06", "2026-07-01", "2027-01-06"]) {
    const context = { ...api.context, random: seededRandom(1) };
    const { puzzle } = await readDaily(context, gameTypeOf({ gameType: "hangman" }), { date });
    words.push(await wordOf(puzzle));
  }
  expect(new Set(words).size).toBe(4);
});

test("a date keeps its daily under the shortest retention", async () => {
  api.restart({ PUZZLE_DAYS: "1" });
  const { puzzle, date } = await daily();
  api.advance(365 * DAY);
  expect((await daily(`date=${date}`)).puzzle).toBe(puzzle);
});

test("a daily counts for the date on which it began", async () => {
  api.now = Date.parse("2027-01-06T11:59:00Z");
  const player = await api.player();
  const { puzzle, date } = await daily("timeZone=Etc/GMT%2B12");
  const game = await startBoggle(player, { puzzle });
  api.advance(2 * MINUTE);
  expect((await game.finish()).body.shareText).toContain(`Boggle ${date}`);
  expect([date, await streakOf(player), (await ranked(puzzle)).length]).toEqual([
    "2027-01-05",
    1,
    1,
  ]);
});

test("a past daily can be played, unranked and outside the streak", async () => {
  const player = await api.player();
  const { puzzle } = await daily("date=2027-01-03");
  expect((await (await startBoggle(player, { puzzle })).finish()).status).toBe(200);
  expect([await streakOf(player), await ranked(puzzle)]).toEqual([0, []]);
});

test("a streak takes either game, in any order of ending, and lapses after a gap", async () => {
  const player = await api.player();
  const playBoggle = async () =>
    (await startBoggle(player, { puzzle: (await daily()).puzzle })).finish();
  await playBoggle();
  api.advance(DAY);
  const { puzzle } = await daily("", "hangman");
  const endedLast = await startHangman(player, { puzzle });
  api.advance(DAY);
  await playBoggle();
  expect(await streakOf(player)).toBe(1);
  await endedLast.guess(await wordOf(puzzle));
  expect(await streakOf(player)).toBe(3);
  api.advance(2 * DAY + HOUR);
  expect(await streakOf(player)).toBe(3);
  api.advance(HOUR);
  expect(await streakOf(player)).toBe(0);
});

test("a daily that is given up adds nothing to the streak", async () => {
  const player = await api.player();
  await (await startHangman(player, { puzzle: (await daily("", "hangman")).puzzle })).finish();
  expect(await streakOf(player)).toBe(0);
});

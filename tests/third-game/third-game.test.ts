import "./count-letters";
import * as v from "valibot";
import { hangman } from "../../lib/hangman/game";
import { useApi } from "../support/api";
import { operations } from "../support/contract";
import { gameAt } from "../support/games";
import { openRoom, scoresOf } from "../support/rooms";

const api = useApi();

const guess = (player, { url }, letters, options) =>
  player.post(`${url}/counts`, { letters }, options);

async function listOfOneWord(player) {
  return (await player.post("/v1/word-lists", { words: ["otter"] })).body.id;
}

async function start(player, settings) {
  return gameAt(player, "count", (await player.post("/v1/count/games", settings)).body.id);
}

test("a new game gets its routes, and no solver unless it has one", () => {
  const own = operations.filter(({ tags }) => tags.includes("Count"));
  expect(own.map(({ operationId }) => operationId)).toEqual([
    "createCountGame",
    "getCountGame",
    "guessCount",
    "finishCountGame",
  ]);
});

test("it is played with safe retries, and counted in stats", async () => {
  const player = await api.player();
  const game = await start(player, { wordList: await listOfOneWord(player) });
  for (let sent = 0; sent < 2; sent++) {
    const { body } = await guess(player, game, 4, { key: "once" });
    expect(body).toMatchObject({ right: false, game: { status: "playing", tries: 1 } });
  }
  expect((await guess(player, game, 5)).body.game).toMatchObject({
    status: "won",
    shareText: "Count\nScore: 29",
  });
  expect((await player.get("/v1/players/me")).body.stats.count).toEqual({ played: 1, won: 1 });
});

test("it has a daily with a leaderboard", async () => {
  const player = await api.player();
  const { puzzle } = (await api.get("/v1/daily/count")).body;
  const game = await start(player, { puzzle });
  let letters = 1;
  while (!(await guess(player, game, letters)).body.right) letters++;
  const { items } = (await api.get(`/v1/puzzles/${puzzle}/leaderboard`)).body;
  expect(items).toMatchObject([{ rank: 1, player: { id: player.id }, score: 31 - letters }]);
});

test("it has rounds, with standings and a report", async () => {
  const room = await openRoom(api, ["A", "B"]);
  const wordList = await listOfOneWord(room.host);
  const games = await room.play({ gameType: "count", wordList, countdown: 0 });
  await guess(room.members[0], games[0], 3);
  await guess(room.members[0], games[0], 5);
  await guess(room.members[1], games[1], 5);
  expect(scoresOf((await room.host.get(room.url)).body.round)).toEqual([
    [1, "B", 30],
    [2, "A", 29],
  ]);
  expect((await room.host.get(`${room.url}/report.csv`)).text).toContain("1,Count,B,1,30");
});

test("it has live scores, and a room's computer players sit it out", async () => {
  const room = await openRoom(api, ["A", "B"]);
  await room.host.post(`${room.url}/bots`, { level: "easy" });
  const wordList = await listOfOneWord(room.host);
  const games = await room.play({ gameType: "count", wordList, countdown: 0, liveScores: true });
  await guess(room.members[1], games[1], 5);
  expect((await room.host.get(room.url)).body.round.live).toMatchObject([
    { player: { name: "B" }, score: 30 },
    { player: { name: "A" }, score: 0 },
  ]);
});

test.each(["board", "status"])("a round field called %s, which is taken, is an error", (name) => {
  jest.isolateModules(() => {
    const round = { ...hangman.round, fields: { [name]: v.optional(v.string()) } };
    require("../../lib/services/game-types").GAME_TYPES.push({ ...hangman, name: "other", round });
    expect(() => require("../../lib/services/rounds/schemas")).toThrow(
      `Two fields are called ${name}.`,
    );
  });
});

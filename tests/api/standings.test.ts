import { parse } from "csv-parse/sync";
import { SECOND } from "../../lib/core/time";
import { refusal, useApi } from "../support/api";
import { DECK_WORDS, openClass, times } from "../support/decks";
import { CATS, DOG, endRound, openRoom, roundOf, scoresOf, wordsOnBoard } from "../support/rooms";

const api = useApi();
const reportOf = async ({ host, url }) =>
  parse((await host.get(`${url}/report.csv`)).text, { bom: true, columns: true });

describe("Ben has the best score, and shares a word with Ann", () => {
  let room;
  const drop = (by) => by.delete(`${room.url}/members/${room.members[1].id}`);
  const reported = async () => (await reportOf(room)).map(({ Member, Score }) => [Member, Score]);

  beforeEach(async () => {
    room = await openRoom(api, ["Ann", "Ben"]);
    const [anns, bens] = await room.play(CATS);
    await anns.submit(["cat", "sat"]);
    await bens.submit(["cat", "act", "acts"]);
  });

  test("removed during the round, he is out of it and cancels nothing", async () => {
    await drop(room.host);
    const round = (await endRound(room)).body;
    expect(scoresOf(round)).toEqual([[1, "Ann", 2]]);
    expect(round.missed.map(({ word }) => word)).toContain("act");
    expect(await reported()).toEqual([["Ann", "2"]]);
  });

  test("having left by choice, he still counts", async () => {
    await drop(room.members[1]);
    expect(scoresOf((await endRound(room)).body)).toEqual([
      [1, "Ben", 2],
      [2, "Ann", 1],
    ]);
  });

  test.each([
    ["the host ended it", () => endRound(room)],
    ["its time was up, though nobody has scored it", () => api.advance(200 * SECOND)],
  ])("removed after %s, he leaves the screens and no score changes", async (_, end) => {
    await end();
    await drop(room.host);
    expect(scoresOf(await roundOf(room))).toEqual([[1, "Ann", 1]]);
    expect((await room.members[0].get(room.url)).text).not.toContain("Ben");
    const play = await room.host.get(`${room.url}/rounds/1/players/${room.members[1].id}`);
    expect(play).toMatchObject(refusal(404, "not_found"));
    expect(await reported()).toEqual([
      ["Ben", "2"],
      ["Ann", "1"],
    ]);
  });
});

test("a round says whether the host ended it", async () => {
  const room = await openRoom(api, ["Ann"]);
  await room.play({ ...DOG, countdown: 10 });
  const calledOff = (await endRound(room)).body;
  expect(Date.parse(calledOff.stoppedAt)).toBe(api.now);
  await room.play(DOG);
  api.advance(200 * SECOND);
  expect((await endRound(room, 2)).body).not.toHaveProperty("stoppedAt");
  expect((await reportOf(room)).map(({ Solved }) => Solved)).toEqual(["", "no"]);
});

test("standings and the report show hints, totals so far, and the word that nobody solved", async () => {
  const room = await openRoom(api, ["Ann", "Ben"]);
  const [anns, bens] = await room.play({ ...DOG, hints: true });
  await anns.guess("dog");
  await bens.hint({ kind: "letter" });
  await bens.finish();
  await room.play({ ...DOG, word: "yacht" });
  await endRound(room, 2);
  const [last] = await room.play({ ...CATS, hints: true });
  await last.hint();
  await last.submit(["cat"]);
  await endRound(room, 3);

  expect((await roundOf(room)).standings).toMatchObject([
    { hintsUsed: 0, total: 6 },
    { hintsUsed: 1, total: 0 },
  ]);
  const report = await reportOf(room);
  expect(Object.keys(report[0]).slice(9)).toEqual(["Misses", "Word", "Solved", "Hints", "Total"]);
  expect(report.map((row) => [row.Member, ...Object.values(row).slice(10)])).toEqual([
    ["Ann", "dog", "yes", "0", "6"],
    ["Ben", "dog", "no", "1", "0"],
    ["Ann", "yacht", "no", "0", "6"],
    ["Ben", "yacht", "no", "0", "0"],
    ["Ann", "", "", "1", "7"],
    ["Ben", "", "", "0", "0"],
  ]);
});

test("a round that is called off keeps its word secret, for a later round", async () => {
  const room = await openClass(api);
  const first = await room.play();
  const { wordList } = room;
  await room.host.post(`${room.url}/rounds`, { gameType: "hangman", wordList, countdown: 9 });
  const calledOff = await endRound(room, 2);
  const game = await (await room.gameOf(room.members[0])).read();
  expect([calledOff.body.word, game.body.word]).toEqual([undefined, undefined]);
  expect((await reportOf(room))[1]).toMatchObject({ Round: "2", Rank: "", Word: "" });

  await room.host.post(`${room.url}/rounds`, DOG);
  await endRound(room, 3);
  expect([first, ...(await times(4, room.play))].sort()).toEqual(DECK_WORDS);
});

test("one who left by choice keeps their total, and one who was removed has not finished", async () => {
  const room = await openRoom(api, ["Ann", "Ben", "Cy"]);
  const [ann, ben, cy] = room.members;
  await (await room.play(DOG))[0].guess("dog");
  await endRound(room);
  await ann.delete(`${room.url}/members/${ann.id}`);
  await room.play(DOG, [ben]);
  await room.host.delete(`${room.url}/members/${cy.id}`);
  expect((await roundOf(room, 2)).progress).toEqual({ players: 1, finished: 0 });
  await endRound(room, 2);
  expect((await room.host.get(room.url)).body).toMatchObject({
    left: [{ name: "Ann", total: 6 }],
    round: { progress: { players: 1, finished: 1 } },
  });
});

test("a round does not wait for someone who has found every word", async () => {
  const room = await openRoom(api, ["Ann"]);
  const [game] = await room.play({ ...CATS, seconds: null });
  const [last, ...others] = (await wordsOnBoard(room)).map(({ word }) => word);
  expect((await game.submit(others)).body.game.status).toBe("playing");
  expect((await game.submit([last])).body.game.status).toBe("finished");
  expect((await roundOf(room)).status).toBe("finished");
});

import { parse } from "csv-parse/sync";
import { MINUTE, SECOND } from "../../lib/core/time";
import { MAX_COMPUTERS } from "../../lib/services/rooms/computers";
import { refusal, useApi } from "../support/api";
import { addBot, botsIn, playOf, RICH, readRoom, roomWithBot, storedScript } from "../support/bots";
import { openRoom, scoresOf } from "../support/rooms";

const api = useApi();
const HARD = "Hard Computer";
const scoreOf = (rows, name) => rows.find(({ player }) => player.name === name)?.score;

describe("adding a computer player", () => {
  test("only the host can, and it is a member that is marked as one", async () => {
    const room = await openRoom(api, ["Ann"]);
    const byMember = await addBot({ ...room, host: room.members[0] });
    expect(byMember).toMatchObject(refusal(403, "forbidden"));
    expect((await addBot(room, "expert")).body).toMatchObject({ status: 400, field: "level" });
    api.advance(1);
    const { status, body } = await addBot(room, "easy");
    expect([status, body.members]).toEqual([
      201,
      [
        { id: room.members[0].id, name: "Ann", total: 0 },
        { id: expect.any(String), name: "Easy Computer", bot: true, level: "easy", total: 0 },
      ],
    ]);
    const renamed = await room.host.patch(`${room.url}/members/${body.members[1].id}`, {
      name: "Sam",
    });
    expect(renamed).toMatchObject(refusal(403, "forbidden"));
  });

  test("nobody else is shown under a computer's name", async () => {
    const fakes = ["Hard Computer", "hard  computer (2)", "HardC0mputer", "Eаsy Computer 🤖"];
    const room = await roomWithBot(api, [...fakes, "Computer Kid"]);
    expect((await readRoom(room)).members.map(({ name }) => name)).toEqual([
      ...fakes.map(() => expect.stringMatching(/^Player \d+/)),
      "Computer Kid",
      HARD,
    ]);
  });

  test("the limit holds in a race, and a removal frees a place", async () => {
    const room = await openRoom(api, []);
    const answers = await Promise.all(
      Array.from({ length: MAX_COMPUTERS + 3 }, () => addBot(room)),
    );
    expect(answers.filter(({ body }) => body.code === "room_full")).toHaveLength(3);
    const bots = await botsIn(room);
    expect(new Set(bots.map(({ name }) => name)).size).toBe(MAX_COMPUTERS);
    await room.host.delete(`${room.url}/members/${bots[0].id}`);
    expect([(await addBot(room)).status, (await addBot(room)).status]).toEqual([201, 409]);
  });

  test("a keyed retry adds one, and does not bring it back once it is removed", async () => {
    const room = await openRoom(api, []);
    await addBot(room, "easy", { key: "k" });
    const { members } = (await addBot(room, "easy", { key: "k" })).body;
    expect(members).toHaveLength(1);
    expect((await addBot(room, "hard", { key: "k" })).body.code).toBe("idempotency_mismatch");
    await room.host.delete(`${room.url}/members/${members[0].id}`);
    expect((await addBot(room, "easy", { key: "k" })).body.members).toEqual([]);
  });
});

describe("a round with a computer player", () => {
  test("the clock plays its game, and the last person's finish counts all of it", async () => {
    const room = await roomWithBot(api, ["Ann"]);
    const [game] = await room.play(RICH);
    const atStart = await readRoom(room);
    expect(atStart.round).toMatchObject({ progress: { players: 1, finished: 0 } });
    expect(scoreOf(atStart.round.live, HARD)).toBe(0);
    api.advance(MINUTE);
    const later = await readRoom(room);
    const soFar = scoreOf(later.round.live, HARD);
    expect(soFar).toBeGreaterThan(0);
    const untimed = ({ round, ...rest }) => ({ ...rest, ...round, now: "", live: [] });
    expect(untimed(later)).toEqual(untimed(atStart));
    expect((await playOf(room, room.bot)).code).toBe("round_in_progress");

    await game.finish();
    const { status, standings, live } = await readRoom(room, "/rounds/1");
    const play = await playOf(room, room.bot);
    expect([status, live]).toEqual(["finished", undefined]);
    expect(play.words).toHaveLength((await storedScript(api, room)).log.length);
    expect(play.score).toBeGreaterThan(soFar);
    expect(standings[0]).toMatchObject({ player: { bot: true, level: "hard" }, score: play.score });
    expect(await botsIn(room)).toMatchObject([{ total: play.score }]);

    const rows = parse(await readRoom(room, "/report.csv"), { bom: true, columns: true });
    expect(rows).toMatchObject([
      { Member: HARD, Computer: "yes", "Word count": String(play.words.length) },
      { Member: "Ann", Computer: "no" },
    ]);
  });

  test("it cancels nobody's word, and loses those that people cancel", async () => {
    const room = await roomWithBot(api, ["Ann", "Ben"]);
    const [ann, ben] = await room.play(RICH);
    const { words } = (await api.database.records()).find(({ data }) => data?.scripts).data.content;
    const [common, annsOwn, botsOwn] = (await storedScript(api, room)).log.map(
      (index) => words[index],
    );
    await ann.submit([common, annsOwn]);
    await ben.submit([common]);
    api.advance(4 * MINUTE);
    const cancelledFor = async (member) =>
      (await playOf(room, member)).words.filter((one) => one.cancelled).map(({ word }) => word);
    expect(await cancelledFor(room.members[0])).toEqual([common]);
    expect(await cancelledFor(room.bot)).toEqual([common]);
    const play = await playOf(room, room.bot);
    expect(play.score).toBe(play.words.reduce((sum, { points }) => sum + points, 0));
    const { missed, standings } = await readRoom(room, "/rounds/1");
    expect(scoreOf(standings, "Ann")).toBeGreaterThan(0);
    expect(missed.map(({ word }) => word)).not.toContain(botsOwn);
  });

  test("when the host ends it, only what has happened counts", async () => {
    const room = await roomWithBot(api, []);
    await room.play({ ...RICH, seconds: null });
    api.advance(MINUTE);
    const { status, live } = (await readRoom(room)).round;
    expect(status).toBe("playing");
    const finished = (await room.host.post(`${room.url}/rounds/1/finish`)).body;
    expect(scoresOf(finished)).toEqual([[1, HARD, live[0].score]]);
    api.advance(10 * MINUTE);
    const { words } = await playOf(room, room.bot);
    expect(words.length).toBeLessThan((await storedScript(api, room)).log.length);

    await room.play({ ...RICH, countdown: 30 });
    const calledOff = (await room.host.post(`${room.url}/rounds/2/finish`)).body;
    expect(scoresOf(calledOff)).toEqual([[1, HARD, 0]]);
  });

  test.each([
    { gameType: "hangman", word: "dog", countdown: 0, seconds: 3600 },
    { ...RICH, seconds: null },
  ])("with no people, $gameType ends at the computer's last move", async (settings) => {
    const room = await roomWithBot(api, []);
    await room.play(settings);
    api.advance((await storedScript(api, room)).times.at(-1) - 1);
    expect((await readRoom(room)).round.status).toBe("playing");
    api.advance(1);
    expect((await readRoom(room)).round.standings).toMatchObject([{ player: { bot: true } }]);
  });

  test("one that is removed is out of the round, and one that is added waits for the next", async () => {
    const room = await roomWithBot(api, ["Ann"]);
    const [game] = await room.play(RICH);
    api.advance(MINUTE);
    await room.host.delete(`${room.url}/members/${room.bot.id}`);
    await addBot(room, "easy");
    expect((await readRoom(room)).round.live).toMatchObject([{ player: { name: "Ann" } }]);
    const { wordCount } = (await game.finish()).body;
    const round = await readRoom(room, "/rounds/1");
    expect(scoresOf(round)).toEqual([[1, "Ann", 0]]);
    expect(round.missed).toHaveLength(wordCount);
  });

  test("it plays Hangman on an uploaded list, in that list's language", async () => {
    const room = await roomWithBot(api, ["Ann"]);
    const words = ["кошка", "мышка", "книга"];
    const list = (await room.host.post("/v1/word-lists?language=ru", { words })).body;
    const settings = { gameType: "hangman", wordList: list.id, maxStrikes: 26, seconds: null };
    expect((await room.host.post(`${room.url}/rounds`, settings)).body).toMatchObject({
      status: "starting",
      language: "ru",
    });
    api.advance(5 * SECOND);
    await (await room.gameOf(room.members[0])).finish();
    const { word } = await readRoom(room, "/rounds/1");
    expect((await playOf(room, room.bot)).words).toMatchObject([{ word }]);
  });
});

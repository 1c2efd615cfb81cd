import { parse } from "csv-parse/sync";
import { MINUTE, SECOND } from "../../lib/core/time";
import { MAX_BOTS } from "../../lib/services/rooms/bots";
import { SEAT_HELD_MS } from "../../lib/services/rooms/seats";
import { refusal, useApi } from "../support/api";
import { dyingAtEveryWrite, holdBack, isWriteTo, loseWriteReplies } from "../support/faults";
import { openRoom, scoresOf } from "../support/rooms";

const api = useApi();
const RICH = { gameType: "boggle", board: "pers/latg/sine/ters", countdown: 0, liveScores: true };
const HARD = "Hard Computer";

const add = ({ host, url }, level = "hard", options = undefined) =>
  host.post(`${url}/bots`, { level }, options);
const read = async ({ host, url }, path = "") => (await host.get(url + path)).body;
const botsIn = async (room) => (await read(room)).members.filter(({ bot }) => bot);
const scoreOf = (rows, name) => rows.find(({ player }) => player.name === name)?.score;
const playOf = (room, { id }) => read(room, `/rounds/1/players/${id}`);

async function roomWithBot(names) {
  const room = await openRoom(api, names);
  api.advance(1);
  return { ...room, bot: (await add(room)).body.members.at(-1) };
}

/** The whole game that was drawn up for the room's computer. */
async function storedScript({ bot }) {
  const records = await api.database.records();
  return records.find(({ data }) => data?.scripts).data.scripts[bot.id];
}

describe("adding a computer player", () => {
  test("only the host can, and it is a member that is marked as one", async () => {
    const room = await openRoom(api, ["Ann"]);
    const byMember = await add({ ...room, host: room.members[0] });
    expect(byMember).toMatchObject(refusal(403, "forbidden"));
    expect((await add(room, "expert")).body).toMatchObject({ status: 400, field: "level" });
    api.advance(1);
    const { status, body } = await add(room, "easy");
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
    const room = await roomWithBot([...fakes, "Computer Kid"]);
    expect((await read(room)).members.map(({ name }) => name)).toEqual([
      ...fakes.map(() => expect.stringMatching(/^Player \d+/)),
      "Computer Kid",
      HARD,
    ]);
  });

  test("the limit holds in a race, and a removal frees a place", async () => {
    const room = await openRoom(api, []);
    const answers = await Promise.all(Array.from({ length: MAX_BOTS + 3 }, () => add(room)));
    expect(answers.filter(({ body }) => body.code === "room_full")).toHaveLength(3);
    const bots = await botsIn(room);
    expect(new Set(bots.map(({ name }) => name)).size).toBe(MAX_BOTS);
    await room.host.delete(`${room.url}/members/${bots[0].id}`);
    expect([(await add(room)).status, (await add(room)).status]).toEqual([201, 409]);
  });

  test("a keyed retry adds one, and does not bring it back once it is removed", async () => {
    const room = await openRoom(api, []);
    loseWriteReplies(api);
    await add(room, "easy", { key: "k" });
    api.proxy.intercept = undefined;
    const { members } = (await add(room, "easy", { key: "k" })).body;
    expect(members).toHaveLength(1);
    expect((await add(room, "hard", { key: "k" })).body.code).toBe("idempotency_mismatch");
    await room.host.delete(`${room.url}/members/${members[0].id}`);
    expect((await add(room, "easy", { key: "k" })).body.members).toEqual([]);
  });

  test("wherever the function dies, the last place is not lost", async () => {
    const room = await openRoom(api, []);
    for (let bots = 1; bots < MAX_BOTS; bots++) await add(room);
    await dyingAtEveryWrite(api, async (dying) => {
      await dying(() => add(room, "easy", { key: "k" }));
      expect((await add(room, "easy", { key: "k" })).body.members).toHaveLength(MAX_BOTS);
    });
    await room.host.delete(`${room.url}/members/${(await botsIn(room))[0].id}`);
    await dyingAtEveryWrite(api, async (dying) => {
      await dying(() => add(room));
      api.advance(SEAT_HELD_MS);
      await add(room);
      expect(await botsIn(room)).toHaveLength(MAX_BOTS);
    });
  });

  test("deleting the room leaves nothing of one, even while it is being added", async () => {
    const room = await roomWithBot(["Ann"]);
    await room.play(RICH);
    holdBack(api, isWriteTo("room#"), () => room.host.delete(room.url));
    expect((await add(room)).status).toBe(404);
    const left = (await api.database.items()).map(({ pk }) => pk.S);
    expect(left.filter((pk) => /^(room|round|puzzle|game)#/.test(pk))).toEqual([]);
  });
});

describe("a round with a computer player", () => {
  test("the clock plays its game, and the last person's finish counts all of it", async () => {
    const room = await roomWithBot(["Ann"]);
    const [game] = await room.play(RICH);
    const atStart = await read(room);
    expect(atStart.round).toMatchObject({ progress: { players: 1, finished: 0 } });
    expect(scoreOf(atStart.round.live, HARD)).toBe(0);
    api.advance(MINUTE);
    const later = await read(room);
    const soFar = scoreOf(later.round.live, HARD);
    expect(soFar).toBeGreaterThan(0);
    const untimed = ({ round, ...rest }) => ({ ...rest, ...round, now: "", live: [] });
    expect(untimed(later)).toEqual(untimed(atStart));
    expect((await playOf(room, room.bot)).code).toBe("round_in_progress");

    await game.finish();
    const { status, standings, live } = await read(room, "/rounds/1");
    const play = await playOf(room, room.bot);
    expect([status, live]).toEqual(["finished", undefined]);
    expect(play.words).toHaveLength((await storedScript(room)).log.length);
    expect(play.score).toBeGreaterThan(soFar);
    expect(standings[0]).toMatchObject({ player: { bot: true, level: "hard" }, score: play.score });
    expect(await botsIn(room)).toMatchObject([{ total: play.score }]);

    const rows = parse(await read(room, "/report.csv"), { bom: true, columns: true });
    expect(rows).toMatchObject([
      { Member: HARD, Computer: "yes", "Word count": String(play.words.length) },
      { Member: "Ann", Computer: "no" },
    ]);
  });

  test("it cancels nobody's word, and loses those that people cancel", async () => {
    const room = await roomWithBot(["Ann", "Ben"]);
    const [ann, ben] = await room.play(RICH);
    const { words } = (await api.database.records()).find(({ data }) => data?.scripts).data.content;
    const [common, annsOwn, botsOwn] = (await storedScript(room)).log.map((index) => words[index]);
    await ann.submit([common, annsOwn]);
    await ben.submit([common]);
    api.advance(4 * MINUTE);
    const cancelledFor = async (member) =>
      (await playOf(room, member)).words.filter((one) => one.cancelled).map(({ word }) => word);
    expect(await cancelledFor(room.members[0])).toEqual([common]);
    expect(await cancelledFor(room.bot)).toEqual([common]);
    const play = await playOf(room, room.bot);
    expect(play.score).toBe(play.words.reduce((sum, { points }) => sum + points, 0));
    const { missed, standings } = await read(room, "/rounds/1");
    expect(scoreOf(standings, "Ann")).toBeGreaterThan(0);
    expect(missed.map(({ word }) => word)).not.toContain(botsOwn);
  });

  test("when the host ends it, only what has happened counts", async () => {
    const room = await roomWithBot([]);
    await room.play({ ...RICH, seconds: null });
    api.advance(MINUTE);
    const { status, live } = (await read(room)).round;
    expect(status).toBe("playing");
    const finished = (await room.host.post(`${room.url}/rounds/1/finish`)).body;
    expect(scoresOf(finished)).toEqual([[1, HARD, live[0].score]]);
    api.advance(10 * MINUTE);
    const { words } = await playOf(room, room.bot);
    expect(words.length).toBeLessThan((await storedScript(room)).log.length);

    await room.play({ ...RICH, countdown: 30 });
    const calledOff = (await room.host.post(`${room.url}/rounds/2/finish`)).body;
    expect(scoresOf(calledOff)).toEqual([[1, HARD, 0]]);
  });

  test.each([
    { gameType: "hangman", word: "dog", countdown: 0, seconds: 3600 },
    { ...RICH, seconds: null },
  ])("with no people, $gameType ends at the computer's last move", async (settings) => {
    const room = await roomWithBot([]);
    await room.play(settings);
    api.advance((await storedScript(room)).times.at(-1) - 1);
    expect((await read(room)).round.status).toBe("playing");
    api.advance(1);
    expect((await read(room)).round.standings).toMatchObject([{ player: { bot: true } }]);
  });

  test("one that is removed is out of the round, and one that is added waits for the next", async () => {
    const room = await roomWithBot(["Ann"]);
    const [game] = await room.play(RICH);
    api.advance(MINUTE);
    await room.host.delete(`${room.url}/members/${room.bot.id}`);
    await add(room, "easy");
    expect((await read(room)).round.live).toMatchObject([{ player: { name: "Ann" } }]);
    const { wordCount } = (await game.finish()).body;
    const round = await read(room, "/rounds/1");
    expect(scoresOf(round)).toEqual([[1, "Ann", 0]]);
    expect(round.missed).toHaveLength(wordCount);
  });

  test("wherever the close dies, the computer's game counts once", async () => {
    const room = await roomWithBot(["Ann"]);
    const [game] = await room.play(RICH);
    const { length } = (await storedScript(room)).log;
    await dyingAtEveryWrite(api, async (dying) => {
      await dying(() => game.finish());
      api.advance(5 * SECOND);
      await game.finish();
      const { words, score, total } = await playOf(room, room.bot);
      expect([words.length, total]).toEqual([length, score]);
    });
  });

  test("it plays Hangman on an uploaded list, in that list's language", async () => {
    const room = await roomWithBot(["Ann"]);
    const words = ["кошка", "мышка", "книга"];
    const list = (await room.host.post("/v1/word-lists?language=ru", { words })).body;
    const settings = { gameType: "hangman", wordList: list.id, maxStrikes: 26, seconds: null };
    expect((await room.host.post(`${room.url}/rounds`, settings)).body).toMatchObject({
      status: "starting",
      language: "ru",
    });
    api.advance(5 * SECOND);
    await (await room.gameOf(room.members[0])).finish();
    const { word } = await read(room, "/rounds/1");
    expect((await playOf(room, room.bot)).words).toMatchObject([{ word }]);
  });
});

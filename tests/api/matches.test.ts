import { DAY, HOUR, MINUTE, SECOND } from "../../lib/core/time";
import { createServerKey } from "../../lib/services/callers/tokens";
import { NO_SHOW_MS } from "../../lib/services/matches/playing";
import { MATCH_WAIT_MS } from "../../lib/services/matches/rules";
import { refusal, useApi } from "../support/api";
import { gameAt } from "../support/games";
import { contender, contenders, HANGMAN, playingPair } from "../support/matches";

const api = useApi();

async function solve(player) {
  const game = await player.game();
  await game.guess(game.word);
}

const move = async (player) => (await player.game()).guess("wrongwrong");

test.each(["hangman", "boggle"])("two who ask for %s get a timed, live round", async (gameType) => {
  const [ann, ben] = await contenders(api, 2);
  const code = await ann.ask({ gameType });
  expect(await ann.room()).toMatchObject({
    locked: true,
    names: "generated",
    round: null,
    match: { gameType, language: "en", computerAt: "2027-01-05T10:00:10.000Z" },
  });
  expect(await ann.ask({ gameType })).toBe(code);
  expect(await ben.ask({ gameType })).toBe(code);
  api.advance(3 * SECOND);
  const { round } = await ann.room();
  expect(round).toMatchObject({ gameType, status: "playing", live: [{ score: 0 }, { score: 0 }] });
  expect(Date.parse(round.endsAt) - api.now).toBe(2 * MINUTE);
  expect([await ann.opponents(), await ben.ask({ gameType })]).toEqual([[ben.id], code]);
});

test("a word that both find counts for both", async () => {
  const pair = await contenders(api, 2);
  for (const player of pair) await player.ask({ gameType: "boggle" });
  api.advance(3 * SECOND);
  const { board } = (await pair[0].room()).round;
  const { words } = (await api.post("/v1/boggle/solve", { board })).body;
  let score;
  for (const player of pair) {
    const game = gameAt(player, "boggle", (await player.room()).round.gameId);
    ({ score } = (await game.submit(words.slice(0, 20).map(({ word }) => word))).body.game);
    await game.finish();
  }
  expect(score).toBeGreaterThan(0);
  expect((await pair[0].room()).round.standings).toMatchObject([{ score }, { score }]);
});

test("each game and language has its own queue", async () => {
  const wishes = [
    [HANGMAN, { ...HANGMAN, language: "EN-gb" }],
    [{ gameType: "boggle" }, { gameType: "boggle", language: "en" }],
    [
      { ...HANGMAN, language: "fr-CA" },
      { ...HANGMAN, language: "fr" },
    ],
  ];
  const [first, ...others] = await contenders(api, 4);
  const codes = [];
  for (const [wish] of wishes) codes.push(await first.ask(wish));
  expect(new Set(codes).size).toBe(3);
  for (const [at, [, wish]] of wishes.entries()) expect(await others[at].ask(wish)).toBe(codes[at]);
  api.advance(3 * SECOND);
  expect((await first.room()).round.language).toBe("fr");
  expect(await first.post("/v1/matches", { ...HANGMAN, language: "fi" })).toMatchObject({
    status: 422,
    body: { field: "language" },
  });
});

test.each(["", "/rounds/1"])("reading the room%s after 10 s brings a computer", async (path) => {
  const [ann, ben] = await contenders(api, 2);
  const code = await ann.ask();
  api.advance(MATCH_WAIT_MS - 1);
  expect(await ann.opponents()).toEqual([]);
  api.advance(1);
  const reads = await Promise.all([1, 2, 3].map(() => ann.get(ann.url + path)));
  expect(new Set(reads.map(({ body }) => (body.round ?? body).gameId)).size).toBe(1);
  expect(reads.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(await ann.opponents()).toEqual(["computer"]);
  expect(await ben.ask()).not.toBe(code);
});

test.each([
  ["has left", (player) => player.leave()],
  ["has been deleted", (player) => player.delete("/v1/players/me")],
  ["never came back", () => api.advance(MATCH_WAIT_MS)],
])("nobody is paired with someone who %s", async (_, go) => {
  const [ann, ben, cy] = await contenders(api, 3);
  const code = await ann.ask();
  await go(ann);
  expect(await ben.ask()).not.toBe(code);
  await cy.ask();
  expect(await ben.opponents()).toEqual([cy.id]);
});

test("a new wait follows a cancelled one, a stale one, and the end of one's game", async () => {
  const [ann] = await playingPair(api);
  const codes = [await ann.ask()];
  await (await ann.game()).finish();
  codes.push(await ann.ask());
  await ann.leave();
  codes.push(await ann.ask());
  api.advance(HOUR);
  codes.push(await ann.ask());
  expect([new Set(codes).size, await ann.opponents()]).toEqual([4, []]);
});

test("a keyed retry gets its first room, and does not undo leaving it", async () => {
  const [ann, ben] = await contenders(api, 2);
  const code = await ann.ask(HANGMAN, "key");
  await ann.leave();
  expect(await ann.ask(HANGMAN, "key")).toBe(code);
  expect(await ann.room()).toMatchObject({ code: "not_found" });
  expect(await ben.ask()).toBe(await ann.ask(HANGMAN, "next"));
  expect(await ann.ask(HANGMAN, "key")).toBe(code);
  expect(await ann.post("/v1/matches", { gameType: "boggle" }, { key: "key" })).toMatchObject(
    refusal(422, "idempotency_mismatch"),
  );
});

test("neither player is a host, and nobody else gets in", async () => {
  const [ann, ben] = await playingPair(api);
  const { url } = ann;
  const replies = await Promise.all(
    [ann, ben].flatMap((player, at) => [
      player.patch(url, { locked: false }),
      player.delete(url),
      player.post(`${url}/bots`, { level: "easy" }),
      player.post(`${url}/rounds`, HANGMAN),
      player.post(`${url}/rounds/1/finish`),
      player.get(`${url}/report.csv`),
      player.patch(`${url}/members/${player.id}`, { name: "Call me" }),
      player.delete(`${url}/members/${[ben, ann][at].id}`),
    ]),
  );
  expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([403]));
  await ben.leave();
  for (const player of [ben, await api.player()]) {
    expect(await player.post(`${url}/members`)).toMatchObject({ body: { code: "room_locked" } });
  }
});

test("no name or text of one player reaches the other", async () => {
  const [ann, ben] = await playingPair(api);
  const { members } = await ben.room();
  await ann.patch("/v1/players/me", { name: "Zelda" });
  await ann.post(`${ann.url}/members`, { name: "Zelda" });
  const game = await ann.game();
  await ann.post(`${game.url}/guesses`, { word: "zelda", by: "Zelda" });
  await game.finish();
  await (await ben.game()).finish();
  const play = ({ id }) => `/rounds/1/players/${id}`;
  for (const path of ["", "/rounds/1", play(members.find(({ id }) => id !== ben.id))]) {
    const { status, text } = await ben.get(ben.url + path);
    expect([status, text]).toEqual([200, expect.not.stringMatching(/zelda|"Ann"/i)]);
  }
  expect((await ben.room()).members).toEqual(members);
  expect((await ann.get(ann.url + play(ann))).body.misses).toEqual(["zelda"]);
});

describe("stats", () => {
  const timeUp = () => api.advance(HOUR);

  test.each([
    ["a win", [1, 0], solve, async (ben) => (await ben.game()).finish()],
    ["a tie", [0, 0], solve, solve],
    ["a win over one who walks out", [1, 0], solve, (ben) => move(ben).then(ben.leave)],
    ["a win that nobody waits for", [1, 0], solve, (ben) => move(ben).then(timeUp)],
    ["a walkover of one who leaves without a move", [0, 0], solve, (ben) => ben.leave()],
    ["a walkover of one who never moves", [0, 0], solve, timeUp],
    ["a match that nobody plays", [0, 0], () => {}, timeUp],
    ["a match that expires unread", [0, 0], solve, () => api.advance(DAY)],
  ])("%s counts once", async (_, wins, first, second) => {
    const pair = await playingPair(api);
    await first(pair[0]);
    expect(await pair[0].stats()).toEqual({ played: 0, won: 0 });
    await second(pair[1]);
    const expected = wins.map((won) => ({ played: 1, won }));
    expect(await Promise.all([...pair, ...pair].map((player) => player.stats()))).toEqual([
      ...expected,
      ...expected,
    ]);
  });

  test("a match against the computer is played and never won, and a wait is neither", async () => {
    const ann = await contender(api);
    await ann.ask();
    await ann.leave();
    // The computer may solve its word too, so play until it is beaten.
    let played = 0;
    for (let isBeaten = false; !isBeaten; played++) {
      await ann.ask();
      api.advance(MATCH_WAIT_MS);
      await ann.room();
      api.advance(3 * SECOND);
      await solve(ann);
      isBeaten = (await ann.room()).round.standings[1].rank === 2;
    }
    api.advance(2 * DAY);
    expect(await ann.stats()).toEqual({ played, won: 0 });
  });
});

test("a deleted player leaves no trace in a match, which the other can still win", async () => {
  const [ann, ben] = await playingPair(api);
  await move(ann);
  await ann.delete("/v1/players/me");
  const traces = (await api.database.records()).filter((record) =>
    JSON.stringify(record).includes(ann.id),
  );
  expect(traces).toMatchObject([{ data: { deleted: true } }]);
  const game = await ben.game();
  await game.guess(game.word);
  expect(await ben.stats()).toEqual({ played: 1, won: 1 });
});

test("a result stands when its winner deletes themselves", async () => {
  const [ann, ben] = await playingPair(api);
  await solve(ann);
  await (await ben.game()).finish();
  expect((await ann.room()).match.result).toBe("won");
  await ann.delete("/v1/players/me");
  expect(await ben.room()).toMatchObject({
    match: { result: "lost" },
    round: { standings: [{ rank: 2, player: { id: ben.id } }] },
  });
});

test("a leader who deletes themselves while the other still plays gives no win", async () => {
  const [ann, ben] = await playingPair(api);
  await solve(ann);
  const game = await ben.game();
  await game.guess([..."qzxjvkw"].find((letter) => !game.word.includes(letter)));
  await ann.delete("/v1/players/me");
  await game.guess(game.word);
  expect((await ben.room()).match.result).toBe("lost");
  expect(await ben.stats()).toEqual({ played: 1, won: 0 });
});

describe("the computer takes the place of someone who", () => {
  let ann, ben;
  beforeEach(async () => {
    [ann, ben] = await contenders(api, 2);
    await ben.ask();
    await ben.room();
    await ann.ask();
  });
  const COUNTDOWN_MS = 3 * SECOND;

  test.each([
    ["leaves in the countdown", () => ben.room().then(ben.leave)],
    ["is deleted in the countdown", () => ben.delete("/v1/players/me")],
    [
      "has not read the room ten seconds into the play",
      () => api.advance(COUNTDOWN_MS + NO_SHOW_MS),
    ],
  ])("%s, and that is no win", async (_, go) => {
    await go();
    expect([await ann.opponents(), (await ann.room()).match.replaced]).toEqual([
      ["computer"],
      true,
    ]);
    api.advance(COUNTDOWN_MS);
    await solve(ann);
    const { round } = await ann.room();
    expect(round).toMatchObject({ status: "finished", progress: { players: 1, finished: 1 } });
    expect(round.standings.filter(({ player }) => player.bot)).toHaveLength(1);
    expect(await ann.stats()).toEqual({ played: 1, won: 0 });
  });

  test("never comes, also when the other has finished and comes back late", async () => {
    api.advance(COUNTDOWN_MS);
    await solve(ann);
    api.advance(HOUR);
    expect(await ann.opponents()).toEqual(["computer"]);
    const counted = { played: 1, won: 0 };
    expect([await ann.stats(), await ben.stats()]).toEqual([counted, counted]);
  });

  test("is absent, and of nobody who comes just in time", async () => {
    api.advance(COUNTDOWN_MS + NO_SHOW_MS - 1);
    expect(await ann.opponents()).toEqual([ben.id]);
    await ben.room();
    api.advance(MINUTE);
    expect(await ann.opponents()).toEqual([ben.id]);
  });
});

test("one who keeps leaving spoils two matches an hour, and keeps no others apart", async () => {
  const troll = await contender(api);
  const outcomes = [];
  for (let pairs = 0; pairs < 5; pairs++) {
    if (pairs === 4) api.advance(HOUR);
    const [ann, ben] = await contenders(api, 2);
    await ann.ask();
    await troll.ask();
    await troll.leave();
    await ben.ask();
    outcomes.push((await ann.opponents())[0] === ben.id);
    await ben.leave();
  }
  expect(outcomes).toEqual([false, false, true, true, false]);
});

test("one who keeps leaving just after the start meets only two others", async () => {
  const leaver = await contender(api);
  const met = [];
  for (let asks = 0; asks < 4; asks++) {
    const other = await contender(api);
    met.push((await leaver.ask()) === (await other.ask()));
    await Promise.all([leaver.room(), other.room()]);
    api.advance(4 * SECOND);
    await leaver.leave();
    api.advance(NO_SHOW_MS);
  }
  expect(met).toEqual([true, true, false, false]);
});

test("a match's room is gone after a day, and asking counts towards the limit on calls", async () => {
  const [ann] = await playingPair(api);
  api.advance(DAY);
  expect(await ann.room()).toMatchObject({ code: "not_found" });
  api.restart({ RATE_LIMITS: "on", PLAYER_HEAVY_CALLS_PER_MINUTE: "1" });
  const answers = [];
  while (answers.length < 9) answers.push(await ann.ask());
  expect([answers[0], answers[8]]).toEqual([expect.any(String), 429]);
});

test("under KEYS_ONLY an app's users are paired, and one who is deleted comes back afresh", async () => {
  const { key } = await createServerKey(api.context, "bot");
  api.restart({ KEYS_ONLY: "on" });
  const [ann, ben] = ["ann", "ben"].map((id) =>
    api.as({ authorization: `Bearer ${key}`, "player-id": id }),
  );
  const ask = async (player) => (await player.post("/v1/matches", HANGMAN)).body.code;
  const code = await ask(ann);
  expect(await ask(ben)).toBe(code);
  expect((await ann.get(`/v1/rooms/${code}`)).body.round.progress.players).toBe(2);

  await ann.delete("/v1/players/me");
  const next = await ask(ann);
  expect(next).not.toBe(code);
  expect((await ann.get(`/v1/rooms/${next}`)).body.members).toHaveLength(1);
  api.advance(HOUR);
  expect((await ann.get("/v1/players/me")).body.stats.matches).toEqual({ played: 0, won: 0 });
});

import { randomBytes } from "node:crypto";
import { PRICES } from "../../lib/ceiling/prices";
import { mapConcurrently } from "../../lib/core/async";
import { DAY, HOUR, MINUTE, SECOND } from "../../lib/core/time";
import { siteHandler } from "../../lib/http/site-handler";
import { keepLimits, limitsOf } from "../../lib/services/callers/limits";
import { createServerKey } from "../../lib/services/callers/tokens";
import { readConfig } from "../../lib/services/config";
import { refusal, useApi } from "../support/api";
import { httpEvent, responseOf } from "../support/events";
import { gameAt, startBoggle, startHangman } from "../support/games";
import { CATS, openRoom } from "../support/rooms";

const api = useApi({ RATE_LIMITS: "on" });
const MEGABYTE = 1_000_000;
const SCHOOL = "192.0.2.1";
const ELSEWHERE = { address: "192.0.2.2" };
const REFUSED = refusal(429, "rate_limited");
const DEFAULTS = readConfig({}).rateLimits;

/** Each timed call seems to take this long, however busy the machine is. */
let workMs;
beforeEach(() => {
  let user = 0;
  workMs = 0;
  jest.spyOn(process, "cpuUsage").mockImplementation(() => {
    user += workMs * 1000;
    return { user, system: 0 };
  });
});
afterEach(() => jest.restoreAllMocks());

const solve = (client, options) => client.post("/v1/boggle/solve", { board: "ca/ts" }, options);
const upload = (client, words = ["cat"]) => client.post("/v1/word-lists", { words });
const statusesOf = (responses) => responses.map(({ status }) => status);

/** The answers that `send` gets before it is refused. */
async function untilRefused(send) {
  const answers = [];
  while (answers.length <= 500) {
    const answer = await send(answers.length);
    if (answer.status === 429) return answers;
    answers.push(answer);
  }
  throw new Error("It was never refused.");
}

const bytesOf = (answers) => answers.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0);

async function finishedGame(client, settings, options) {
  const game = await startBoggle(client, settings, options);
  await game.finish(options);
  return game;
}

/** Words that do not compress: about 60 KB when stored. */
const noise = () =>
  Array.from({ length: 2500 }, () =>
    randomBytes(40).reduce((word, byte) => word + String.fromCharCode(97 + (byte % 26)), ""),
  );

describe("behind a school's one address", () => {
  test("one pupil's reads of a finished 32×32 game stop nobody else's round", async () => {
    api.restart({ ADDRESS_SERVED_MB_PER_DAY: "40" });
    const room = await openRoom(api, ["Ann", "Ben"]);
    const [, bens] = await room.play(CATS);
    const large = await finishedGame(room.members[0], { size: 32, language: "es" });
    await untilRefused(large.read);
    expect((await bens.submit(["cat"])).status).toBe(200);
    expect((await room.host.patch(room.url, { locked: true })).status).toBe(200);
    expect((await room.host.post(`${room.url}/rounds/1/finish`)).status).toBe(200);
    expect((await upload(room.host)).status).toBe(201);
  });

  test("solves with no token leave the teacher's report and upload, and new guests", async () => {
    api.restart({ ADDRESS_HEAVY_CALLS_PER_MINUTE: "60" });
    const { host, url } = await openRoom(api, []);
    expect(await untilRefused(() => solve(api))).toHaveLength(24);
    const others = [await host.get(`${url}/report.csv`), await upload(host)];
    expect(statusesOf([...others, await api.post("/v1/players")])).toEqual([200, 201, 201]);
  });

  test("wrong room codes with no token stop no join, return or link code", async () => {
    const room = await openRoom(api, ["Ann"]);
    const [ann] = room.members;
    expect(await untilRefused((sent) => api.get(`/v1/invitations/A${sent}`))).toHaveLength(200);
    expect(await api.get(`/v1/invitations/${room.code}`)).toMatchObject(REFUSED);
    await room.join("Ben");
    expect((await ann.post(`${room.url}/members`)).status).toBe(200);
    const { code } = (await ann.post("/v1/players/me/link-codes")).body;
    expect((await api.post("/v1/players/link", { code })).status).toBe(201);
  });

  test("setting homework meets a limit in proportion to its work", async () => {
    const [slow, quick] = [await api.player(), await api.player()];
    const set = (player) => () => player.post("/v1/assignments", { gameType: "hangman", count: 1 });
    workMs = 13 * SECOND;
    expect(await untilRefused(set(slow))).toHaveLength(1);
    workMs = 2 * SECOND;
    expect(await untilRefused(set(quick))).toHaveLength(6);
    expect((await slow.post("/v1/rooms")).status).toBe(201);
    api.advance(MINUTE);
    expect((await set(slow)()).status).toBe(201);
  });

  /** Charges all that 100 guests, and callers with no token, are allowed of everything. */
  async function takeAllThatIsAllowed() {
    const spendingOf = keepLimits(DEFAULTS, api.context, () => api.context.tallies);
    // Each step leaves a little of a guest's reserve, which the next one overshoots.
    const steps = { calls: 39, served: 39 * MEGABYTE, stored: 0.99 * MEGABYTE, wrongCodes: 20 };
    const guests = Array.from({ length: 100 }, (_, n) => ({ playerId: `${n}`, hasReserve: true }));
    await mapConcurrently([{ group: "anyone", hasReserve: false }, ...guests], async (spender) => {
      const spend = spendingOf({ ...spender, address: SCHOOL });
      for (const [measure, step] of Object.entries(steps)) while (!(await spend(measure, step)));
    });
  }

  test("a lesson goes on beside 100 guests who take all that they can", async () => {
    const room = await openRoom(api, ["Ann", "Ben"]);
    const { host, url, members } = room;
    const [ann, ben] = members;
    const { id } = (await host.post("/v1/assignments", { gameType: "hangman", count: 2 })).body;
    const homework = `/v1/assignments/${id}`;
    await takeAllThatIsAllowed();
    // A function learns what is spent only when it reports something.
    await ann.get("/v1/word-lists/common/words", { headers: { accept: "text/csv" } });
    const { body: other } = await ben.post("/v1/boggle/games", { size: 16 });
    await ben.post(`/v1/boggle/games/${other.id}/finish`);

    const newcomer = await api.player();
    expect(await newcomer.post(`${url}/members`)).toMatchObject(REFUSED);
    expect(await solve(ann)).toMatchObject(REFUSED);
    expect(await api.get("/v1/daily")).toMatchObject(REFUSED);
    const [game] = await room.play(CATS);
    const dealt = await newcomer.post(`${homework}/games`);
    const puzzle = gameAt(newcomer, "hangman", dealt.body.id);
    const link = await ann.post("/v1/players/me/link-codes");
    const lesson = {
      "the page": () => site()("/"),
      "a socket's ticket": () => ann.post(`${url}/socket`),
      "reading a game": game.read,
      "a move": () => game.submit(["cat"]),
      leaving: () => ben.delete(`${url}/members/${ben.id}`),
      "checking the code": () => ben.get(`/v1/invitations/${room.code}`),
      returning: () => ben.post(`${url}/members`),
      "a link code": () => api.post("/v1/players/link", { code: link.body.code }),
      locking: () => host.patch(url, { locked: true }),
      renaming: () => host.patch(`${url}/members/${ben.id}`, { name: "Ben B" }),
      "adding a computer": () => host.post(`${url}/bots`, { level: "easy" }),
      "ending the round": () => host.post(`${url}/rounds/1/finish`),
      "the standings": () => ann.get(`${url}/rounds/1`),
      "the room's report": () => host.get(`${url}/report.csv`),
      "a move in homework": () => puzzle.guess("e"),
      "giving up": puzzle.finish,
      "the next puzzle": () => newcomer.post(`${homework}/games`),
      "a pupil's progress": () => newcomer.get(homework),
      "the homework's report": () => host.get(`${homework}/report`),
      "removing a member": () => host.delete(`${url}/members/${ben.id}`),
    };
    const refused = [];
    for (const [step, send] of Object.entries(lesson)) {
      if ((await send()).status >= 400) refused.push(step);
    }
    expect(refused).toEqual([]);

    api.advance(MINUTE);
    const list = await upload(host);
    const set = await host.post("/v1/assignments", { gameType: "hangman", wordList: list.body.id });
    expect(statusesOf([list, set])).toEqual([201, 201]);
  });
});

/** A newly started `site` function. */
function site() {
  jest.spyOn(Date, "now").mockImplementation(() => api.now);
  const handler = siteHandler(api.context.config, () => {});
  return async (path) => responseOf(await handler(httpEvent("GET", path)));
}

describe("in a day", () => {
  test("a caller is sent their share and no more, however many functions answer", async () => {
    const settings = { ADDRESS_SERVED_MB_PER_DAY: "5" };
    const game = await finishedGame(api, { size: 16 }, ELSEWHERE);
    const answers = await untilRefused(() => {
      api.restart(settings);
      return game.read();
    });
    expect(bytesOf(answers)).toBeGreaterThanOrEqual(0.8 * MEGABYTE);
    expect(bytesOf(answers.slice(1))).toBeLessThan(0.8 * MEGABYTE);

    const headers = { "retry-after": String((14 * HOUR) / SECOND) };
    expect(await game.read()).toMatchObject({ ...REFUSED, headers });
    expect((await api.get(game.url, ELSEWHERE)).status).toBe(200);
    api.advance(14 * HOUR);
    expect((await game.read()).status).toBe(200);
  });

  test("a player stores their share, even by uploads sent at once, and can then delete", async () => {
    api.restart({ ADDRESS_STORED_MB_PER_DAY: "2" });
    const [ann, ben] = [await api.player(), await api.player()];
    const uploads = await Promise.all(Array.from({ length: 10 }, () => upload(ann, noise())));
    expect(statusesOf(uploads)).toContain(429);
    const stored = (await api.database.items()).reduce(
      (sum, { data }) => sum + (data?.B?.length ?? 0),
      0,
    );
    expect(stored).toBeGreaterThan(150_000);
    expect(stored).toBeLessThan(270_000);
    expect((await upload(ben)).status).toBe(201);
    expect((await ann.delete("/v1/players/me")).status).toBe(204);
  });

  test("a list that would pass the limit on storage stays as it was", async () => {
    api.restart({ ADDRESS_STORED_MB_PER_DAY: "2" });
    const player = await api.player();
    const url = `/v1/word-lists/${(await upload(player)).body.id}`;
    expect(await player.post(`${url}/add`, { wordList: "full" })).toMatchObject(REFUSED);
    expect((await player.get(url)).body).toMatchObject({ size: 1, version: 1 });
  });

  test("what moves add to a game counts as stored", async () => {
    api.restart({ ADDRESS_STORED_MB_PER_DAY: "1" });
    const player = await api.player();
    const board = "perslatgsineters";
    const { words } = (await api.post("/v1/boggle/solve", { board })).body;
    const { url } = await startBoggle(player, { board });
    await untilRefused(() => upload(player, noise()));
    const moves = await untilRefused((sent) =>
      player.post(`${url}/words`, {
        words: [words[sent].word],
        by: randomBytes(64).toString("hex"),
      }),
    );
    expect(moves.length).toBeGreaterThan(10);
    expect((await player.get(url)).body.found).toHaveLength(moves.length);
  });

  test("the site's files are limited too, and the reference cannot use up the page's", async () => {
    api.restart({ ADDRESS_SERVED_MB_PER_DAY: "15" });
    const answers = await untilRefused(() => site()("/v1/openapi.json"));
    expect(bytesOf(answers.slice(2))).toBeLessThan(0.5 * MEGABYTE);
    expect((await site()("/")).status).toBe(200);
    api.advance(HOUR);
    expect((await site()("/v1/openapi.json")).status).toBe(200);
  });

  test("no number of guests takes more than the settings say", async () => {
    const spendingOf = keepLimits(DEFAULTS, api.context, () => api.context.tallies);
    let megabytes = 0;
    for (let guest = 0; guest < 200; guest++) {
      const spend = spendingOf({ playerId: `${guest}`, address: SCHOOL, hasReserve: true });
      while (!(await spend("stored", MEGABYTE))) megabytes++;
    }
    expect(megabytes).toBe(DEFAULTS.storedMegabytes);
  });

  test("all that an address may store and be sent costs under $3.33, with a year's keeping", () => {
    const { served, files, stored } = limitsOf(DEFAULTS);
    const aDay = ({ allowances }) =>
      allowances.reduce((sum, { address, windowMs }) => sum + (address * DAY) / windowMs, 0);
    // $0.25 for a GB and a month in the table, and $0.20 in its point-in-time backup.
    const byteKeptAYear = (12 * (0.25 + 0.2)) / 1000;
    const reports = [served, files, stored].reduce((sum, one) => sum + aDay(one) / one.reportAt, 0);
    const millionths =
      (aDay(served) + aDay(files)) * PRICES.byteSent +
      aDay(stored) * (byteKeptAYear + PRICES.writeUnit / 1024) +
      reports * 2 * PRICES.writeUnit;
    expect(aDay(served) + aDay(files)).toBe(DEFAULTS.servedMegabytes * MEGABYTE);
    expect(millionths / 1e6).toBeLessThan(10 / 3);
  });
});

describe("in a minute", () => {
  test("the address is the gateway's, and an IPv6 network counts as one", async () => {
    api.restart({ ADDRESS_HEAVY_CALLS_PER_MINUTE: "5" });
    api.advance(15 * SECOND);
    const from = (address) => solve(api, { address, headers: { "x-forwarded-for": address } });
    expect(statusesOf([await from("2001:db8::1"), await from("2001:DB8:0:0:1::")])).toEqual([
      200, 200,
    ]);
    expect(await from("2001:0db8::a:b:c:d")).toMatchObject({
      ...REFUSED,
      headers: { "retry-after": "45" },
    });
    expect((await from("2001:db8:0:1::1")).status).toBe(200);
    api.advance(45 * SECOND);
    expect((await from("2001:db8::1")).status).toBe(200);
  });

  test("a player has a share of the heavy calls, and new tokens lift no limit on solving", async () => {
    const settings = { PLAYER_HEAVY_CALLS_PER_MINUTE: "3", ADDRESS_HEAVY_CALLS_PER_MINUTE: "5" };
    const players = [await api.player(), await api.player(), await api.player()];
    const taken = [];
    for (const player of players) {
      const answers = await untilRefused(() => {
        api.restart(settings);
        return solve(player);
      });
      taken.push(answers.length);
    }
    expect(taken).toEqual([3, 2, 0]);
  });

  test("five creates count as one heavy call, and a hard board by its time", async () => {
    const [ann, ben] = [await api.player(), await api.player()];
    api.restart({ PLAYER_HEAVY_CALLS_PER_MINUTE: "3" });
    const rooms = await untilRefused(() => ann.post("/v1/rooms"));
    expect(rooms).toHaveLength(15 + 5);
    workMs = SECOND;
    expect(await untilRefused(() => ben.post("/v1/boggle/games"))).toHaveLength(1 + 1);
  });

  test("an app's players have their own shares, and no limit for the app's one address", async () => {
    api.restart({ PLAYER_HEAVY_CALLS_PER_MINUTE: "2", ADDRESS_HEAVY_CALLS_PER_MINUTE: "1" });
    const { key } = await createServerKey(api.context, "bot");
    for (const id of ["ann", "ben"]) {
      const user = api.as({ authorization: `Bearer ${key}`, "player-id": id });
      expect(await untilRefused(() => solve(user))).toHaveLength(2);
    }
  });
});

test("guessing room codes is cut off, so that a right guess tells nothing", async () => {
  const room = await openRoom(api, []);
  const guesser = await api.player();
  const guess = (code) => guesser.post(`/v1/rooms/${code}/members`);
  expect(statusesOf(await untilRefused((sent) => guess(`A${sent}`)))).toEqual(Array(20).fill(404));
  api.restart();
  expect(await guess(room.code)).toMatchObject(REFUSED);
  api.advance(10 * MINUTE);
  expect((await guess(room.code)).status).toBe(201);
});

test("retention is the operator's to set", async () => {
  api.restart({ TOKENLESS_GAME_DAYS: "2" });
  expect(Date.parse((await startHangman(api)).expiresAt) - api.now).toBe(2 * DAY);
});

test.each([
  ["RATE_LIMITS", "false"],
  ["KEYS_ONLY", "yes"],
  ["ROOM_DAYS", "0"],
  ["PUZZLE_DAYS", "1.5"],
  ["ADDRESS_STORED_MB_PER_DAY", "many"],
  ["ALLOWED_ORIGINS", "https://a.example/"],
  ["SOCKET_URL", "https://a.example"],
])("%s=%s stops the start, by name", (name, value) => {
  expect(() => api.restart({ [name]: value })).toThrow(name);
});

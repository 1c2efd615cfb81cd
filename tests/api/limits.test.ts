import { DAY, MINUTE, SECOND } from "../../lib/core/time";
import { createServerKey } from "../../lib/services/callers/server-keys";
import { refusal, useApi } from "../support/api";
import { startHangman } from "../support/games";
import { openRoom } from "../support/rooms";

const api = useApi({
  RATE_LIMITS: "on",
  PLAYER_CREATES_PER_MINUTE: "30",
  PLAYER_HEAVY_CALLS_PER_MINUTE: "2",
  ADDRESS_CREATES_PER_MINUTE: "3",
  ADDRESS_HEAVY_CALLS_PER_MINUTE: "3",
});
const create = (client, options) => client.post("/v1/hangman/games", {}, options);
const solve = (client) => client.post("/v1/boggle/solve", { board: "ca/ts" });

async function statuses(times, send) {
  const all = [];
  for (let sent = 0; sent < times; sent++) all.push((await send(sent)).status);
  return all;
}

test("creating without a token is limited by the gateway's address, until the minute ends", async () => {
  api.advance(15 * SECOND);
  const forged = (sent) => create(api, { headers: { "x-forwarded-for": `192.0.2.${sent + 9}` } });
  expect(await statuses(3, forged)).toEqual([201, 201, 201]);
  expect(await create(api)).toMatchObject({
    ...refusal(429, "rate_limited"),
    headers: { "retry-after": "45" },
  });
  expect((await create(api, { address: "192.0.2.2" })).status).toBe(201);
  api.advance(45 * SECOND);
  expect((await create(api)).status).toBe(201);
});

test("an IPv6 network counts as one address", async () => {
  const addresses = [
    "2001:db8::1",
    "2001:DB8:0:0:1::",
    "2001:db8::a:b:c:d",
    "2001:0db8::4",
    "2001:db8:0:1::1",
  ];
  const from = (sent) => create(api, { address: addresses[sent] });
  expect(await statuses(5, from)).toEqual([201, 201, 201, 429, 201]);
});

test("a guest's creates count against their address", async () => {
  const guest = await api.player();
  expect(await statuses(3, () => create(guest))).toEqual([201, 201, 429]);
});

test("a player has limits of their own, and new tokens lift no limit on solving", async () => {
  api.restart({ ADDRESS_CREATES_PER_MINUTE: "100" });
  const [ann, ben] = [await api.player(), await api.player()];
  expect((await statuses(31, () => create(ann))).slice(-2)).toEqual([201, 429]);
  expect(await statuses(3, () => solve(ann))).toEqual([200, 200, 429]);
  expect(await statuses(2, () => solve(ben))).toEqual([200, 429]);
});

test("a small request that writes a large list counts by what it writes", async () => {
  api.restart({ PLAYER_HEAVY_CALLS_PER_MINUTE: "100" });
  const player = await api.player();
  const { id } = (await player.post("/v1/word-lists", { words: [] })).body;
  const response = await player.post(`/v1/word-lists/${id}/add`, { wordList: "full" });
  expect(response).toMatchObject(refusal(429, "rate_limited"));
  expect((await player.get(`/v1/word-lists/${id}`)).body).toMatchObject({ size: 0, version: 1 });
});

test("an app's players are not limited by the app's one address", async () => {
  const { key } = await createServerKey(api.context, "bot");
  const user = (id) => api.as({ authorization: `Bearer ${key}`, "player-id": `user ${id}` });
  expect(await statuses(5, (sent) => solve(user(sent)))).toEqual(Array(5).fill(200));
});

test("no limit adds a write to a move", async () => {
  const game = await startHangman(await api.player());
  const calls = await api.callsOf(() => game.guess("e"));
  expect(calls.filter(({ isWrite }) => isWrite)).toHaveLength(1);
});

test("guessing room codes is cut off, so that a right guess tells nothing", async () => {
  api.restart({ ADDRESS_CREATES_PER_MINUTE: "100" });
  const room = await openRoom(api, []);
  const guesser = await api.player();
  const guess = (code) => guesser.post(`/v1/rooms/${code}/members`);
  expect(await statuses(20, (sent) => guess(`A${sent}`))).toEqual(Array(20).fill(404));
  expect(await guess(room.code)).toMatchObject(refusal(429, "rate_limited"));
  await room.join("Ann");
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
  ["ADDRESS_CREATES_PER_MINUTE", "many"],
  ["ALLOWED_ORIGINS", "https://a.example/"],
  ["SOCKET_URL", "https://a.example"],
])("%s=%s stops the start, by name", (name, value) => {
  expect(() => api.restart({ [name]: value })).toThrow(name);
});

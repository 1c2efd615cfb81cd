import { MINUTE } from "../../lib/core/time";
import { siteHandler } from "../../lib/http/site-handler";
import { createServerKey } from "../../lib/services/callers/server-keys";
import { refusal, useApi } from "../support/api";
import { httpEvent } from "../support/events";
import { startBoggle } from "../support/games";

const api = useApi({ RATE_LIMITS: "on" });
const MEGABYTE = 1_000_000;
const ELSEWHERE = { address: "192.0.2.2" };

async function finishedLargeGame(client, options) {
  const game = await startBoggle(client, { size: 20 }, options);
  await game.finish(options);
  return game;
}

/** The bytes that `send` gets until it is refused. */
async function bytesUntilRefused(send) {
  let bytes = 0;
  for (let sent = 0; sent < 200; sent++) {
    const { status, text } = await send();
    if (status === 429) return bytes;
    bytes += Buffer.byteLength(text);
  }
  throw new Error("It was never refused.");
}

test("an address is sent no more than its megabytes, however many functions answer", async () => {
  const settings = { ADDRESS_MEGABYTES_PER_MINUTE: "2" };
  const game = await finishedLargeGame(api, ELSEWHERE);
  const bytes = await bytesUntilRefused(() => {
    api.restart(settings);
    return game.read();
  });
  expect(bytes).toBeGreaterThan(MEGABYTE);
  expect(bytes).toBeLessThanOrEqual(2 * MEGABYTE);

  const calls = await api.callsOf(async () => {
    expect(await game.read()).toMatchObject({
      ...refusal(429, "rate_limited", { detail: expect.stringContaining("2 MB") }),
      headers: { "retry-after": "60" },
    });
  });
  expect(calls).toEqual([]);
  expect((await api.get(game.url, ELSEWHERE)).status).toBe(200);
  api.advance(MINUTE);
  expect((await game.read()).status).toBe(200);
});

test("the page's files count against the same megabytes", async () => {
  api.restart({ ADDRESS_MEGABYTES_PER_MINUTE: "1" });
  const clock = jest.spyOn(Date, "now").mockReturnValue(api.now);
  const bytes = await bytesUntilRefused(async () => {
    const cold = siteHandler(api.context.config, () => {});
    const { statusCode, body } = await cold(httpEvent("GET", "/v1/openapi.json"));
    return { status: statusCode, text: Buffer.from(body, "base64") };
  }).finally(() => clock.mockRestore());
  expect(bytes).toBeLessThanOrEqual(MEGABYTE);
});

test("work is charged to the address by its units, whichever guest asked for it", async () => {
  api.restart({ ADDRESS_CENTS_PER_MINUTE: "1" });
  const guests = [await api.player(), await api.player(), await api.player()];
  // Each write is reported as 1,000 units, so a create of four writes costs a quarter of a cent.
  api.proxy.intercept = async (call, forward) => {
    const answer = await forward();
    if (call.isWrite) answer.body.ConsumedCapacity = { CapacityUnits: 1000 };
    return answer;
  };
  const statuses = [];
  for (const guest of [...guests, ...guests]) {
    statuses.push((await guest.post("/v1/hangman/games", { word: "cat" })).status);
  }
  expect(statuses.slice(0, 3)).toEqual([201, 201, 201]);
  expect(statuses.at(-1)).toBe(429);

  api.restart({ ADDRESS_CENTS_PER_MINUTE: "1" });
  const solve = (client, options) => client.post("/v1/boggle/solve", { board: "ca/ts" }, options);
  expect(await solve(api)).toMatchObject(refusal(429, "rate_limited"));
  expect((await solve(api, ELSEWHERE)).status).toBe(200);
  const { key } = await createServerKey(api.context, "bot");
  expect((await solve(api.as({ authorization: `Bearer ${key}` }))).status).toBe(200);
});

test("a hundred ordinary moves write a hundred items", async () => {
  const game = await startBoggle(await api.player(), { board: "perslatgsineters" });
  const { words } = (await api.post("/v1/boggle/solve", { board: game.board })).body;
  const calls = await api.callsOf(async () => {
    for (const { word } of words.slice(0, 100)) await game.submit([word]);
  });
  expect(calls.filter(({ isWrite }) => isWrite)).toHaveLength(100);
});

test("an answer is sent even when it cannot be charged", async () => {
  const game = await finishedLargeGame(api);
  api.proxy.intercept = (call, forward) => (call.isWrite ? { status: 500, body: {} } : forward());
  expect((await game.read()).status).toBe(200);
  expect(api.logs).toContainEqual(expect.objectContaining({ message: "charge failed" }));
});

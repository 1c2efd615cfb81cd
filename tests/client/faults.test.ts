import { setTimeout as sleep } from "node:timers/promises";
import { WordgamesError } from "../../lib/client";
import { BACKOFF, backoffMs } from "../../lib/client/backoff";
import { ServerClock } from "../../lib/client/time";
import { holdTimeLimits, NEVER, skipPauses, watchPauses } from "../support/timers";
import { answer, HANG_UP, loseReply, STALL, until, useServer } from "./support";

const rig = useServer();
const failureOf = (call) =>
  call.then(
    () => Promise.reject(new Error("It worked.")),
    (e) => e,
  );
const keysSent = () => rig.requests.map(({ headers }) => headers["idempotency-key"]);
const quickBackoff = () => jest.replaceProperty(BACKOFF, "firstMs", 2);
const problem = (status, code, headers) => answer(status, { code, detail: "Why." }, headers);

describe("retries", () => {
  beforeEach(quickBackoff);

  test.each([
    ["a lost reply", loseReply],
    ["a lost request", () => HANG_UP],
    ["the gateway's 429", answer(429, { message: "Too Many Requests" })],
    ["a proxy's 502", answer(502, "<h1>Bad Gateway</h1>")],
    ["a 500", problem(500, "internal")],
    ["busy", problem(409, "busy")],
  ])("a move outlasts %s, and counts once", async (_, fault) => {
    const { client, direct } = await rig.player("Otter");
    const { id } = await direct.createHangmanGame({ word: "fetch" });
    rig.script = [fault, fault];
    const { hint, game } = await client.takeHangmanHint(id, { kind: "letter" });
    expect([hint, game.hintsUsed]).toEqual(["f", 1]);
    expect(keysSent()).toEqual(Array(3).fill(expect.stringMatching(/^[\da-f]{32}$/)));
    expect(new Set(keysSent()).size).toBe(1);
  });

  test("an upload whose reply is lost makes one list", async () => {
    const { client } = await rig.player("Otter");
    rig.script = [loseReply];
    const { id } = await client.uploadWordList("cat\ndog\n");
    const { items } = await client.listWordLists();
    expect(items.filter(({ bundled }) => !bundled)).toMatchObject([{ id, size: 2 }]);
  });

  test("each call has its own key, unless the caller gives one", async () => {
    const { client } = await rig.player("Otter");
    const create = async (options) => (await client.createHangmanGame({}, options)).id;
    expect(await create()).not.toBe(await create());
    expect(await create({ idempotencyKey: "7" })).toBe(await create({ idempotencyKey: "7" }));
  });

  test.each([
    [undefined, 5],
    [0, 1],
  ])("with retries at %s, %d tries are made", async (retries, tries) => {
    rig.otherwise = () => HANG_UP;
    const error = await failureOf(rig.client({ retries }).getHealth());
    expect(error).toMatchObject({ status: 0, code: "network", cause: expect.anything() });
    expect(rig.requests).toHaveLength(tries);
  });

  test.each([
    [
      "no answer",
      (_, timeUp) => {
        timeUp();
        return STALL;
      },
    ],
    ["half an answer", async (forward) => ({ ...(await forward()), stalls: true })],
  ])("%s is a timeout, and is tried again", async (_, fault) => {
    const timeUp = holdTimeLimits();
    rig.otherwise = (forward) => fault(forward, timeUp);
    const counted = jest.fn(async (...request) => {
      const response = await fetch(...request);
      setImmediate(timeUp);
      return response;
    });
    const client = rig.client({ timeoutMs: NEVER, retries: 1, fetch: counted });
    expect(await failureOf(client.listCategories())).toMatchObject({ status: 0, code: "timeout" });
    expect(counted).toHaveBeenCalledTimes(2);
  });

  test("a timeout of Infinity is none", async () => {
    rig.script = [(forward) => sleep(50).then(forward)];
    const client = rig.client({ timeoutMs: Number.POSITIVE_INFINITY, retries: 0 });
    expect(await client.getHealth()).toEqual({ status: "ok" });
  });

  test("Retry-After is waited for", async () => {
    rig.script = [problem(429, "rate_limited", { "retry-after": "20" })];
    const waits = [];
    skipPauses((ms) => waits.push([Math.floor(ms / 1000), rig.requests.length]));
    await rig.client().getHealth();
    expect(waits).toEqual([[20, 1]]);
  });

  test.each([
    ["seconds", () => "600"],
    ["a date", () => new Date(Date.now() + 600_000).toUTCString()],
  ])("a long Retry-After, in %s, is left to the caller", async (_, header) => {
    rig.otherwise = problem(429, "rate_limited", { "retry-after": header() });
    const { retryAfter } = await failureOf(rig.client().getHealth());
    expect(Math.round(retryAfter / 60)).toBe(10);
    expect(rig.requests).toHaveLength(1);
  });

  test("a DELETE whose reply is lost has succeeded", async () => {
    const { client, direct } = await rig.player("Otter");
    const { code } = await direct.createRoom();
    rig.script = [loseReply];
    await client.deleteRoom(code);
    await expect(client.deleteRoom(code)).rejects.toMatchObject({ status: 404 });
    rig.script = [loseReply];
    await client.deleteMe();
    await expect(client.deleteMe()).rejects.toMatchObject({ status: 401 });
  });

  test("a DELETE that was only throttled has deleted nothing", async () => {
    const { client } = await rig.player("Otter");
    rig.script = [answer(429)];
    await expect(client.deleteRoom("NOROOM")).rejects.toMatchObject({ status: 404 });
  });
});

test("backoff doubles up to a limit, with jitter, and never undercuts Retry-After", () => {
  const waits = () => [backoffMs(0), backoffMs(1), backoffMs(2000), backoffMs(0, 3)];
  jest.spyOn(Math, "random").mockReturnValue(0);
  expect(waits()).toEqual([200, 400, 15_000, 3000]);
  jest.spyOn(Math, "random").mockReturnValue(1);
  expect(waits()).toEqual([400, 800, 30_000, 3200]);
});

describe("errors", () => {
  test("a refusal has the problem's fields, and is not tried again", async () => {
    const error = await failureOf(rig.client().createBoggleGame({ size: 99 }));
    expect(error).toBeInstanceOf(WordgamesError);
    expect(error).toMatchObject({
      status: 400,
      code: "invalid_request",
      field: "size",
      detail: "size must be a whole number from 2 to 32.",
      message: error.detail,
      requestId: expect.stringMatching(/^[\da-f-]{36}$/),
      retryAfter: undefined,
    });
    expect(rig.requests).toHaveLength(1);
  });

  test.each([
    [403, { message: "Forbidden" }, "forbidden"],
    [404, { message: "Not Found" }, "not_found"],
    [413, { message: "Request Entity Too Large" }, "too_large"],
    [429, { message: "Too Many Requests" }, "rate_limited"],
    [503, "", "unavailable"],
    [504, "null", "unavailable"],
    [200, "<h1>Sign in to the Wi-Fi</h1>", "unexpected_response"],
    [200, "7", "unexpected_response"],
    [418, { code: "brand_new", detail: "Why." }, "brand_new"],
  ])("a %d of %j is %s", async (status, body, code) => {
    rig.otherwise = answer(status, body, { "x-request-id": "r1" });
    const client = rig.client({ retries: 0 });
    for (const call of [() => client.getHealth(), () => client.getReport("CODE")]) {
      const detail = expect.stringMatching(/^[A-Z].*\.$/);
      expect(await failureOf(call())).toMatchObject({ status, code, detail, requestId: "r1" });
    }
  });
});

describe("a signal rejects with its reason", () => {
  const reason = new Error("Enough.");

  test("before anything is sent", async () => {
    const signal = AbortSignal.abort(reason);
    expect(await failureOf(rig.client().getHealth({ signal }))).toBe(reason);
    expect(rig.requests).toEqual([]);
  });

  test.each([
    ["during a request", () => STALL, false],
    ["between tries", answer(503, "", { "retry-after": "30" }), true],
  ])("%s", async (_, fault, isPaused) => {
    rig.script = [fault];
    const isPausedFor = watchPauses();
    const controller = new AbortController();
    const failure = failureOf(rig.client().getHealth({ signal: controller.signal }));
    await until(() => rig.requests.length === 1 && isPausedFor(1000) === isPaused);
    controller.abort(reason);
    expect(await failure).toBe(reason);
    expect(rig.requests).toHaveLength(1);
  });
});

test("a wait for a match is counted by the server's clock", () => {
  const clock = new ServerClock();
  const serverTime = Date.now() + 3_600_000;
  clock.observe({ match: { now: new Date(serverTime).toISOString() } }, Date.now());
  expect(clock.now()).toBeGreaterThanOrEqual(serverTime);
});

test("a slow answer does not move a clock that a quick one has set", () => {
  const clock = new ServerClock();
  const observe = (sentAt, serverTime, receivedAt) => {
    jest.spyOn(Date, "now").mockReturnValue(receivedAt);
    clock.observe({ game: { now: new Date(serverTime).toISOString() } }, sentAt);
    return clock.now() - receivedAt;
  };
  expect(observe(0, 60_010, 20)).toBe(59_990);
  expect(observe(1000, 61_010, 9000)).toBe(59_990);
  // The device's own clock is put right.
  expect(observe(70_000, 70_010, 70_020)).toBe(10);
});

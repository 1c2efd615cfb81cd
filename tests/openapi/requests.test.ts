import fc from "fast-check";
import { createServerKey } from "../../lib/services/callers/tokens";
import { startApi } from "../support/api";
import {
  bodyOf,
  brokenValues,
  fits,
  ODD_TEXTS,
  parametersIn,
  toJson,
  validValues,
} from "./schemas";
import { API_OPERATIONS, urlOf, worldFor } from "./world";

// `startApi` checks every response against the document. For a longer run: SEED=7 ROUNDS=20.
const ROUNDS = Number(process.env.ROUNDS ?? 2);
const REQUESTS_A_ROUND = 10;

let api;
let faults;
beforeAll(async () => {
  api = await startApi();
});
afterAll(() => api.close());
beforeEach(() => {
  faults = [];
});

const each = (isWanted) =>
  test.each(API_OPERATIONS.filter(isWanted).map((one) => [one.operationId, one]));
const has = (place) => (operation) => parametersIn(place, operation).length > 0;
const exampleOf = (operation) => Object.values(bodyOf(operation)?.examples ?? {})[0]?.value;

function queryOf(operation) {
  const fields = parametersIn("query", operation).map(({ name, schema }) => [name, schema]);
  return { type: "object", properties: Object.fromEntries(fields), additionalProperties: false };
}

/**
 * Sends a request, and notes a fault if the server fails, if a refusal wrote something, or if
 * `isRight` objects to the response.
 */
async function probe(world, operation, request, isRight = () => true) {
  const { parameters, query, headers, body = exampleOf(operation) } = request;
  const search = new URLSearchParams(query);
  for (const { name, required } of parametersIn("query", operation)) {
    if (required && !search.has(name)) search.set(name, world.parameters[name]);
  }
  const url = urlOf(operation, { ...world.parameters, ...parameters }, search);
  let response;
  const wrote = await api.isChangedBy(async () => {
    response = await world.caller.send(operation.method, url, body, { headers });
  });
  const { status, body: answer } = response;
  if (status >= 500 || (status >= 400 && wrote) || !isRight(response)) {
    const sent = `${url} ${JSON.stringify(headers) ?? ""} ${JSON.stringify(body) ?? ""}`;
    const got = `${status} ${answer.field} ${answer.detail}${wrote ? " (wrote)" : ""}`;
    faults.push(`${sent.slice(0, 200)} => ${got}`);
  }
  return response;
}

/** A 400 that names the field, in `field` and in a message that is short and free of debris. */
const namesField =
  (field) =>
  ({ status, body }) =>
    status === 400 &&
    `${body.field}.`.startsWith(`${field}.`) &&
    body.detail.includes(field) &&
    body.detail.length < 300 &&
    !/undefined|\[object|NaN|Invalid |never/.test(body.detail);

const namesSomeField = ({ status, body }) => status !== 400 || body.field !== undefined;

describe("a request that fits the document is served, or refused by field", () => {
  each(() => true)("%s", async (_, operation) => {
    const hasInput = bodyOf(operation) || has("query")(operation);
    const statuses = [];
    for (let round = 0; round < (hasInput ? ROUNDS : 1); round++) {
      const world = await worldFor(api, operation);
      const requests = fc.record({
        query: validValues(queryOf(operation), world.known),
        ...(bodyOf(operation) && { body: validValues(bodyOf(operation).schema, world.known) }),
      });
      const seed = fc.readConfigureGlobal().seed * 1000 + round;
      const drawn = fc.sample(requests, { seed, numRuns: hasInput ? REQUESTS_A_ROUND : 1 });
      for (const request of [{}, ...drawn]) {
        statuses.push((await probe(world, operation, request, namesSomeField)).status);
        if (operation.operationId === "startRound") await finishRound(world);
      }
    }
    expect(faults).toEqual([]);
    expect(Math.min(...statuses)).toBeLessThan(300);
  });

  async function finishRound({ caller, parameters: { code } }) {
    const { round } = (await caller.get(`/v1/rooms/${code}`)).body;
    await caller.post(`/v1/rooms/${code}/rounds/${round.number}/finish`);
  }
});

describe("every example in the reference works", () => {
  each(bodyOf)("%s", async (_, operation) => {
    const examples = Object.values(bodyOf(operation).examples);
    expect(examples).not.toEqual([]);
    for (const { value: body } of examples) {
      expect(fits(bodyOf(operation).schema, body)).toBe(true);
      await probe(await worldFor(api, operation), operation, { body }, (got) => got.status < 300);
    }
    expect(faults).toEqual([]);
  });
});

describe("a broken body is a 400 that names its field, and writes nothing", () => {
  const NO_FIELDS = { type: "object", properties: {}, additionalProperties: false };
  const NOT_JSON = ["{", "{'a':1}", '{"a":1}x', "\0", "a=1", '{"a":'.repeat(40_000)];

  each(({ method }) => method === "POST" || method === "PATCH")("%s", async (_, operation) => {
    const world = await worldFor(api, operation);
    const headers = { "content-type": "application/json" };
    // No token is read for a stranger, which makes hundreds of refusals quick.
    const isOpen = operation.security.length > 1;
    const sender = isOpen ? { ...world, caller: api } : world;
    for (const { field, value } of brokenValues(bodyOf(operation)?.schema ?? NO_FIELDS)) {
      // With `fromGame` left out, it is `gameType` that is missed.
      const named = field.length > 0 && !(field[0] === "fromGame" && !value.fromGame);
      const isRight = named ? namesField(field.join(".")) : ({ status }) => status === 400;
      await probe(sender, operation, { body: toJson(value), headers }, isRight);
    }
    for (const body of [...NOT_JSON, Buffer.from([0x7b, 0xff, 0x7d])]) {
      await probe(world, operation, { body, headers }, ({ status }) => status === 400);
    }
    const body = " ".repeat(5_000_000);
    await probe(world, operation, { body, headers }, ({ status }) => status === 413);
    expect(faults).toEqual([]);
    expect({}.polluted).toBeUndefined();
  });
});

describe("a broken query is a 400 that names its parameter, and writes nothing", () => {
  each(has("query"))("%s", async (_, operation) => {
    const world = await worldFor(api, operation);
    const schema = queryOf(operation);
    for (const { field, value } of brokenValues(schema)) {
      const [name] = field;
      if (name === undefined) continue;
      const text = String(value[name]);
      const asRead = { [name]: schema.properties[name]?.type === "integer" ? Number(text) : text };
      if (fits(schema, asRead)) continue;
      await probe(world, operation, { query: [[name, text]] }, namesField(name));
    }
    for (const name of Object.keys(schema.properties)) {
      await probe(world, operation, { query: `${name}=1&${name}=1` }, namesField(name));
    }
    expect(faults).toEqual([]);
  });
});

describe("a forged cursor gives a page, or a 400 that names it", () => {
  const positions = [...ODD_TEXTS, "9".repeat(400), "字".repeat(240), "1 a", "999999999 z", "0"];
  const cursors = [
    ...positions.map((position) => Buffer.from(position).toString("base64url")),
    ...["!", "=", "A", "_w", "7aCA"],
  ];

  each((operation) => "cursor" in queryOf(operation).properties)("%s", async (_, operation) => {
    const world = await worldFor(api, operation);
    for (const cursor of cursors) {
      const isRight = (got) => got.status === 200 || namesField("cursor")(got);
      await probe(world, operation, { query: { cursor } }, isRight);
    }
    expect(faults).toEqual([]);
  });
});

describe("an odd path parameter is a 404", () => {
  const odd = [
    ...ODD_TEXTS,
    "0",
    "9".repeat(30),
    "ﷺ".repeat(200),
    "ΐ".repeat(200),
    "a".repeat(3000),
  ];

  each(has("path"))("%s", async (_, operation) => {
    const world = await worldFor(api, operation);
    const seed = fc.readConfigureGlobal().seed + API_OPERATIONS.indexOf(operation);
    const some = fc.sample(fc.constantFrom(...odd), { seed, numRuns: 4 * ROUNDS });
    for (const { name } of parametersIn("path", operation)) {
      for (const value of ["__proto__", "constructor", ...odd.slice(-3), ...some]) {
        const request = { parameters: { [name]: value } };
        await probe(world, operation, request, ({ status }) => status === 404);
      }
    }
    expect(faults).toEqual([]);
  });
});

describe("an odd header is ignored, or refused by name", () => {
  const isUnauthorized = ({ status }) => status === 401;

  each(has("header"))("%s", async (_, operation) => {
    const world = await worldFor(api, operation);
    const { token } = world.caller;
    const { key } = await createServerKey(api.context, "app");
    const send = (headers, isRight) => probe(world, operation, { headers }, isRight);

    const forged = [
      `${token}x`,
      token.slice(0, -1),
      key.slice(0, -1),
      "__proto__",
      "é".repeat(3000),
    ];
    for (const authorization of ["", token, "Bearer", ...forged.map((one) => `Bearer ${one}`)]) {
      await send({ authorization }, isUnauthorized);
    }
    await send({ "player-id": "7" }, namesField("Player-Id"));
    for (const id of ["", "é", "a\tb", "a".repeat(129)]) {
      await send({ authorization: `Bearer ${key}`, "player-id": id }, namesField("Player-Id"));
    }
    for (const odd of operation.method === "POST" ? ["", "k".repeat(256)] : []) {
      await send({ "idempotency-key": odd }, namesField("Idempotency-Key"));
    }
    const ignored = ["accept", "accept-encoding", "origin", "idempotency-key", "constructor"];
    const headers = Object.fromEntries(ignored.map((name) => [name, "__proto__;q=, é"]));
    await send(headers, ({ status }) => status < 300);
    expect(faults).toEqual([]);
  });
});

test("any bytes upload as a list, or are refused with nothing written", async () => {
  const operation = API_OPERATIONS.find(({ operationId }) => operationId === "uploadWordList");
  const starts = ["", "\xff\xfe", "\xfe\xff", "PK\x03\x04", "[", "#separator:", "sep=", '"', "3\n"];
  const cells = fc.array(fc.constantFrom(...ODD_TEXTS, "cat", ",", ";", "\n", "\n"));
  const files = fc
    .tuple(
      fc.constantFrom(...starts),
      fc.oneof(
        fc.uint8Array(),
        cells.map((all) => all.join("")),
      ),
    )
    .map(([start, rest]) => Buffer.concat([Buffer.from(start, "latin1"), Buffer.from(rest)]));
  const { known } = await worldFor(api, operation);
  const queries = fc.oneof(fc.constant({}), validValues(queryOf(operation), known));
  const statuses = new Set();
  const bare = starts.map((start) => ({ body: Buffer.from(start, "latin1"), query: {} }));
  const drawn = fc.sample(fc.record({ body: files, query: queries }), 40 * ROUNDS);
  for (const request of [...bare, ...drawn]) {
    const blamesWhatWasSent = ({ status, body }) => status !== 400 || body.field in request.query;
    const world = await worldFor(api, operation);
    statuses.add((await probe(world, operation, request, blamesWhatWasSent)).status);
  }
  expect(faults).toEqual([]);
  expect([...statuses]).toEqual(expect.arrayContaining([201, 422]));
});

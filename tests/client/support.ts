import { createServer, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "../../lib/client";
import { startServer } from "../../lib/local/server";
import { createServerKey } from "../../lib/services/callers/tokens";
import { createContext } from "../../lib/services/context";
import { closeServer, listenOnLoopback, startDatabase } from "../support/database";

// What a script can give in place of an answer.
export const HANG_UP = "hang up";
export const STALL = "stall";

// Steps of a script. Each gets `forward`, which gives the real server's answer.
export const pass = (forward) => forward();
export const loseReply = (forward) => forward().then(() => HANG_UP);
export const answer =
  (status, body = "", headers = {}) =>
  () => ({ status, headers, body: typeof body === "string" ? body : JSON.stringify(body) });

/**
 * The real server for a file's tests, behind a proxy. The proxy records `requests`, and lets the
 * steps in `script` handle one request each, and `otherwise` the rest. Sockets bypass it.
 */
export function useServer() {
  const rig = { url: "", skewMs: 0, requests: [], script: [], otherwise: pass };
  let database, server, proxy, env;

  beforeAll(async () => {
    database = await startDatabase();
    env = { TABLE_NAME: database.name, DYNAMODB_ENDPOINT: database.endpoint, RATE_LIMITS: "off" };
    server = await startServer({ port: 0, env, now: () => Date.now() + rig.skewMs });
    proxy = createServer((incoming, outgoing) =>
      relay(incoming, outgoing).catch(() => outgoing.destroy()),
    );
    rig.url = await listenOnLoopback(proxy);
  });
  beforeEach(() => {
    Object.assign(rig, { skewMs: 0, requests: [], script: [], otherwise: pass });
  });
  afterEach(() => jest.restoreAllMocks());
  afterAll(async () => {
    await closeServer(proxy);
    await server.close();
    await database.close();
  });

  async function relay(incoming, outgoing) {
    const { method, url, headers } = incoming;
    const seen = { method, url, headers, body: await buffer(incoming) };
    rig.requests.push(seen);
    const reply = await (rig.script.shift() ?? rig.otherwise)(() => forward(seen), seen);
    if (reply === HANG_UP) return outgoing.destroy();
    if (reply === STALL) return;
    outgoing.writeHead(reply.status, reply.headers);
    if (reply.stalls) outgoing.write(reply.body.subarray(0, 10));
    else outgoing.end(reply.body);
  }

  function forward({ method, url, headers: { host: _, ...headers }, body }) {
    return new Promise((resolve, reject) => {
      request(server.url + url, { method, headers }, async (reply) =>
        resolve({ status: reply.statusCode, headers: reply.headers, body: await buffer(reply) }),
      )
        .on("error", reject)
        .end(body);
    });
  }

  return Object.assign(rig, {
    client: (options) => createClient({ baseUrl: rig.url, ...options }),
    /** A new guest, with a client through the proxy and a `direct` one that goes around it. */
    async player(name, options) {
      const anyone = createClient({ baseUrl: server.url });
      const { id, token } = await anyone.createPlayer({ name });
      return { id, client: rig.client({ token, ...options }), direct: anyone.with({ token }) };
    },
    serverKey: async () => (await createServerKey(createContext(env), "bot")).key,
  });
}

/** Waits for a condition, for as long as the test may run. */
export async function until(isSo) {
  for (let waits = 0; !isSo(); waits++) {
    if (waits === 5000) throw new Error(`It never came to be that ${isSo}`);
    await sleep(10);
  }
}

export async function all(items) {
  const gathered = [];
  for await (const item of items) gathered.push(item);
  return gathered;
}

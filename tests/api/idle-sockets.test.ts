import { once } from "node:events";
import { createServer } from "node:https";
import { setTimeout as sleep } from "node:timers/promises";
import { IDLE_SOCKET_MS } from "../../lib/core/time";
import { createContext } from "../../lib/services/context";
import { closeServer } from "../support/database";

// A key that both ends know gives real TLS without a certificate.
const psk = Buffer.alloc(16, 1);
const SHARED_KEY = { ciphers: "PSK+HIGH", maxVersion: "TLSv1.2" };

test("after Lambda drops the idle sockets, a read and 30 pushes need no second try", async () => {
  const tls = require("node:tls");
  const { connect } = tls;
  const connecting = jest.spyOn(tls, "connect").mockImplementation((options) =>
    connect({
      ...options,
      ...SHARED_KEY,
      pskCallback: () => ({ psk, identity: "test" }),
      checkServerIdentity: () => undefined,
    }),
  );
  const seen = new Set();
  let dropped = new Set();
  let unanswered = 0;
  const server = createServer({ ...SHARED_KEY, pskCallback: () => psk }, (request, response) => {
    seen.add(request.socket);
    if (dropped.has(request.socket)) unanswered++;
    else request.resume().on("end", () => response.end("{}"));
  });
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${server.address().port}`;
  const context = createContext({
    DYNAMODB_ENDPOINT: `https://${host}`,
    SOCKET_URL: `wss://${host}`,
  });
  async function readAndPush() {
    await context.table.check();
    const push = (_, id) => context.push.send(String(id), "{}", AbortSignal.timeout(20_000));
    return Promise.all(Array.from({ length: 30 }, push));
  }

  try {
    await readAndPush();
    await sleep(10);
    dropped = new Set(seen);
    // As in a frozen function, no timer can run meanwhile.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, IDLE_SOCKET_MS + 200);
    expect(await readAndPush()).toEqual(Array(30).fill("sent"));
    expect(unanswered).toBe(0);
  } finally {
    connecting.mockRestore();
    await closeServer(server);
  }
});

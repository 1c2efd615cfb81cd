import { WebSocket } from "ws";
import { BACKOFF } from "../../lib/client/backoff";
import { SOCKET_PACE } from "../../lib/client/room-socket";
import { WATCH_PACE } from "../../lib/client/room-watch";
import { NEVER, skipPauses, watchPauses } from "../support/timers";
import { all, answer, HANG_UP, pass, until, useServer } from "./support";

const rig = useServer();
let sockets;
let stop;

class RecordedSocket extends WebSocket {
  sent = [];
  constructor(url) {
    super(url);
    sockets.push(this);
  }
  send(data) {
    this.sent.push(data);
    super.send(data);
  }
}

beforeEach(() => {
  sockets = [];
  stop = new AbortController();
  jest.replaceProperty(BACKOFF, "firstMs", 10);
  // No poll can then stand in for what is being tested.
  pace({ gapMs: 5, pollMs: NEVER, safetyPollMs: NEVER });
});
afterEach(() => stop.abort());

function pace(changes) {
  for (const [name, ms] of Object.entries(changes)) {
    jest.replaceProperty(name in WATCH_PACE ? WATCH_PACE : SOCKET_PACE, name, ms);
  }
}

/** The server's clock jumps over each wait, which would otherwise be seconds long. */
const skipWaits = () =>
  skipPauses((ms) => {
    rig.skewMs += Math.ceil(ms) + 1;
  });

const reads = () => rig.requests.filter(({ method }) => method === "GET").length;

/** A member who watches a room through the proxy, and its host, who goes around it. */
async function watching(Socket = RecordedSocket) {
  const host = (await rig.player("Host")).direct;
  const member = await rig.player("Member", { WebSocket: Socket });
  const { code } = await host.createRoom();
  await member.direct.joinRoom(code);
  const [rooms, statuses] = [[], []];
  const onStatus = (status) => statuses.push(status);
  const watch = member.client.watchRoom(code, { signal: stop.signal, onStatus });
  const ended = (async () => {
    for await (const room of watch) rooms.push(room);
  })().catch((error) => error);
  await until(() => statuses.at(-1) === (Socket === RecordedSocket ? "live" : "polling"));
  const lock = () => host.updateRoom(code, { locked: true });
  const seesLock = () => until(() => rooms.at(-1).locked);
  return { host, member, code, rooms, statuses, watch, ended, lock, seesLock };
}

test("it gives the room, and then each change that is pushed", async () => {
  const { rooms, statuses, lock, seesLock } = await watching();
  await lock();
  await seesLock();
  expect(rooms.map(({ locked }) => locked)).toEqual([false, true]);
  expect(statuses).toEqual(["polling", "live"]);
});

test("it reads again at startsAt and after endsAt, by the server's clock", async () => {
  rig.skewMs = -3_600_000;
  const { host, code, rooms } = await watching();
  skipWaits();
  await host.startRound(code, { gameType: "boggle", countdown: 60, seconds: 100 });
  await until(() => rooms.at(-1).round?.status === "finished");
  const steps = new Set(rooms.map(({ round }) => round?.status));
  expect([...steps]).toEqual([undefined, "starting", "playing", "finished"]);
  expect(reads()).toBeLessThan(10);
  expect(rig.skewMs + 3_600_000).toBeLessThan(163_000);
});

test("changes during a read cost one more read, and none is missed", async () => {
  const { host, code, rooms, watch } = await watching();
  const before = reads();
  const isPausedFor = watchPauses();
  let pushes = 0;
  sockets[0].on("message", () => pushes++);
  rig.script = [
    async (forward) => {
      const stale = await forward();
      for (let i = 1; i <= 5; i++) await host.updateRoom(code, { locked: i === 5 });
      await until(() => pushes === 5);
      return stale;
    },
  ];
  watch.refresh();
  await until(() => rooms.at(-1).locked && isPausedFor(NEVER / 2));
  expect(reads() - before).toBe(2);
});

test("it never goes back to an older version, or to a round's earlier step", async () => {
  const { host, code, rooms, watch, lock, seesLock } = await watching(null);
  await host.startRound(code, { gameType: "hangman", countdown: 0 });
  await lock();
  watch.refresh();
  await seesLock();
  const [latest, count] = [rooms.at(-1), rooms.length];
  const older = [
    { ...latest, locked: false, version: latest.version - 1 },
    { ...latest, round: { ...latest.round, status: "starting" } },
  ];
  rig.script = [...older.map((room) => answer(200, room)), pass, pass];
  await until(() => {
    watch.refresh();
    return rig.script.length === 0;
  });
  expect(rooms).toHaveLength(count);
});

test("a lost socket is replaced under a new ticket, and what it missed is read", async () => {
  const { statuses, lock, seesLock } = await watching();
  rig.otherwise = (forward, { method }) => (method === "POST" ? HANG_UP : forward());
  sockets[0].terminate();
  await until(() => statuses.at(-1) === "polling");
  await lock();
  rig.otherwise = pass;
  await seesLock();
  expect(statuses).toEqual(["polling", "live", "polling", "live"]);
  expect(new Set(sockets.map(({ url }) => url)).size).toBe(2);
});

test("it keeps its socket alive, and ignores messages that it does not know", async () => {
  pace({ keepAliveMs: 10 });
  // The pings begin once the time for connecting is over.
  skipPauses(() => until(() => sockets.at(-1).readyState === WebSocket.OPEN));
  await watching();
  const before = reads();
  for (const text of ["?", "null", '{"type":"new","version":99}', '{"type":"room","version":0}']) {
    sockets.at(-1).emit("message", Buffer.from(text), false);
  }
  await until(() => sockets.at(-1).sent.length >= 3);
  expect(sockets.at(-1).readyState).toBe(WebSocket.OPEN);
  expect(reads()).toBe(before);
});

test("the slow poll finds a join, which is pushed to the host alone", async () => {
  pace({ safetyPollMs: 30 });
  const { code, rooms } = await watching();
  await (await rig.player("Late")).direct.joinRoom(code);
  await until(() => rooms.at(-1).members.length === 3);
  expect(sockets).toHaveLength(1);
});

test("without a WebSocket it polls, and asks for no ticket", async () => {
  pace({ pollMs: 20 });
  const { lock, seesLock } = await watching(null);
  await lock();
  await seesLock();
  expect(reads()).toBe(rig.requests.length);
});

test("a socket that never opens is given up for another, while it polls", async () => {
  pace({ pollMs: 20, connectMs: 20 });
  const close = jest.fn();
  const { statuses, lock, seesLock } = await watching(
    class {
      addEventListener() {}
      close = close;
    },
  );
  await lock();
  await seesLock();
  await until(() => close.mock.calls.length >= 2);
  expect(statuses).toEqual(["polling"]);
});

test.each([
  ["a dead network", () => HANG_UP],
  ["a 503", answer(503)],
  ["a Wi-Fi login page", answer(200, "<h1>Sign in</h1>")],
])("it outlasts %s", async (_, fault) => {
  const { statuses, lock, seesLock } = await watching();
  rig.script = Array(7).fill(fault);
  await lock();
  await seesLock();
  expect(statuses).toEqual(["polling", "live", "offline", "live"]);
});

test.each([
  ["the room is deleted", ({ host, code }) => host.deleteRoom(code)],
  ["the member is removed", ({ host, code, member }) => host.removeMember(code, member.id)],
])("it ends with not_found, and closes its socket, when %s", async (_, act) => {
  const scene = await watching();
  await act(scene);
  expect(await scene.ended).toMatchObject({ code: "not_found" });
  await until(() => sockets[0].readyState === WebSocket.CLOSED);
});

test("a signal ends it quietly, even during an outage", async () => {
  const { ended, watch, statuses } = await watching();
  rig.otherwise = answer(503, "", { "retry-after": "600" });
  watch.refresh();
  await until(() => statuses.at(-1) === "offline");
  stop.abort();
  expect(await ended).toBeUndefined();
  await until(() => sockets[0].readyState === WebSocket.CLOSED);
});

test("leaving the loop closes its socket", async () => {
  const { client } = await rig.player("Host", { WebSocket: RecordedSocket });
  for await (const _ of client.watchRoom((await client.createRoom()).code)) {
    await until(() => sockets[0]?.readyState === WebSocket.OPEN);
    break;
  }
  await until(() => sockets[0].readyState === WebSocket.CLOSED);
  expect(sockets).toHaveLength(1);
});

test("with a signal that has aborted, it sends nothing", async () => {
  expect(await all(rig.client().watchRoom("CODE", { signal: AbortSignal.abort() }))).toEqual([]);
  expect(rig.requests).toEqual([]);
});

test("it reads live scores at the pace that the server sets, though nothing is pushed", async () => {
  const { host, member, code, rooms } = await watching();
  await host.startRound(code, {
    gameType: "boggle",
    board: "ca/ts",
    countdown: 0,
    liveScores: true,
  });
  await until(() => rooms.at(-1).round?.live);
  const { version, round } = rooms.at(-1);
  await member.direct.submitWords(round.gameId, { words: ["cats"] });
  await until(() => rooms.at(-1).round.live[0].score === 1);
  expect(rooms.at(-1).version).toBe(version);
});

test.each([
  ["a socket", RecordedSocket],
  ["no socket", null],
])("with %s, it reads a match when its computer is due", async (_, WebSocket) => {
  const { client } = await rig.player("Alone", { WebSocket });
  const { code } = await client.createMatch({ gameType: "hangman" });
  skipWaits();
  for await (const room of client.watchRoom(code, { signal: stop.signal })) {
    if (!room.round) continue;
    expect(room.members.map(({ bot }) => bot)).toEqual([undefined, true]);
    break;
  }
  expect(reads()).toBeLessThanOrEqual(4);
});

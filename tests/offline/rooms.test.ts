import { once } from "node:events";
import WebSocket from "ws";
import { startDatabase } from "../support/database";
import { gameAt, QUITE } from "../support/games";
import { localServer, START_TIMEOUT, until } from "./server";

let database;
let server;
let host;
let guest;
let room;

beforeAll(async () => {
  database = await startDatabase();
  server = await localServer({ DYNAMODB_ENDPOINT: database.endpoint, TABLE_NAME: database.name });
  await server.start();
}, START_TIMEOUT);

afterAll(async () => {
  await server.close();
  await database.close();
});

beforeEach(async () => {
  [host, guest] = await Promise.all([server.player("Host"), server.player("Guest")]);
  room = `/v1/rooms/${(await host.post("/v1/rooms")).body.code}`;
  await guest.post(`${room}/members`);
});

const socketUrl = async (player) => (await player.post(`${room}/socket`)).body.url;
const version = async () => (await host.get(room)).body.version;

async function listen(url) {
  const socket = new WebSocket(url);
  const messages = [];
  socket.on("message", (data) => messages.push(JSON.parse(data)));
  await once(socket, "open");
  return {
    socket,
    /** What arrived since the last call. A pong follows everything that was sent before it. */
    async news() {
      socket.ping();
      await once(socket, "pong");
      return messages.splice(0);
    },
  };
}

const listenAs = async (player) => listen(await socketUrl(player));

test("a join is pushed to the host alone", async () => {
  const [ofHost, ofGuest] = await Promise.all([host, guest].map(listenAs));
  await (await server.player("Latecomer")).post(`${room}/members`);
  expect(await ofHost.news()).toEqual([{ type: "room", version: await version() }]);
  expect(await ofGuest.news()).toEqual([]);
});

test("a round's start and end are pushed to all, and a found word to nobody", async () => {
  const listeners = await Promise.all([host, guest].map(listenAs));
  const news = () => Promise.all(listeners.map((listener) => listener.news()));
  const toBoth = async () => Array(2).fill([{ type: "room", version: await version() }]);

  await host.post(`${room}/rounds`, { gameType: "boggle", board: QUITE, countdown: 0 });
  expect(await news()).toEqual(await toBoth());

  const { gameId } = (await guest.get(`${room}/rounds/1`)).body;
  const { body } = await gameAt(guest, "boggle", gameId).submit(["quite"]);
  expect(body.results).toMatchObject([{ outcome: "accepted" }]);
  expect(await news()).toEqual([[], []]);

  const round = (await host.post(`${room}/rounds/1/finish`)).body;
  expect(round.standings).toMatchObject([{ player: { id: guest.id }, score: 2 }]);
  expect(await news()).toEqual(await toBoth());
  expect((await host.get(`${room}/report.csv`)).text).toContain("quite");
});

test("a missing, wrong or used ticket is refused, and none is printed", async () => {
  const url = await socketUrl(guest);
  const [address, ticket] = url.split("?ticket=");
  expect(address).toBe(`ws://127.0.0.1:${server.port + 1}`);
  await listen(url);
  for (const refused of [address, `${address}?ticket=wrong`, url]) {
    await expect(listen(refused)).rejects.toThrow("401");
  }
  expect(server.output).not.toContain(ticket);
});

test("a closed socket is forgotten", async () => {
  const stored = async () =>
    (await database.records()).filter(
      ({ data }) => data.connectionId && data.playerId === guest.id,
    );
  const { socket } = await listenAs(guest);
  expect(await stored()).not.toEqual([]);
  socket.close();
  await until(async () => (await stored()).length === 0);
});

test("a keep-alive message gets no answer, and pushes go on", async () => {
  const listener = await listenAs(guest);
  const handled = () => server.output.match(/"eventType":"MESSAGE","status":200/g)?.length;
  listener.socket.send("ping");
  listener.socket.send('{"action":"anything"}');
  await until(() => handled() === 2);
  expect(await listener.news()).toEqual([]);
  await host.send("PATCH", room, { locked: true });
  expect(await listener.news()).toEqual([{ type: "room", version: await version() }]);
});

import { DAY, MINUTE, SECOND } from "../../lib/core/time";
import { createServerKey } from "../../lib/services/callers/tokens";
import { CODE_ALPHABET } from "../../lib/services/rooms/members";
import { refusal, useApi } from "../support/api";
import { operations } from "../support/contract";
import { CATS, namesIn, openRoom, socketEvent } from "../support/rooms";

const api = useApi();

test("a code has no look-alikes and works in any letter case", async () => {
  const room = await openRoom(api, [], {});
  expect(room.code).toMatch(new RegExp(`^[${CODE_ALPHABET}]{6}$`));
  expect(CODE_ALPHABET).not.toMatch(/[01258BGILOSUZ]/);
  const player = await api.player("Ann");
  const join = () => player.post(`/v1/rooms/${room.code.toLowerCase()}/members`);
  expect([(await join()).status, (await join()).status]).toEqual([201, 200]);
  expect((await namesIn(room)).sort()).toEqual(["Ann", "Host"]);
});

test("a retry makes one room and one join", async () => {
  const [host, player] = [await api.player(), await api.player()];
  const create = () => host.post("/v1/rooms", {}, { key: "k" });
  const [{ body }, again] = await Promise.all([create(), create()]);
  expect(again).toMatchObject({ status: 201, body });
  const members = `/v1/rooms/${body.code}/members`;
  const join = async () => (await player.post(members, {}, { key: "k" })).status;
  expect([await join(), await join()]).toEqual([201, 201]);
  await player.delete(`${members}/${player.id}`);
  expect(await join()).toBe(404);
});

test("members with one name can be told apart, and a new name shows", async () => {
  const room = await openRoom(api, ["Sam", "sam", "Sam (2)"]);
  expect(await namesIn(room)).toEqual(["Sam", "sam (2)", "Sam (2) (2)"]);
  await room.members[2].patch("/v1/players/me", { name: "Kim" });
  expect(await namesIn(room)).toEqual(["Sam", "sam (2)", "Kim"]);
});

test("a locked room takes nobody new, and keeps its members", async () => {
  const { host, url, members } = await openRoom(api, ["Ann"]);
  const before = (await host.get(url)).body.version;
  expect((await host.patch(url, { locked: true })).body.version).toBeGreaterThan(before);
  const newcomer = await api.player();
  expect(await newcomer.post(`${url}/members`)).toMatchObject(refusal(409, "room_locked"));
  expect((await members[0].post(`${url}/members`)).status).toBe(200);
});

test("one who leaves can come back; one who is removed cannot", async () => {
  const room = await openRoom(api, ["Ann", "Ben"]);
  const [ann, ben] = room.members;
  expect((await ann.delete(`${room.url}/members/${ann.id}`)).status).toBe(204);
  expect((await room.host.delete(`${room.url}/members/${ben.id}`)).status).toBe(204);
  expect([(await ann.get(room.url)).status, (await ben.get(room.url)).status]).toEqual([404, 404]);
  expect((await ann.post(`${room.url}/members`)).status).toBe(200);
  expect(await ben.post(`${room.url}/members`)).toMatchObject(refusal(403, "forbidden"));
  expect(await namesIn(room)).toEqual(["Ann"]);
});

test("a late retry of a rejoin does not undo the leaving after it", async () => {
  const room = await openRoom(api, ["Ann"]);
  const [ann] = room.members;
  const leave = () => ann.delete(`${room.url}/members/${ann.id}`);
  const rejoin = () => ann.post(`${room.url}/members`, {}, { key: "k" });
  await leave();
  expect((await rejoin()).status).toBe(200);
  await leave();
  expect([(await rejoin()).status, await namesIn(room)]).toEqual([404, []]);
});

test("a host who leaves goes on hosting, and can play again", async () => {
  const room = await openRoom(api, [], {});
  await room.host.delete(`${room.url}/members/${room.host.id}`);
  expect(await namesIn(room)).toEqual([]);
  await room.host.post(`${room.url}/members`);
  expect(await namesIn(room)).toEqual(["Host"]);
});

test("an app's player who was removed stays so after deleting themselves", async () => {
  const room = await openRoom(api, []);
  const { key } = await createServerKey(api.context, "bot");
  const user = api.as({ authorization: `Bearer ${key}`, "player-id": "user" });
  const [{ id }] = (await user.post(`${room.url}/members`)).body.members;
  await room.host.delete(`${room.url}/members/${id}`);
  await user.delete("/v1/players/me");
  expect(await user.post(`${room.url}/members`)).toMatchObject(refusal(403, "forbidden"));
});

test("every route is a 404 to an outsider, and the host's are a 403 to a member", async () => {
  const room = await openRoom(api, ["Ann", "Ben"]);
  await room.play(CATS);
  const values = { code: room.code, number: 1, playerId: room.members[1].id };
  const bodies = {
    updateRoom: { locked: true },
    startRound: CATS,
    renameMember: { name: "Bo" },
    addBot: { level: "easy" },
  };
  const outsider = await api.player();
  const inRooms = operations.filter(({ path }) => path.startsWith("/v1/rooms/"));
  const forbidden = [];
  for (const { method, path, operationId } of inRooms) {
    if (operationId === "joinRoom") continue;
    const request = [
      method,
      path.replace(/\{(\w+)\}/g, (_, name) => values[name]),
      bodies[operationId],
    ];
    const statuses = [
      (await api.send(...request)).status,
      (await outsider.send(...request)).status,
    ];
    expect([operationId, ...statuses]).toEqual([operationId, 401, 404]);
    if ((await room.members[0].send(...request)).status === 403) forbidden.push(operationId);
  }
  expect(forbidden.sort()).toEqual([
    "addBot",
    "deleteRoom",
    "finishRound",
    "getReport",
    "removeMember",
    "renameMember",
    "startRound",
    "updateRoom",
  ]);
});

test("deleting a room takes its games with it", async () => {
  const room = await openRoom(api, ["Ann"]);
  const [game] = await room.play(CATS);
  expect((await room.host.delete(room.url)).status).toBe(204);
  expect([(await room.host.get(room.url)).status, (await game.read()).status]).toEqual([404, 404]);
});

test("a room expires with its games after 90 days", async () => {
  const room = await openRoom(api, ["Ann"]);
  api.advance(89 * DAY);
  const [game] = await room.play(CATS);
  api.advance(DAY);
  expect([(await room.host.get(room.url)).status, (await game.read()).status]).toEqual([404, 404]);
});

describe("sockets", () => {
  /** Who is pushed to during `work`. */
  async function hearers(work) {
    api.pushed.length = 0;
    await work();
    return [...new Set(api.pushed.map(({ connectionId }) => connectionId))].sort();
  }
  const openSockets = async () =>
    (await api.database.records()).filter(({ data }) => data.connectionId).length / 2;

  async function listeningRoom() {
    const room = await openRoom(api, ["Ann", "Ben"]);
    for (const player of [room.host, ...room.members]) await room.listen(player);
    return room;
  }

  test("a round is pushed to all, joins and progress to the host, a word to nobody", async () => {
    const room = await listeningRoom();
    const everyone = ["Ann", "Ben", "Host"];
    expect(await hearers(() => room.play(CATS))).toEqual(everyone);
    expect(await hearers(() => room.join("Cy"))).toEqual(["Host"]);
    const [anns, bens] = await Promise.all(room.members.map(room.gameOf));
    expect(await hearers(() => anns.submit(["cat"]))).toEqual([]);
    expect(await hearers(() => anns.finish())).toEqual(["Host"]);
    expect(await hearers(() => bens.finish())).toEqual(everyone);
    const { version } = (await room.host.get(room.url)).body;
    expect(api.pushed[0]).toEqual({ connectionId: expect.any(String), type: "room", version });
  });

  test("a change is saved before it is announced", async () => {
    const room = await listeningRoom();
    const seen = [];
    api.push = async () => seen.push((await room.host.get(room.url)).body.locked);
    await room.host.patch(room.url, { locked: true });
    expect(seen).toEqual([true, true, true]);
  });

  test("a start that is sent again is announced again", async () => {
    const room = await listeningRoom();
    const start = () => room.host.post(`${room.url}/rounds`, CATS, { key: "k" });
    await start();
    expect(await hearers(start)).toEqual(["Ann", "Ben", "Host"]);
  });

  test("a ticket works once, for a minute, and is not the token", async () => {
    const room = await openRoom(api, ["Ann"]);
    const { ticket, statusCode } = await room.listen(room.members[0]);
    const { url } = (await room.members[0].post(`${room.url}/socket`)).body;
    expect(url).not.toContain(room.members[0].token.slice(-26));
    const connect = async (given) => (await socketEvent(api, "CONNECT", "other", given)).statusCode;
    expect([statusCode, await connect(ticket), await connect(undefined)]).toEqual([200, 401, 401]);
    api.advance(MINUTE);
    expect(await connect(new URL(url).searchParams.get("ticket"))).toBe(401);
  });

  test("closed, gone and removed sockets are dropped, but not one still connecting", async () => {
    const room = await listeningRoom();
    await socketEvent(api, "DISCONNECT", "Ann");
    await room.host.delete(`${room.url}/members/${room.members[1].id}`);
    api.push = async () => "gone";
    await room.host.patch(room.url, { locked: true });
    expect(await openSockets()).toBe(1);
    api.advance(10 * SECOND);
    await room.host.patch(room.url, { locked: false });
    expect(await openSockets()).toBe(0);
  });

  test("a member keeps the five newest sockets", async () => {
    const room = await openRoom(api, ["Ann"]);
    for (const tab of "abcdef") {
      api.advance(1);
      await room.listen(room.members[0], tab);
    }
    expect(await hearers(() => room.play(CATS))).toEqual([..."bcdef"]);
  });

  test.each([
    ["fails", () => Promise.reject(new Error("refused"))],
    ["never answers", () => new Promise(() => {})],
  ])("a push that %s does not fail the move", async (_, push) => {
    const room = await listeningRoom();
    const [game] = await room.play({ gameType: "hangman", word: "dog", countdown: 0 });
    api.push = push;
    expect((await game.guess("dog")).body.game.status).toBe("won");
  });
});

import { seededRandom } from "../../lib/core/random";
import { defaultName, displayName, madeUpName } from "../../lib/services/callers/names";
import { keyIn } from "../../lib/store/item";
import { members, roomKey } from "../../lib/store/records/rooms";
import { refusal, useApi } from "../support/api";
import { CATS, namesIn, openRoom, scoresOf } from "../support/rooms";

const api = useApi({ RATE_LIMITS: "on" });
const MADE_UP = /^[A-Z][a-z]+ [A-Z][a-z]+$/;
const rename = (player, name) => player.patch("/v1/players/me", { name });
const joinAs = ({ url }, player, name, options) => player.post(`${url}/members`, { name }, options);

test("a name for one room leaves the player's own alone, and outlasts renames and leaving", async () => {
  const room = await openRoom(api, []);
  const otter = await api.player("Otter");
  expect((await joinAs(room, otter, " Ann ", { key: "k" })).status).toBe(201);
  expect((await otter.get("/v1/players/me")).body.name).toBe("Otter");
  await rename(otter, "Heron");
  await otter.delete(`${room.url}/members/${otter.id}`);
  await joinAs(room, otter, undefined);
  expect(await namesIn(room)).toEqual(["Ann"]);

  expect((await joinAs(room, otter, "Annie")).status).toBe(200);
  await joinAs(room, otter, " Ann ", { key: "k" });
  expect(await namesIn(room)).toEqual(["Annie"]);
  expect(await joinAs(room, otter, "\u200b")).toMatchObject(
    refusal(400, "invalid_request", { field: "name" }),
  );
});

test("whoever had a name first keeps it, in past standings and the report too", async () => {
  const room = await openRoom(api, ["Ann", "Ben"]);
  const [, bens] = await room.play(CATS);
  await bens.submit(["cat"]);
  await room.host.post(`${room.url}/rounds/1/finish`);
  await rename(room.members[0], "Ben");
  api.advance(1);
  await rename(room.members[1], "BEN");
  expect(scoresOf((await room.host.get(room.url)).body.round)).toEqual([
    [1, "BEN", 1],
    [2, "Ben (2)", 0],
  ]);
  expect((await room.host.get(`${room.url}/report.csv`)).text).toContain("Boggle,BEN,1,1,");

  await room.host.delete(`${room.url}/members/${room.members[1].id}`);
  expect(await namesIn(room)).toEqual(["Ben"]);
});

test("names that differ only by invisible characters count as the same", async () => {
  const twins = ["S\u200bam", "Sa\u00adm", "Sam\ufe0f", "Sam \u3164"];
  const room = await openRoom(api, ["Sam", ...twins]);
  expect(await namesIn(room)).toEqual(["Sam", ...twins.map((name, at) => `${name} (${at + 2})`)]);
});

test("in a locked room only the host changes a name, and the host's choice stays", async () => {
  const room = await openRoom(api, ["Ann"]);
  const { host, url } = room;
  const [ann] = room.members;
  const tryBothWays = async () => [
    (await rename(ann, "Zed")).status,
    (await joinAs(room, ann, "Zed")).status,
    ...(await namesIn(room)),
  ];
  await host.patch(url, { locked: true });
  expect(await tryBothWays()).toEqual([200, 200, "Ann"]);
  const renamed = await host.patch(`${url}/members/${ann.id}`, { name: "Ann B" });
  expect(renamed.body.members).toMatchObject([{ name: "Ann B" }]);
  await host.patch(url, { locked: false });
  expect(await tryBothWays()).toEqual([200, 200, "Ann B"]);
  expect(await host.patch(`${url}/members/nobody`, { name: "X" })).toMatchObject(
    refusal(404, "not_found"),
  );
});

test("a host who plays can change their own name in a locked room", async () => {
  const room = await openRoom(api, [], {});
  await room.host.patch(room.url, { locked: true });
  await rename(room.host, "Ms Lee");
  expect(await namesIn(room)).toEqual(["Ms Lee"]);
});

describe("of one who has left and one who was removed", () => {
  let room;
  beforeEach(async () => {
    room = await openRoom(api, ["Ann", "Ben"]);
    const [ann, ben] = room.members;
    await ann.delete(`${room.url}/members/${ann.id}`);
    await room.host.delete(`${room.url}/members/${ben.id}`);
  });

  test("the host can rename only the first", async () => {
    const renameInRoom = async ({ id }) =>
      (await room.host.patch(`${room.url}/members/${id}`, { name: "Cy" })).status;
    expect(await Promise.all(room.members.map(renameInRoom))).toEqual([200, 404]);
  });

  test("an invitation calls only the second removed", async () => {
    const isRemoved = async (player) =>
      (await player.get(`/v1/invitations/${room.code}`)).body.removed;
    expect(await Promise.all(room.members.map(isRemoved))).toEqual([false, true]);
  });
});

test("with made-up names, nothing that a member sends is shown", async () => {
  const room = await openRoom(api, ["Ann"], { names: "generated" });
  const [ann] = room.members;
  await joinAs(room, await api.player(), "\u200b");
  const names = await namesIn(room);
  expect(names).toEqual(Array(3).fill(expect.stringMatching(MADE_UP)));
  await rename(ann, "Zed");
  await joinAs(room, ann, "Zed");
  await ann.delete(`${room.url}/members/${ann.id}`);
  expect((await joinAs(room, ann, "Zed")).body.names).toBe("generated");
  expect(await namesIn(room)).toEqual(names);
});

test("made-up names pass the name filter, and a full roster has no two alike", () => {
  const random = seededRandom(1);
  const taken = [];
  while (taken.length < 400) taken.push(madeUpName(random, taken));
  expect(new Set(taken).size).toBe(400);
  const all = [...new Set(Array.from({ length: 50_000 }, () => madeUpName(random)))];
  expect(all.map((name) => displayName(name))).toEqual(all);
});

test("a stored name that the filter refuses is shown as the default name", async () => {
  const room = await openRoom(api, ["Ann"]);
  const [{ id }] = room.members;
  const { table } = api.context;
  const key = keyIn(members((await table.get(roomKey(room.code))).id), id);
  await table.update(key, (member) => ({ ...member, name: "faggot" }));
  api.restart();
  expect(await namesIn(room)).toEqual([defaultName(id)]);
});

test("a host who does not play can join by giving a name, even when the room is locked", async () => {
  const room = await openRoom(api, []);
  await room.host.patch(room.url, { locked: true });
  await joinAs(room, room.host, undefined);
  expect(await namesIn(room)).toEqual([]);
  await joinAs(room, room.host, "Ms Lee");
  expect(await namesIn(room)).toEqual(["Ms Lee"]);
});

test("an invitation says how a join would go, and wrong codes are limited", async () => {
  const {
    host,
    url,
    code,
    members: [ann],
  } = await openRoom(api, ["Ann"]);
  const invitation = `/v1/invitations/${code.toLowerCase()}`;
  expect((await api.get(invitation)).body).toEqual({
    code,
    locked: false,
    names: "own",
    removed: false,
  });
  await host.patch(url, { locked: true });
  await host.delete(`${url}/members/${ann.id}`);
  expect((await ann.get(invitation)).body).toMatchObject({ locked: true, removed: true });
  await host.delete(url);
  for (let tries = 0; tries < 20; tries++) expect((await ann.get(invitation)).status).toBe(404);
  expect(await ann.get(invitation)).toMatchObject(refusal(429, "rate_limited"));
});

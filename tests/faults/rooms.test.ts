import { setTimeout as sleep } from "node:timers/promises";
import { PutItemCommand } from "@aws-sdk/client-dynamodb";
import { parse } from "csv-parse/sync";
import { MINUTE, SECOND } from "../../lib/core/time";
import { PLACE_HELD_MS } from "../../lib/services/mechanisms/places";
import { SNAPSHOT_LIFETIME_MS } from "../../lib/services/rooms/reading";
import { seatsKey } from "../../lib/store/records/rooms";
import { refusal, useApi } from "../support/api";
import { DEAD, dyingAtEveryWrite, holdBack } from "../support/faults";
import { CATS, DOG, fillRoom, namesIn, openRoom, scoresOf } from "../support/rooms";

const api = useApi();
const SLOW = 120 * SECOND;
const writesMember = ({ input }) => input.Item?.sk.S.startsWith("member#");

async function seatsIn({ code }) {
  const { data } = (await api.database.records()).find(({ pk }) => pk === `room-code#${code}`);
  return (await api.context.table.get(seatsKey(data.id))).members;
}

/** Runs `work` with a function that dies at the first call that `matches`. */
async function dyingAt(matches, work) {
  let isDead = false;
  api.proxy.intercept = (call, forward) => {
    isDead ||= matches(call);
    return isDead ? DEAD : forward();
  };
  const response = await work();
  api.proxy.intercept = undefined;
  return response;
}

test(
  "a failed join keeps nobody out of the last seat",
  async () => {
    const room = await openRoom(api, []);
    await fillRoom(api, room, 199);
    const [ghost, ann] = [await api.player(), await api.player()];
    const join = (player) => player.post(`${room.url}/members`);
    const leave = (player) => player.delete(`${room.url}/members/${player.id}`);

    api.proxy.intercept = (call, forward) => (writesMember(call) ? DEAD : forward());
    expect((await join(ghost)).status).toBe(503);
    api.proxy.intercept = undefined;
    expect((await join(ann)).status).toBe(201);
    await leave(ann);

    await dyingAt(writesMember, () => join(ghost));
    expect((await room.host.delete(`${room.url}/members/${ghost.id}`)).status).toBe(204);
    expect((await join(ann)).status).toBe(200);
    await leave(ann);

    await dyingAt(writesMember, () => join(ghost));
    expect(await join(ann)).toMatchObject(refusal(409, "room_full"));
    api.advance(PLACE_HELD_MS);
    expect((await join(ann)).status).toBe(200);
    await leave(ann);

    // A join that is under way is no ghost.
    holdBack(api, writesMember, async () => expect((await join(ann)).status).toBe(409));
    expect((await join(ghost)).status).toBe(201);
    expect(await namesIn(room)).toHaveLength(200);
  },
  SLOW,
);

test("another function's change shows at once, or soon if it died before announcing it", async () => {
  const room = await openRoom(api, ["Ann", "Ben"]);
  const [ann, ben] = room.members;
  const { rooms } = api.context.caches;
  async function elsewhere(change) {
    await namesIn(room);
    const kept = rooms.dump();
    await change();
    rooms.load(kept);
  }
  const remove = ({ id }) => room.host.delete(`${room.url}/members/${id}`);

  await elsewhere(() => remove(ann));
  expect([await namesIn(room), (await ann.get(room.url)).status]).toEqual([["Ben"], 404]);

  const isVersion = ({ isWrite, input }) => isWrite && input.Key?.sk.S === "version";
  await elsewhere(() => dyingAt(isVersion, () => remove(ben)));
  api.advance(SNAPSHOT_LIFETIME_MS);
  expect([await namesIn(room), (await ben.get(room.url)).status]).toEqual([[], 404]);

  const cy = await api.player("Cy");
  await elsewhere(() => dyingAt(isVersion, () => cy.post(`${room.url}/members`)));
  expect((await cy.get(room.url)).body.members).toMatchObject([{ name: "Cy" }]);
});

test("pushes go on while they get through, and those that are cut off are logged", async () => {
  const room = await openRoom(api, ["Ann", "Ben", "Cy", "Di", "Eve"]);
  for (const member of room.members) await room.listen(member);
  const arrived = [];
  let queue = Promise.resolve();
  api.push = async (name, _, signal) => {
    if (name === "Eve") return new Promise(() => {});
    queue = queue.then(() => sleep(500));
    await queue;
    if (!signal.aborted) arrived.push(name);
    return "sent";
  };
  await room.play(CATS, []);
  expect(arrived.sort()).toEqual(["Ann", "Ben", "Cy", "Di"]);
  expect(api.logs).toContainEqual(
    expect.objectContaining({ level: "warn", message: "push cut off", sockets: 1, of: 5 }),
  );
});

describe.each([
  ["cannot be decoded", () => "{"],
  ["has lost its fields", () => "{}"],
  ["breaks the rules", (data) => data.replace(/"(content|log|tally)":/g, '"$1":[{}],"was":')],
])("a record that %s", (_, spoil) => {
  async function damage(matches) {
    const item = (await api.database.items()).find(matches);
    const Item = { ...item, data: { S: spoil(item.data.S) } };
    await api.database.client.send(new PutItemCommand({ TableName: api.database.name, Item }));
    api.restart();
  }

  test.each(["game", "puzzle", "round", "tally", "member"])("stops no room: %s", async (kind) => {
    const room = await openRoom(api, ["Ann", "Ben"]);
    const { host, url } = room;
    const [ann, ben] = room.members;
    const [anns, bens] = await room.play(kind === "tally" ? CATS : DOG);
    if (kind === "tally") await host.post(`${url}/rounds/1/finish`);
    else await Promise.all([anns.guess("x"), bens.guess("dog")]);
    const isAnns = ({ data }) => !["game", "member"].includes(kind) || data.S.includes(ann.id);
    await damage((item) => item.sk.S.startsWith(kind) && isAnns(item));

    expect((await host.get(url)).status).toBe(200);
    api.advance(200 * SECOND);
    const { status, body } = await ben.get(url);
    expect(status).toBe(200);
    if (kind === "game") expect(scoresOf(body.round)[0]).toEqual([1, "Ben", 6]);
    const [next] = await room.play(DOG, [ben]);
    await next.guess("dog");
    await host.post(`${url}/rounds/2/finish`);
    const report = parse((await host.get(`${url}/report.csv`)).text, { bom: true, columns: true });
    expect(report).toContainEqual(
      expect.objectContaining({ Round: "2", Member: "Ben", Score: "6" }),
    );

    expect((await ann.delete("/v1/players/me")).status).toBe(204);
    expect((await host.delete(url)).status).toBe(204);
    const left = (await api.database.items()).map(({ pk }) => pk.S.split("#")[0]);
    expect([...new Set(left)].sort()).toEqual(["player", "room-code"]);
  });
});

test("one who comes back while their leaving is still under way keeps a seat", async () => {
  const room = await openRoom(api, ["Ann"]);
  const [ann] = room.members;
  const freesSeat = ({ input }) => input.UpdateExpression?.includes("DELETE");
  holdBack(api, freesSeat, () => ann.post(`${room.url}/members`));
  await ann.delete(`${room.url}/members/${ann.id}`);
  expect([await namesIn(room), await seatsIn(room)]).toEqual([["Ann"], [ann.id]]);
});

describe("after dying at any write", () => {
  test("a join can be sent again, and takes one seat", async () => {
    const room = await openRoom(api, []);
    const ann = await api.player("Ann");
    const join = () => ann.post(`${room.url}/members`, {}, { key: "k" });
    await dyingAtEveryWrite(api, async (dying) => {
      await dying(join);
      expect((await join()).status).toBe(201);
      expect([await namesIn(room), await seatsIn(room)]).toEqual([["Ann"], [ann.id]]);
    });
  });

  test("leaving can be sent again, and frees the seat and the round", async () => {
    const room = await openRoom(api, ["Ann"]);
    const [ann] = room.members;
    await room.play({ ...CATS, seconds: null });
    const leave = () => ann.delete(`${room.url}/members/${ann.id}`);
    await dyingAtEveryWrite(api, async (dying) => {
      await dying(leave);
      api.advance(MINUTE);
      await leave();
      expect(await seatsIn(room)).toEqual([]);
      expect((await room.host.get(room.url)).body).toMatchObject({
        members: [],
        round: { status: "finished" },
      });
    });
  });
});

test("deleting a room can be sent again after dying", async () => {
  const room = await openRoom(api, ["Ann"]);
  await room.listen(room.members[0]);
  const [game] = await room.play(CATS);
  await game.finish();
  await dyingAtEveryWrite(api, async (dying) => {
    await dying(() => room.host.delete(room.url));
    await room.host.delete(room.url);
    expect([(await room.host.get(room.url)).status, (await game.read()).status]).toEqual([
      404, 404,
    ]);
    const kinds = new Set((await api.database.records()).map(({ sk }) => sk));
    expect([...kinds].sort()).toEqual(["player", "room", "ticket"]);
  });
});

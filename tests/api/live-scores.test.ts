import { SECOND } from "../../lib/core/time";
import { MOST_READ_DIRECTLY } from "../../lib/services/rounds/live-scores";
import { useApi } from "../support/api";
import { DEAD, dyingAtEveryWrite } from "../support/faults";
import { CATS, openRoom } from "../support/rooms";

const api = useApi();
const LIVE = { ...CATS, liveScores: true };

const roundFor = async (player, { url }) => (await player.get(url)).body.round;
const leaders = ({ live }) =>
  live.filter(({ score }) => score > 0).map(({ player, score }) => [player.name, score]);
const isCount = ({ input }) => input.RequestItems !== undefined;

/** A round in which Ann and Ben have scored, and nobody has counted that yet. */
async function classOf(size) {
  const room = await openRoom(api, ["Ann", "Ben"]);
  const others = await room.joinMany(size - 2);
  const games = await room.play(LIVE);
  await games[0].submit(["cat"]);
  await games[1].submit(["cat", "cats"]);
  api.advance(5 * SECOND);
  return { ...room, others, games };
}
const SCORES = [
  ["Ben", 2],
  ["Ann", 1],
];

test("they are shown before cancelling, only when asked for and only during play", async () => {
  const room = await classOf(2);
  const [ann, ben] = room.members;
  const live = [
    { player: { id: ben.id, name: "Ben" }, score: 2 },
    { player: { id: ann.id, name: "Ann" }, score: 1 },
  ];
  expect((await roundFor(ann, room)).live).toEqual(live);
  expect((await ann.get(`${room.url}/rounds/1`)).body).toMatchObject({ live, pollSeconds: 2 });

  await room.host.post(`${room.url}/rounds/1/finish`);
  expect(await roundFor(ann, room)).not.toHaveProperty("live");
  await room.play(CATS);
  expect(await roundFor(ann, room)).not.toHaveProperty("live");
});

test("a Hangman game shows nothing until it is won, and then only its score", async () => {
  const room = await openRoom(api, ["Ann", "Ben"]);
  const [game] = await room.play({
    gameType: "hangman",
    word: "dog",
    countdown: 0,
    liveScores: true,
  });
  const ben = room.members[1];
  const before = await roundFor(ben, room);
  for (const letter of "dxo") await game.guess(letter);
  expect(await roundFor(ben, room)).toEqual(before);
  await game.guess("g");
  expect(leaders(await roundFor(ben, room))).toEqual([["Ann", 5]]);
});

test("a move makes the same calls as without them", async () => {
  const room = await classOf(MOST_READ_DIRECTLY + 1);
  const callsOfMove = async (game) =>
    (await api.callsOf(() => game.submit(["act"]))).map(({ isWrite }) => isWrite);
  const withLive = await callsOfMove(room.games[0]);
  await room.host.post(`${room.url}/rounds/1/finish`);
  expect(await callsOfMove((await room.play(CATS))[0])).toEqual(withLive);
});

test("a class shares one count, which is newer for the host than for a phone", async () => {
  const room = await classOf(25);
  const calls = await api.callsOf(async () => {
    const rounds = await Promise.all(room.others.slice(0, 5).map((one) => roundFor(one, room)));
    expect(rounds.at(-1).pollSeconds).toBe(3);
  });
  expect(calls.filter(isCount)).toHaveLength(1);

  await room.games[0].submit(["act", "acts"]);
  api.advance(1001);
  expect(leaders(await roundFor(room.others[0], room))).toEqual(SCORES);
  const projector = await roundFor(room.host, room);
  expect([projector.pollSeconds, leaders(projector)[0]]).toEqual([2, ["Ann", 3]]);

  await room.games[0].submit(["sat"]);
  api.advance(4001);
  expect(leaders(await roundFor(room.others[0], room))[0]).toEqual(["Ann", 4]);
});

describe("the shared count", () => {
  let room;
  beforeEach(async () => {
    room = await classOf(MOST_READ_DIRECTLY + 2);
  });

  test("gives nobody the score of a player who has been deleted", async () => {
    await roundFor(room.host, room);
    await room.members[0].delete("/v1/players/me");
    expect(leaders(await roundFor(room.host, room))).toEqual([["Ben", 2]]);
    await room.host.delete(room.url);
    expect((await api.database.items()).filter(({ sk }) => sk.S === "live")).toEqual([]);
  });

  test("is made again, wherever its reader dies", async () => {
    await dyingAtEveryWrite(api, async (dying) => {
      await dying(() => room.host.get(room.url));
      api.advance(SECOND);
      expect(leaders(await roundFor(room.host, room))).toEqual(SCORES);
    });
  });

  test("is done without when it cannot be stored", async () => {
    api.proxy.intercept = (call, forward) => (call.isWrite ? DEAD : forward());
    expect(leaders(await roundFor(room.host, room))).toEqual(SCORES);
  });
});

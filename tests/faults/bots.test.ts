import { SECOND } from "../../lib/core/time";
import { PLACE_HELD_MS } from "../../lib/services/mechanisms/places";
import { MAX_COMPUTERS } from "../../lib/services/rooms/computers";
import { useApi } from "../support/api";
import { addBot, botsIn, playOf, RICH, roomWithBot, storedScript } from "../support/bots";
import { dyingAtEveryWrite, holdBack, isWriteTo, loseWriteReplies } from "../support/faults";
import { openRoom } from "../support/rooms";

const api = useApi();

test("a lost reply adds one computer, and so does its retry", async () => {
  const room = await openRoom(api, []);
  loseWriteReplies(api);
  await addBot(room, "easy", { key: "k" });
  expect((await addBot(room, "easy", { key: "k" })).body.members).toHaveLength(1);
});

test("wherever the function dies, the last place is not lost", async () => {
  const room = await openRoom(api, []);
  for (let bots = 1; bots < MAX_COMPUTERS; bots++) await addBot(room);
  await dyingAtEveryWrite(api, async (dying) => {
    await dying(() => addBot(room, "easy", { key: "k" }));
    expect((await addBot(room, "easy", { key: "k" })).body.members).toHaveLength(MAX_COMPUTERS);
  });
  await room.host.delete(`${room.url}/members/${(await botsIn(room))[0].id}`);
  await dyingAtEveryWrite(api, async (dying) => {
    await dying(() => addBot(room));
    api.advance(PLACE_HELD_MS);
    await addBot(room);
    expect(await botsIn(room)).toHaveLength(MAX_COMPUTERS);
  });
});

test("deleting the room leaves nothing of a computer, even while it is being added", async () => {
  const room = await roomWithBot(api, ["Ann"]);
  await room.play(RICH);
  holdBack(api, isWriteTo("room#"), () => room.host.delete(room.url));
  expect((await addBot(room)).status).toBe(404);
  const left = (await api.database.items()).map(({ pk }) => pk.S);
  expect(left.filter((pk) => /^(room|round|puzzle|game)#/.test(pk))).toEqual([]);
});

test("wherever the close dies, the computer's game counts once", async () => {
  const room = await roomWithBot(api, ["Ann"]);
  const [game] = await room.play(RICH);
  const { length } = (await storedScript(api, room)).log;
  await dyingAtEveryWrite(api, async (dying) => {
    await dying(() => game.finish());
    api.advance(5 * SECOND);
    await game.finish();
    const { words, score, total } = await playOf(room, room.bot);
    expect([words.length, total]).toEqual([length, score]);
  });
});

import { banPlayer, eraseById } from "../../lib/services/workflows/moderation";
import { refusal, useApi } from "../support/api";
import { moderating } from "../support/bans";
import { dyingAtEveryWrite, holdBack, isWriteTo } from "../support/faults";
import { startBoggle } from "../support/games";
import { DOG, openRoom } from "../support/rooms";
import { maker, tracesOf, ZELDA } from "../support/takedowns";

const api = useApi();
const ME = "/v1/players/me";
const { ban, unban, rowsOf, storedRanks, challenge, playAll, guests } = moderating(api);

test.each(["game#", "player#", "ranks#"])(
  "a game's end that meets the ban at its write to %s leaves no rank",
  async (prefix) => {
    const troll = await api.player();
    const game = await startBoggle(troll, { puzzle: await challenge() });
    holdBack(api, isWriteTo(prefix), () => ban(troll));
    expect((await game.finish()).status).toBe(200);
    expect(await storedRanks(troll)).toEqual([]);
    await unban(troll);
    expect(await storedRanks(troll)).toHaveLength(1);
  },
);

test.each([
  ["a ban", ban, 0, 403],
  ["an unban", unban, 1, 200],
])("%s that dies is finished by running it again", async (_, command, rankCount, status) => {
  const { members, host, url } = await openRoom(api, ["Troll"]);
  const [troll] = members;
  await playAll(await challenge(), [troll]);
  if (command === unban) await ban(troll);
  await dyingAtEveryWrite(api, async (dying) => {
    await dying(() => command(troll).catch(() => undefined));
    await command(troll);
    expect(await storedRanks(troll)).toHaveLength(rankCount);
    expect((await troll.get(ME)).status).toBe(status);
    expect((await host.get(url)).body.members).toEqual([]);
  });
});

test("a row that a ban has not reached yet is not shown", async () => {
  const puzzle = await challenge();
  const [troll, ann] = await guests("Troll", "Ann");
  await playAll(puzzle, [troll, ann]);
  let rows;
  holdBack(api, isWriteTo("ranks#"), async () => {
    rows = await rowsOf(puzzle);
  });
  await ban(troll);
  expect(rows).toEqual(["1 Ann"]);
});

test("a challenge that is set while its setter is banned does not stay up", async () => {
  const troll = await api.player();
  holdBack(api, isWriteTo("player#"), () => banPlayer(api.context, troll.id));
  expect(await troll.post("/v1/puzzles", ZELDA)).toMatchObject(refusal(403, "forbidden"));
  expect(await tracesOf(api, /zelda/)).toEqual([]);
});

test.each([1, 2, 3])(
  "a join that meets the ban at write %i is refused, and dealt nothing",
  async (nth) => {
    const room = await openRoom(api, ["Ann"]);
    const troll = await api.player("Troll");
    let writes = 0;
    holdBack(
      api,
      ({ isWrite }) => isWrite && ++writes === nth,
      () => ban(troll),
    );
    expect(await troll.post(`${room.url}/members`)).toMatchObject(refusal(403, "forbidden"));
    await room.play(DOG);
    const { body, text } = await room.host.get(room.url);
    expect([body.round.progress.players, text.includes("Troll")]).toEqual([1, false]);
  },
);

test("erasing a banned player leaves nothing of theirs, even if it dies and is run again", async () => {
  const { troll } = await maker(api);
  await banPlayer(api.context, troll.id);
  await dyingAtEveryWrite(
    api,
    async (dying) => {
      await dying(() => eraseById(api.context, troll.id).catch(() => undefined));
      await eraseById(api.context, troll.id);
      expect(await tracesOf(api, new RegExp(`zelda|Troll|Mine|${troll.id}`))).toMatchObject([
        { sk: "player", data: { deleted: true } },
      ]);
    },
    { tableOnly: true },
  );
});

import { DAY, HOUR, SECOND } from "../../lib/core/time";
import { useApi } from "../support/api";
import { dyingAtEveryWrite, holdBack, isWriteTo, loseWriteReplies } from "../support/faults";
import { startBoggle, startHangman } from "../support/games";

const api = useApi();
const statsOf = async (player) => (await player.get("/v1/players/me")).body.stats;

test("stats count games that are over", async () => {
  const player = await api.player();
  await (await startHangman(player)).guess("fetch");
  await (await startHangman(player)).finish();
  await startHangman(player);
  for (const words of [["quite", "tie"], ["quit"]]) {
    const game = await startBoggle(player);
    await game.submit(words);
    await game.finish();
  }
  expect(await statsOf(player)).toMatchObject({
    hangman: { played: 2, won: 1 },
    boggle: { played: 2, bestScore: 3 },
  });
});

describe("a game counts exactly once", () => {
  test("when several requests end it together", async () => {
    const player = await api.player();
    const game = await startHangman(player);
    await Promise.all([game.finish(), game.guess("fetch"), game.finish(), statsOf(player)]);
    const won = Number((await game.read()).body.status === "won");
    expect((await statsOf(player)).hangman).toEqual({ played: 1, won });
  });

  test("when it runs out with nobody asking", async () => {
    const player = await api.player();
    await (await startBoggle(player)).submit(["quite"]);
    api.advance(HOUR);
    const both = await Promise.all([statsOf(player), statsOf(player)]);
    expect(both.map(({ boggle }) => boggle)).toEqual(Array(2).fill({ played: 1, bestScore: 2 }));
  });

  test("when nobody asks until it has expired", async () => {
    const player = await api.player();
    await startBoggle(player);
    api.advance(401 * DAY);
    expect((await statsOf(player)).boggle.played).toBe(1);
  });

  test("when every write's reply is lost", async () => {
    const player = await api.player();
    loseWriteReplies(api, () => statsOf(player));
    await (await startHangman(player)).guess("fetch");
    expect((await statsOf(player)).hangman).toEqual({ played: 1, won: 1 });
  });

  test.each(["create", "win", "count"])(
    "when the function dies at any write of: %s",
    async (step) => {
      const player = await api.player();
      const puzzle = (await api.post("/v1/puzzles", { gameType: "boggle", board: "ca/ts" })).body
        .id;
      const create = () => player.post("/v1/boggle/games", { puzzle }, { key: "k" });
      await dyingAtEveryWrite(api, async (dying) => {
        if (step === "create") await dying(create);
        const game = await startBoggle(player, { puzzle }, { key: "k" });
        await game.submit(["cat"]);
        if (step === "win") await dying(() => game.finish());
        api.advance(HOUR);
        if (step === "count") await dying(() => player.get("/v1/players/me"));
        expect((await statsOf(player)).boggle).toEqual({ played: 1, bestScore: 1 });
        expect((await api.get(`/v1/puzzles/${puzzle}/leaderboard`)).body.items).toHaveLength(1);
        expect((await player.get("/v1/players/me/games")).body.items).toHaveLength(1);
      });
    },
  );

  test("when its creation is replayed after it was counted", async () => {
    const player = await api.player();
    await (await startHangman(player, { word: "fetch" }, { key: "k" })).guess("fetch");
    expect((await startHangman(player, { word: "fetch" }, { key: "k" })).status).toBe("won");
    expect((await statsOf(player)).hangman).toEqual({ played: 1, won: 1 });
  });

  test("when a retry makes, plays and counts it while the first request is slow", async () => {
    const player = await api.player();
    const create = () => startHangman(player, { word: "fetch" }, { key: "k" });
    holdBack(api, isWriteTo("player#"), async () => (await create()).guess("fetch"));
    expect((await create()).status).toBe("won");
    expect((await statsOf(player)).hangman).toEqual({ played: 1, won: 1 });
  });
});

test("a deal that died before its game was stored counts for nothing", async () => {
  const player = await api.player();
  await dyingAtEveryWrite(api, async (dying) => {
    await dying(() => player.post("/v1/hangman/games", { seconds: 1 }));
    api.advance(HOUR);
    const games = (await api.database.records()).filter(({ data }) => data.ownerId === player.id);
    expect((await statsOf(player)).hangman.played).toBe(games.length);
  });
});

test("a slow word cannot land after its game was counted", async () => {
  const player = await api.player();
  const game = await startBoggle(player);
  holdBack(api, isWriteTo("game#"), async () => {
    api.advance(183 * SECOND);
    await statsOf(player);
  });
  expect((await game.submit(["quite"])).status).toBe(409);
  expect((await game.read()).body.score).toBe(0);
});

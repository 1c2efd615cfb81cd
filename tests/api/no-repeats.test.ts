import { useApi } from "../support/api";
import { dyingAtEveryWrite, holdBack, loseWriteReplies } from "../support/faults";
import { startHangman } from "../support/games";
import { openRoom } from "../support/rooms";

const api = useApi();

const WORDS = ["ant", "bee", "cat", "dog", "eel"];

async function listOf(owner, words = WORDS) {
  return (await owner.post("/v1/word-lists", { words })).body.id;
}

async function wordOf(game) {
  return (await game.finish()).body.word;
}

async function times(count, draw) {
  const words = [];
  while (words.length < count) words.push(await draw());
  return words;
}

const draws = (player, settings, count) =>
  times(count, async () => wordOf(await startHangman(player, settings)));

const storedDecks = async () =>
  (await api.database.items()).filter(({ sk }) => sk.S.startsWith("deck#"));

const isDeckWrite = ({ isWrite, input }) => isWrite && input.Item?.sk.S.startsWith("deck#");

describe("a player with a token", () => {
  test("gets every word of a list before any comes again, and none twice running", async () => {
    const player = await api.player("Ada");
    const words = await draws(player, { wordList: await listOf(player) }, 15);
    for (const start of [0, 5, 10]) expect(words.slice(start, start + 5).sort()).toEqual(WORDS);
    expect(words.filter((word, turn) => word === words[turn - 1])).toEqual([]);
  });

  test("has a deck for each category and level, which games of other words leave alone", async () => {
    const player = await api.player("Ada");
    const words = await times(10, async () => {
      await startHangman(player, { category: "animals", difficulty: "hard" });
      return (await draws(player, { category: "animals", difficulty: "easy" }, 1))[0];
    });
    expect(new Set(words).size).toBe(10);
  });

  test("gets the words that are added on the way, and not those taken out", async () => {
    const player = await api.player("Ada");
    const wordList = await listOf(player);
    const before = await draws(player, { wordList }, 3);
    const [removed, kept] = WORDS.filter((word) => !before.includes(word));
    const url = `/v1/word-lists/${wordList}`;
    await player.post(`${url}/add`, { words: ["asp", "fox", "yak"] });
    await player.post(`${url}/subtract`, { words: [removed, before[0]] });
    const after = await draws(player, { wordList }, 4);
    expect(after.sort()).toEqual(["asp", "fox", "yak", kept].sort());
  });

  test("gets different words from creates at once, and one word from a create's retries", async () => {
    const player = await api.player("Ada");
    const settings = { wordList: await listOf(player) };
    const keys = ["a", "a", "a", "b", "c", "d", "e"];
    const games = await Promise.all(keys.map((key) => startHangman(player, settings, { key })));
    expect((await Promise.all(games.slice(2).map(wordOf))).sort()).toEqual(WORDS);
  });

  test("loses no word to a create that dies", async () => {
    const player = await api.player("Ada");
    const settings = { wordList: await listOf(player, WORDS.slice(0, 3)) };
    const [first] = await draws(player, settings, 1);
    await dyingAtEveryWrite(api, async (dying) => {
      await dying(() => player.post("/v1/hangman/games", settings, { key: "k" }));
      const second = await wordOf(await startHangman(player, settings, { key: "k" }));
      const [third] = await draws(player, settings, 1);
      expect([first, second, third].sort()).toEqual(WORDS.slice(0, 3));
    });
  });

  test("loses no word to a lost reply", async () => {
    const player = await api.player("Ada");
    const settings = { wordList: await listOf(player) };
    const words = [];
    loseWriteReplies(api, async () => {
      if (words.length === 0) words.push(...(await draws(player, settings, 1)));
    });
    const game = await startHangman(player, settings);
    api.proxy.intercept = undefined;
    words.push(await wordOf(game), ...(await draws(player, settings, 3)));
    expect(words.sort()).toEqual(WORDS);
  });

  test("leaves no deck when deleted", async () => {
    const player = await api.player("Ada");
    await startHangman(player, {});
    expect(await storedDecks()).toHaveLength(1);
    await player.delete("/v1/players/me");
    expect(await storedDecks()).toEqual([]);
  });
});

test("no deck is kept without a token, for your own word, in evil mode or for Boggle", async () => {
  const player = await api.player("Ada");
  await startHangman(api, {});
  await startHangman(player, { word: "fetch" });
  await startHangman(player, { mode: "evil" });
  expect((await player.post("/v1/boggle/games")).status).toBe(201);
  expect(await storedDecks()).toEqual([]);
});

describe("a room", () => {
  async function openClass() {
    const room = await openRoom(api, ["Ada"]);
    const plan = { gameType: "hangman", wordList: await listOf(room.host), countdown: 0 };
    const start = (options) => room.host.post(`${room.url}/rounds`, plan, options);
    async function play(options) {
      const { number } = (await start(options)).body;
      return (await room.host.post(`${room.url}/rounds/${number}/finish`)).body.word;
    }
    return { ...room, start, play };
  }

  test("plays every word of a list, although a round's start failed", async () => {
    const room = await openClass();
    const words = await times(2, room.play);
    await dyingAtEveryWrite(api, async (dying) => {
      await dying(() => room.start({ key: "k" }));
      const rest = [await room.play({ key: "k" }), ...(await times(2, room.play))];
      expect([...words, ...rest].sort()).toEqual(WORDS);
    });
  });

  test("leaves no deck when deleted, even during a round's start", async () => {
    const [played, starting] = [await openClass(), await openClass()];
    await played.play();
    expect(await storedDecks()).toHaveLength(1);
    await played.host.delete(played.url);
    expect(await storedDecks()).toEqual([]);

    holdBack(api, isDeckWrite, () => starting.host.delete(starting.url));
    expect((await starting.start()).status).toBe(404);
    expect(await storedDecks()).toEqual([]);
  });
});

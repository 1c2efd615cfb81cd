import { useApi } from "../support/api";
import { DECK_WORDS, draws, listOf, openClass, storedDecks, times, wordOf } from "../support/decks";
import { startHangman } from "../support/games";

const api = useApi();

describe("a player with a token", () => {
  test("gets every word of a list before any comes again, and none twice running", async () => {
    const player = await api.player("Ada");
    const words = await draws(player, { wordList: await listOf(player) }, 15);
    for (const start of [0, 5, 10])
      expect(words.slice(start, start + 5).sort()).toEqual(DECK_WORDS);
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
    const [removed, kept] = DECK_WORDS.filter((word) => !before.includes(word));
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
    expect((await Promise.all(games.slice(2).map(wordOf))).sort()).toEqual(DECK_WORDS);
  });

  test("leaves no deck when deleted", async () => {
    const player = await api.player("Ada");
    await startHangman(player, {});
    expect(await storedDecks(api)).toHaveLength(1);
    await player.delete("/v1/players/me");
    expect(await storedDecks(api)).toEqual([]);
  });
});

test("no deck is kept without a token, for your own word or for Boggle", async () => {
  const player = await api.player("Ada");
  await startHangman(api, {});
  await startHangman(player, { word: "fetch" });
  expect((await player.post("/v1/boggle/games")).status).toBe(201);
  expect(await storedDecks(api)).toEqual([]);
});

test("a room plays every word of a list, and leaves no deck when deleted", async () => {
  const room = await openClass(api);
  expect((await times(5, room.play)).sort()).toEqual(DECK_WORDS);
  expect(await storedDecks(api)).toHaveLength(1);
  await room.host.delete(room.url);
  expect(await storedDecks(api)).toEqual([]);
});

describe("on a lesson's words", () => {
  const LESSON = ["ant", "bee", "cat", "dog", "eel", "fox", "frog", "horse"];

  test("evil mode repeats none for as many games as the count says, and leaves none out", async () => {
    const player = await api.player();
    const settings = { wordList: await listOf(player, LESSON), mode: "evil" };
    const { body } = await api.get(`/v1/hangman/word-count?${new URLSearchParams(settings)}`);
    expect(body).toEqual({ size: 8, words: 8, games: 5 });
    for (let pass = 0; pass < 3; pass++) {
      const words = await draws(player, settings, body.games);
      expect(new Set(words).size).toBe(body.games);
      expect(words).toEqual(expect.arrayContaining(["frog", "horse"]));
    }
  });

  test("a level's count is of the words that are then dealt", async () => {
    const player = await api.player();
    const settings = { wordList: await listOf(player, [...LESSON, "42"]), difficulty: "hard" };
    const { body } = await api.get(`/v1/hangman/word-count?${new URLSearchParams(settings)}`);
    expect(body).toEqual({ size: 9, words: 3, games: 3 });
    expect(new Set(await draws(player, settings, 6)).size).toBe(3);
  });
});

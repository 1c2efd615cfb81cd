import { randomUUID } from "node:crypto";
import { DAY } from "../../lib/core/time";
import { refusal, useApi } from "../support/api";
import { startBoggle, startHangman } from "../support/games";

const api = useApi();
const MISMATCH = refusal(422, "idempotency_mismatch");

describe("creating", () => {
  test("a retry gets the same game as it now stands, a day later too", async () => {
    const key = randomUUID();
    const game = await startHangman(api, { word: "fetch", maxStrikes: 3 }, { key });
    await game.guess("e");
    api.advance(DAY);
    const again = await api.post("/v1/hangman/games", '{ "maxStrikes":3, "word":"fetch" }', {
      key,
    });
    expect(again).toMatchObject({ status: 201, body: { id: game.id, userWord: "*e***" } });
    expect(await api.post("/v1/hangman/games", { word: "dog" }, { key })).toMatchObject(MISMATCH);
  });

  test("simultaneous retries make one game and leave nothing else behind", async () => {
    const key = randomUUID();
    const games = await Promise.all([1, 2, 3, 4].map(() => startBoggle(api, {}, { key })));
    expect(new Set(games.map(({ id, board }) => `${id} ${board}`)).size).toBe(1);
    expect((await api.database.records()).map(({ sk }) => sk).sort()).toEqual(["game", "puzzle"]);
  });

  test.each(["with", "without"])(
    "%s a token, a retry gets its game although the list has gone",
    async (token) => {
      const teacher = await api.player();
      const { id: wordList } = (await teacher.post("/v1/word-lists", { words: ["fetch"] })).body;
      const [caller, key] = [token === "with" ? await api.player() : api, randomUUID()];
      const game = await startHangman(caller, { wordList }, { key });
      expect((await teacher.delete(`/v1/word-lists/${wordList}`)).status).toBe(204);
      expect((await startHangman(caller, { wordList }, { key })).id).toBe(game.id);
    },
  );

  test("without a token the key must be long", async () => {
    const response = await api.post("/v1/hangman/games", {}, { key: "x".repeat(31) });
    expect(response).toMatchObject(refusal(400, "invalid_request", { field: "Idempotency-Key" }));
  });

  test("a key is scoped to its caller and path", async () => {
    const [ann, ben] = [await api.player(), await api.player()];
    const games = [
      await startHangman(ann, {}, { key: "1" }),
      await startHangman(ben, {}, { key: "1" }),
      await startBoggle(ann, {}, { key: "1" }),
    ];
    expect(new Set(games.map(({ id }) => id)).size).toBe(3);
  });

  test("a refused request leaves its key unused", async () => {
    const key = randomUUID();
    expect((await api.post("/v1/hangman/games", { length: 40 }, { key })).status).toBe(422);
    expect((await api.post("/v1/hangman/games", { length: 4 }, { key })).status).toBe(201);
  });
});

describe("moving", () => {
  test("a word sent again with its key is accepted again and scored once", async () => {
    const game = await startBoggle(api);
    const first = await game.submit(["quit", "quit", "xx"], { key: "a" });
    await game.submit(["tie"]);
    const again = await game.submit(["quit", "quit", "xx"], { key: "a" });
    expect(again.body).toMatchObject({ results: first.body.results, game: { score: 2 } });
    expect(await game.submit(["quite"], { key: "a" })).toMatchObject(MISMATCH);
  });

  test("the move that ended the game is answered again", async () => {
    const game = await startHangman(api, { word: "fetch", maxStrikes: 1 });
    await game.guess("z", { key: "a" });
    expect(await game.guess("z", { key: "a" })).toMatchObject({
      status: 200,
      body: { outcome: "miss", game: { status: "lost", strikes: 1 } },
    });
  });

  test("a hint is spent once", async () => {
    const game = await startHangman(api);
    const take = () => game.hint({ kind: "letter" }, { key: "a" });
    const replies = await Promise.all([take(), take(), take()]);
    expect(new Set(replies.map(({ body }) => body.hint)).size).toBe(1);
    expect((await game.read()).body.hintsUsed).toBe(1);
  });

  test("a move that changed nothing is judged again", async () => {
    const game = await startHangman(api);
    await game.guess("e");
    expect((await game.guess("e", { key: "a" })).body.outcome).toBe("repeat");
    expect((await game.guess("f", { key: "a" })).body.outcome).toBe("hit");
  });

  test("the last 64 keyed moves are remembered, whatever came without a key", async () => {
    const game = await startBoggle(api, { board: "perslatgsineters" });
    const solved = await api.post("/v1/boggle/solve", { board: game.board });
    const words = solved.body.words.map(({ word }) => word);
    for (const word of words.slice(0, 65)) await game.submit([word], { key: word });
    for (const word of words.slice(65, 70)) await game.submit([word]);
    const outcome = async (word) =>
      (await game.submit([word], { key: word })).body.results[0].outcome;
    expect([await outcome(words[0]), await outcome(words[1])]).toEqual(["repeat", "accepted"]);
  });
});

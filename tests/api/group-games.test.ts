import { parseBoard } from "../../lib/boggle/board-input";
import { MAX_KEPT_CONTRIBUTORS, withCredit } from "../../lib/services/games/moves";
import { gameKey } from "../../lib/store/records/games";
import { refusal, useApi } from "../support/api";
import { creditsOf, startBoggle, startHangman } from "../support/games";

const api = useApi();
const guess = ({ url }, body, key) => api.post(`${url}/guesses`, body, { key });
const submit = ({ url }, by, words, key) => api.post(`${url}/words`, { words, by }, { key });

test("a Hangman guess earns the blanks that it fills, and a hint earns none", async () => {
  const game = await startHangman(api, { word: "crème brûlée" });
  await guess(game, { letter: "b" });
  expect(await creditsOf(game)).toBeUndefined();
  await guess(game, { letter: "x", by: "miss" });
  await guess(game, { letter: "e", by: "letter" });
  await guess(game, { letter: "e", by: "repeat" });
  await game.hint({ kind: "letter", by: "hint" });
  const { body } = await guess(game, { word: "creme brulee", by: "word" });
  expect(body.game.contributors).toEqual([
    { by: "word", points: 5 },
    { by: "letter", points: 4 },
    { by: "miss", points: 0 },
    { by: "hint", points: 0 },
  ]);
});

test("in evil mode the points add up to the letters that are shown", async () => {
  const game = await startHangman(api, { mode: "evil", length: 9, maxStrikes: 20 });
  for (const letter of "eaiou") await guess(game, { letter, by: letter });
  const { userWord } = (await game.read()).body;
  expect(Object.fromEntries(await creditsOf(game))).toEqual(
    Object.fromEntries([..."eaiou"].map((letter) => [letter, userWord.split(letter).length - 1])),
  );
  expect(userWord).toMatch(/\w/);
});

test("a Boggle word earns its points, and the first to reach a score stays ahead", async () => {
  const game = await startBoggle(api, { board: "ca/ts", wordList: "kids", bonusList: "full" });
  await submit(game, "bonus", ["scat"]);
  await submit(game, "wrong", ["dog"]);
  await submit(game, "first", ["cat"]);
  await submit(game, "second", ["cat", "act"]);
  await game.hint({ by: "first" });
  expect(await creditsOf(game)).toEqual([
    ["first", 1],
    ["second", 1],
    ["bonus", 0],
  ]);
});

test.each(["__proto__", "constructor", " <b>Wren</b>\n\0", "🦦".repeat(64)])(
  "%j is kept as it was sent",
  async (by) => {
    const game = await startBoggle(api);
    await submit(game, by, ["quit"]);
    await submit(game, by, ["quiet"]);
    expect(await creditsOf(game)).toEqual([[by, 3]]);
  },
);

test.each(["", "x".repeat(129), 7, null, "\ud800"])("%j names nobody", async (by) => {
  const game = await startBoggle(api);
  expect(await submit(game, by, ["quit"])).toMatchObject(
    refusal(400, "invalid_request", { field: "by" }),
  );
  expect((await game.read()).body.found).toEqual([]);
});

test("a word that many send at once is credited to the one who is told so", async () => {
  const game = await startBoggle(api);
  const names = [..."abcdefgh"];
  const replies = await Promise.all(names.map((by) => submit(game, by, ["quiet"])));
  const told = names.filter((_, at) => replies[at].body.results[0].outcome === "accepted");
  expect(told).toHaveLength(1);
  expect(await creditsOf(game)).toEqual([[told[0], 2]]);
});

test("a move's key fits one author", async () => {
  const game = await startHangman(api, { word: "otter" });
  const send = (by) => guess(game, { letter: "t", by }, "key");
  for (const _ of [1, 2]) expect((await send("wren")).body.outcome).toBe("hit");
  expect(await send("lark")).toMatchObject(refusal(422, "idempotency_mismatch"));
  expect(await creditsOf(game)).toEqual([["wren", 2]]);
});

test("a crowd with the longest names fits, and a latecomer can still lead", async () => {
  const game = await startBoggle(api);
  const longName = () =>
    String.fromCharCode(...crypto.getRandomValues(new Uint16Array(128)).map((n) => n % 0xd800));
  let contributors = [];
  for (let count = 0; count < MAX_KEPT_CONTRIBUTORS + 20; count++) {
    contributors = withCredit(contributors, { by: longName(), points: 1 });
  }
  const { table } = api.context;
  await table.update(gameKey(game.id), (stored) => ({ ...stored, contributors }));
  await submit(game, "late", ["quiet"]);
  await submit(game, contributors[300].by, ["tie"]);
  const scores = await creditsOf(game);
  expect(scores).toHaveLength(100);
  expect(scores.slice(0, 2)).toEqual([
    ["late", 2],
    [contributors[300].by, 2],
  ]);
  expect((await table.get(gameKey(game.id))).contributors).toHaveLength(MAX_KEPT_CONTRIBUTORS);
});

test.each([
  ["ca/ts", "C A\nT S"],
  ["qu i - / - t e / s a th", "Qu I  -\n-  T  E\nS  A  Th"],
])("the board %j is shown in columns, as text that gives the same board", async (text, shown) => {
  const { display, board } = await startBoggle(api, { board: text });
  expect(display.board).toBe(shown);
  expect(parseBoard(shown, "en")).toEqual(board);
});

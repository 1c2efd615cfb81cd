import { refusal, useApi } from "../support/api";
import { startBoggle } from "../support/games";
import { openRoom } from "../support/rooms";

const api = useApi();

const WORDS = [
  { word: "der Igel", clue: "hedgehog", also: ["das Igelchen"], groups: ["Week 1"] },
  { word: "Tee", groups: ["Week 2"] },
  { word: "See", groups: ["Week 3"] },
];

async function upload(teacher) {
  const { body } = await teacher.post("/v1/word-lists?language=de", { words: WORDS });
  api.restart();
  return body.id;
}

test("a round shows a week's clue from its start, and gives no free letter", async () => {
  const room = await openRoom(api, ["Ada", "Bo"]);
  const lesson = { wordList: await upload(room.host), group: "Week 1", showClue: true };
  const [ada, bo] = await room.play({ gameType: "hangman", countdown: 3, ...lesson });
  const round = async () => (await room.host.get(room.url)).body.round;
  expect(await round()).not.toHaveProperty("clue");
  api.advance(3000);
  expect(await round()).toMatchObject({ clue: "hedgehog", userWord: "*** ****" });
  expect(await ada.hint({ kind: "letter" })).toMatchObject(refusal(409, "no_hint"));

  const { game } = (await ada.guess("Igel")).body;
  expect(game).toMatchObject({ status: "won", clue: "hedgehog", hintsUsed: 0 });
  expect(game).not.toHaveProperty("spelling");
  expect((await bo.guess("igelchen")).body.game).toMatchObject({
    status: "won",
    spelling: "der Igel",
  });
  expect(await round()).toMatchObject({ word: "der igel", spelling: "der Igel" });
});

test("a board counts only the words of its group", async () => {
  const wordList = await upload(await api.player("Teacher"));
  const game = await startBoggle(api, { wordList, group: "Week 2", board: "te/se" });
  const { results } = (await game.submit(["tee", "see"])).body;
  expect(results.map(({ outcome }) => outcome)).toEqual(["accepted", "not_a_word"]);
});

test.each([
  ["hangman", {}, 422, "unsatisfiable"],
  ["boggle", {}, 422, "unsatisfiable"],
  ["hangman", { word: "dog" }, 400, "invalid_request"],
  ["hangman", { category: "animals" }, 400, "invalid_request"],
])("a group that %s with %j does not have is a %i", async (gameType, settings, status, code) => {
  const response = await api.post(`/v1/${gameType}/games`, { ...settings, group: "Week 1" });
  expect(response).toMatchObject(refusal(status, code, { field: "group" }));
});

import { withoutWords } from "../../lib/boggle/puzzle";
import { defaultName } from "../../lib/services/callers/names";
import { keyIn } from "../../lib/store/item";
import { members, roomKey } from "../../lib/store/records/rooms";
import { bundledCategories, bundledLanguages } from "../../lib/words/bundled";
import { isUnfitText } from "../../lib/words/text-filter";
import { refusal, useApi } from "../support/api";
import { startBoggle, startHangman } from "../support/games";
import { playingPair } from "../support/matches";
import { openRoom } from "../support/rooms";

const api = useApi();
const unfit = (field) => refusal(422, "unsatisfiable", { field });
const hangman = (settings) => ({ gameType: "hangman", ...settings });
const boggle = (settings) => ({ gameType: "boggle", ...settings });

test.each([
  [["moan", "fuck off", "evil.com"], "*** *** moan"],
  [[..."shit"], "h i s t"],
  [[..."tnc"], "c n t"],
  [["f", "uck"], "f ***"],
])("the wrong guesses %j reach others as %j, and the download as typed", async (guesses, shown) => {
  const room = await openRoom(api, ["Tom", "Ann"]);
  const [tom, ann] = room.members;
  const [game] = await room.play(hangman({ word: "jelly", countdown: 0 }));
  for (const guess of guesses) await game.guess(guess);
  await room.host.post(`${room.url}/rounds/1/finish`);
  const readBy = async (reader) =>
    (await reader.get(`${room.url}/rounds/1/players/${tom.id}`)).body.misses.join(" ");

  expect([await readBy(room.host), await readBy(ann)]).toEqual([shown, shown]);
  expect(await readBy(tom)).toBe(guesses.join(" "));
  expect((await room.host.get(`${room.url}/report.csv`)).text).toContain(guesses.join(", "));
  expect(await ann.get(game.url)).toMatchObject(refusal(404, "not_found"));
});

test.each([
  ["word", hangman({ word: "Drecksjude" })],
  ["word", hangman({ word: "kill all jews", familySafe: false })],
  ["clue", hangman({ word: "tom", clue: "He is a w4nker", showClue: true })],
  ["clue", hangman({ word: "tom", clue: "See example.com", hints: true })],
  ["language", hangman({ word: "tom", language: "en-fuckyou" })],
  ["board", boggle({ board: "ABCD SHIT EFGH LMNO" })],
  ["board", boggle({ board: "SABC HEFG ILMN TOPR" })],
])("an unfit %s is refused wherever others would see it: %j", async (field, settings) => {
  const { host, url } = await openRoom(api, []);
  const { gameType, ...own } = settings;
  const solo = await (gameType === "hangman" ? startHangman : startBoggle)(host, own);
  await solo.finish();
  for (const [path, body] of [
    ["/v1/puzzles", settings],
    ["/v1/puzzles", { fromGame: solo.id }],
    [`${url}/rounds`, settings],
    ["/v1/assignments", { ...settings, count: 1 }],
  ]) {
    expect(await host.post(path, body)).toMatchObject(unfit(field));
  }
});

test("a teacher's vocabulary is dealt to a class as it is, but makes no challenge", async () => {
  const { host, url } = await openRoom(api, []);
  const wordList = (await host.post("/v1/word-lists", { words: ["penis"] })).body.id;
  for (const [field, settings] of [
    ["wordList", hangman({ wordList })],
    ["wordList", hangman({ wordList, mode: "evil" })],
    ["include", boggle({ include: ["penis"] })],
  ]) {
    const { status, body } = await host.post(`${url}/rounds`, settings);
    await host.post(`${url}/rounds/${body.number}/finish`);
    const homework = await host.post("/v1/assignments", { ...settings, count: 1 });
    expect([status, homework.status]).toEqual([201, 201]);
    expect(await host.post("/v1/puzzles", settings)).toMatchObject(unfit(field));
  }
});

describe("an unfit word that a list brings by chance", () => {
  const CLEAN = ["hit", "hits", "sit", "his", "this", "shin", "hint", "thin", "tin"];
  async function listOf(words) {
    const player = await api.player();
    return { player, wordList: (await player.post("/v1/word-lists", { words })).body.id };
  }

  test("is left out of a Boggle challenge, made from settings or from a game", async () => {
    const { player, wordList } = await listOf(["shit", ...CLEAN]);
    const settings = { wordList, board: "SHX TIX XNX" };
    const solo = await startBoggle(player, settings);
    const { missed } = (await solo.finish()).body;
    expect(missed.map(({ word }) => word)).toContain("shit");
    for (const body of [boggle(settings), { fromGame: solo.id }]) {
      const puzzle = (await player.post("/v1/puzzles", body)).body.id;
      const game = await startBoggle(await api.player(), { puzzle });
      expect((await game.finish()).body.missed).toEqual(
        missed.filter(({ word }) => word !== "shit"),
      );
    }
  });

  test("leaves the other words of a board their own paths, marks and twins", () => {
    const puzzle = { words: ["a", "b", "c"], paths: ["1", "2", "3"], rarity: "-r-", planted: [2] };
    const more = { bonus: ["d", "e"], twins: { 0: ["á"], 4: ["é"] } };
    expect(withoutWords({ ...puzzle, ...more }, new Set("acd"))).toEqual({
      ...{ words: ["b", "c"], paths: ["2", "3"], rarity: "r-", planted: [1] },
      ...{ bonus: ["e"], twins: { 2: ["é"] } },
    });
  });

  test.each(["classic", "evil"])("is never the word of a %s challenge", async (mode) => {
    const { player, wordList } = await listOf(["shit", "shin", "hint", "thin"]);
    for (let tries = 0; tries < 12; tries++) {
      const { status, body } = await player.post("/v1/puzzles", hangman({ wordList, mode }));
      expect(status).toBe(201);
      const game = await startHangman(player, { puzzle: body.id });
      expect(CLEAN).toContain((await game.finish()).body.word);
    }
  });

  test("is refused where it is much of the board", async () => {
    const { player, wordList } = await listOf(["shit", "hit"]);
    const settings = boggle({ wordList, board: "SHX TIX XNX" });
    expect(await player.post("/v1/puzzles", settings)).toMatchObject(unfit("wordList"));
  });
});

test.each([
  ["en", "Uranus"],
  ["en", "Offa's Dyke"],
  ["en", "cock-a-doodle-doo"],
  ["fr", "cul-de-sac"],
  ["fr", "Il fait noir dehors"],
  ["es", "La zorra y las uvas"],
  ["nl", "De Zwarte Dood"],
])("a lesson in %s may be about %s", (language, text) => {
  expect(isUnfitText(text, language)).toBe(false);
});

test("an assignment's name passes the filter", async () => {
  const teacher = await api.player();
  const set = (name) => teacher.post("/v1/assignments", hangman({ name, count: 1 }));
  expect(await set("Tom is a twat")).toMatchObject(
    refusal(400, "invalid_request", { field: "name" }),
  );
  expect((await set("Week 3: who's hit the pen, is it you?")).status).toBe(201);
});

test("a clean word of the puzzle's language passes, though it is rude in another", async () => {
  const statusOf = async (word, language, clue = undefined) =>
    (await api.post("/v1/puzzles", hangman({ word, language, clue }))).status;
  expect([
    await statusOf("retard", "fr"),
    await statusOf("negro", "es"),
    await statusOf("Möhren", "de"),
    await statusOf("ink", "en", "What your mom's pen is filled with, net of the nib"),
    await statusOf("retard", "en"),
    await statusOf("Mohren", "de"),
  ]).toEqual([201, 201, 201, 201, 422, 422]);
});

test("no word or clue of any language's categories is unfit", () => {
  const refused = bundledLanguages().flatMap((language) =>
    bundledCategories(language)
      .flatMap(({ words, clue }) => words.flatMap((word) => [word, clue(word) ?? ""]))
      .filter((text) => isUnfitText(text, language)),
  );
  expect(refused).toEqual([]);
});

describe("a quick match", () => {
  const otherIn = ({ members }, { id }) => members.find((member) => member.id !== id);

  test("shows a player their own id, and never their opponent's", async () => {
    const [ann, ben] = await playingPair(api);
    const seen = [await ben.get(ben.url), await ben.get(`${ben.url}/rounds/1`)];
    const alias = otherIn(seen[0].body, ben).id;
    const game = await ann.game();
    await game.guess(game.word);
    seen.push(await (await ben.game()).finish());
    const play = await ben.get(`${ben.url}/rounds/1/players/${alias}`);
    seen.push(play, await ben.get(ben.url), await ben.post(`${ben.url}/members`));

    expect(seen.filter(({ status, text }) => status !== 200 || text.includes(ann.id))).toEqual([]);
    expect(seen[1].body.live.map(({ player }) => player.id).sort()).toEqual([alias, ben.id].sort());
    expect((await ben.room()).round.standings.map(({ player }) => player.id)).toEqual([
      alias,
      ben.id,
    ]);
    expect(play.body.words).toMatchObject([{ word: game.word }]);
  });

  test("does not confirm a guess at the opponent's id, nor use an alias twice", async () => {
    const [ann, ben] = await playingPair(api);
    const first = otherIn(await ben.room(), ben).id;
    for (const player of [ann, ben]) await (await player.game()).finish();
    expect((await ben.get(`${ben.url}/rounds/1/players/${ann.id}`)).status).toBe(404);
    for (const player of [ann, ben]) await player.ask();
    expect(await ben.opponents()).toEqual([ann.id]);
    expect(otherIn(await ben.room(), ben).id).not.toBe(first);
  });

  test("does not fall back on the default name, which tells of the id", async () => {
    const [ann, ben] = await playingPair(api);
    const { table } = api.context;
    const room = await table.get(roomKey((await ben.room()).code));
    await table.put(keyIn(members(room.id), ann.id), {
      id: ann.id,
      name: "Twat",
      status: "present",
    });
    api.restart();
    const { id, name } = otherIn(await ben.room(), ben);
    expect([name, id === ann.id]).toEqual([defaultName(id), false]);
  });
});

import { refusal, useApi } from "../support/api";
import { startHangman } from "../support/games";
import { endRound, openRoom } from "../support/rooms";

const api = useApi();
const LISTS = "/v1/word-lists";
const WORDS = [
  { word: "die Straße", clue: "the street", groups: ["Week 10"] },
  { word: "der Igel", clue: "the hedgehog", groups: ["Week 2", "Week 10"] },
  { word: "Fotograf", also: ["Photograph"] },
];

let owner;
let list;
let url;
beforeEach(async () => {
  owner = await api.player();
  list = (await owner.post(`${LISTS}?language=de`, { words: WORDS })).body;
  url = `${LISTS}/${list.id}`;
});

const entries = async (query = "", from = url) =>
  (await owner.get(`${from}/words?${query}`)).body.items;

test("an entry is stored whole, and its export uploads back the same", async () => {
  api.restart();
  expect(await entries()).toEqual([
    { ...WORDS[1], word: "der igel", spelling: "der Igel" },
    { ...WORDS[0], word: "die straße", spelling: "die Straße" },
    { ...WORDS[2], word: "fotograf", spelling: "Fotograf" },
  ]);
  const { text } = await owner.get(`${url}/words`, { headers: { accept: "text/csv" } });
  const copy = (await owner.post(`${LISTS}?language=de`, Buffer.from(text))).body;
  expect(await entries("", `${LISTS}/${copy.id}`)).toEqual(await entries());
});

test("a list shows its groups in order, and they follow its edits", async () => {
  expect(list.groups).toEqual([
    { name: "Week 2", size: 1 },
    { name: "Week 10", size: 2 },
  ]);
  const { body } = await owner.post(`${url}/subtract`, { words: ["der Igel"] });
  expect(body.groups).toEqual([{ name: "Week 10", size: 1 }]);
});

test("a game uses one group, and shows the word with its capitals", async () => {
  const game = await startHangman(api, { wordList: list.id, group: "Week 2" });
  expect((await game.guess("Igel")).body.game).toMatchObject({
    status: "won",
    spelling: "der Igel",
  });
});

test.each([
  ["search=HEDGE", ["der igel"]],
  ["search=phot%C3%B6", ["fotograf"]],
  ["group=Week+10&search=die", ["die straße"]],
  ["group=Week+3", []],
])("%s narrows the words", async (query, words) => {
  expect((await entries(query)).map(({ word }) => word)).toEqual(words);
});

test("adding keeps what an entry has, unless it replaces the entry", async () => {
  await owner.post(`${url}/add`, { words: [{ word: "fotograf", clue: "photographer" }] });
  expect((await entries("search=foto"))[0]).toMatchObject({
    spelling: "Fotograf",
    also: ["Photograph"],
  });
  await owner.post(`${url}/add`, { words: ["fotograf"], replace: true });
  api.restart();
  expect(await entries("search=foto")).toEqual([{ word: "fotograf" }]);
});

test("only its owner renames a list", async () => {
  const rename = (client, name, at = url) => client.patch(at, { name });
  expect((await rename(owner, " Tiere ")).body).toMatchObject({ name: "Tiere", size: 3 });
  expect(await rename(owner, " ")).toMatchObject(
    refusal(400, "invalid_request", { field: "name" }),
  );
  expect(await rename(await api.player(), "Mine")).toMatchObject(refusal(404, "not_found"));
  expect(await rename(owner, "Mine", `${LISTS}/common`)).toMatchObject(refusal(403, "forbidden"));
  expect((await owner.get(url)).body.name).toBe("Tiere");
});

test("a preview stores nothing, and its language picks the column", async () => {
  const file = Buffer.from("English,Spanish\nthe sun,el sol\ntable,mesa\n");
  const isChanged = await api.isChangedBy(async () => {
    const { body } = await owner.post(`${LISTS}/preview?language=es`, file);
    expect(body.entries).toEqual([
      { line: 2, word: "el sol", clue: "the sun" },
      { line: 3, word: "mesa", clue: "table" },
    ]);
  });
  expect(isChanged).toBe(false);
});

describe("a word that two groups teach differently", () => {
  const MEAL = { spelling: "Essen", clue: "the meal", groups: ["Week 2"] };
  const EAT = { clue: "to eat", groups: ["Week 3"] };
  const BOTH = { word: "essen", ...MEAL, groups: ["Week 2", "Week 3"], senses: [EAT] };
  const FILE = "word,clue,groups\nEssen,the meal,Week 2\nessen,to eat,Week 3\n";

  beforeEach(async () => {
    list = (await owner.post(`${LISTS}?language=de`, Buffer.from(FILE))).body;
    url = `${LISTS}/${list.id}`;
  });

  async function taught(group) {
    const game = await startHangman(api, { wordList: list.id, group, showClue: true });
    const { word, spelling = word, clue } = (await game.guess("essen")).body.game;
    return [spelling, clue];
  }

  test("is one entry, with a sense for each", async () => {
    api.restart();
    expect(await entries()).toEqual([BOTH]);
    expect([list.size, list.report.warningCount]).toEqual([1, 0]);
    expect(await entries("search=to+eat")).toEqual([BOTH]);
    expect(await entries("group=Week+3")).toEqual([
      { word: "essen", ...EAT, groups: ["Week 3", "Week 2"], senses: [MEAL] },
    ]);
  });

  test("is played in each group's own spelling and clue", async () => {
    expect(await taught("Week 2")).toEqual(["Essen", "the meal"]);
    expect(await taught("Week 3")).toEqual(["essen", "to eat"]);
  });

  test("changes only in the group that an edit names", async () => {
    const add = (entry) => owner.post(`${url}/add`, { words: [{ word: "essen", ...entry }] });
    await add({ clue: "to dine", groups: ["Week 3"] });
    await add({ word: "Essen", clue: "a city", groups: ["Week 4"] });
    await add({ groups: ["Revision"] });
    api.restart();
    expect(await Promise.all(["Week 2", "Week 3", "Week 4", "Revision"].map(taught))).toEqual([
      ["Essen", "the meal"],
      ["essen", "to dine"],
      ["Essen", "a city"],
      ["Essen", "the meal"],
    ]);
  });

  test("loses nothing when it is read in one group and written back, or exported", async () => {
    await owner.post(`${url}/add`, { words: await entries("group=Week+3"), replace: true });
    const { text } = await owner.get(`${url}/words`, { headers: { accept: "text/csv" } });
    list = (await owner.post(`${LISTS}?language=de`, Buffer.from(text))).body;
    expect(await taught("Week 2")).toEqual(["Essen", "the meal"]);
    expect(await taught("Week 3")).toEqual(["essen", "to eat"]);
  });
});

describe("correcting a list's language", () => {
  async function uploadInEnglish(words) {
    list = (await owner.post(`${LISTS}?name=Mine`, { words })).body;
    url = `${LISTS}/${list.id}`;
  }

  test("changes how it is played at once", async () => {
    await uploadInEnglish(["der Igel"]);
    const guessIgel = async () =>
      (await (await startHangman(api, { wordList: list.id })).guess("Igel")).body.game;
    expect(await guessIgel()).toMatchObject({ language: "en", strikes: 1 });
    const { body } = await owner.patch(url, { language: "DE" });
    expect(body).toMatchObject({ name: "Mine", language: "de", version: 2 });
    expect(await guessIgel()).toMatchObject({ language: "de", status: "won" });
    expect((await owner.patch(url, { language: "de" })).body.version).toBe(2);
  });

  test("cases its words afresh", async () => {
    await uploadInEnglish([{ word: "Irmak", clue: "river" }, "kedi"]);
    await owner.patch(url, { language: "tr" });
    api.restart();
    expect(await entries()).toEqual([
      { word: "kedi" },
      { word: "ırmak", spelling: "Irmak", clue: "river" },
    ]);
  });

  test("is refused where two words would become one", async () => {
    await uploadInEnglish(["Irmak", "ırmak"]);
    const { body } = await owner.patch(url, { language: "tr" });
    expect(body).toMatchObject({ code: "unsatisfiable", field: "language" });
    expect(body.detail).toContain("ırmak");
    expect((await owner.get(url)).body).toMatchObject({ language: "en", size: 2 });
  });
});

test("a round's review and report have each word's capitals", async () => {
  const room = await openRoom(api, ["Ada"]);
  const [game] = await room.play({
    gameType: "boggle",
    board: "HU/DN",
    language: "de",
    countdown: 0,
  });
  await game.submit(["hund"]);
  await endRound(room);
  const { body } = await room.host.get(`${room.url}/rounds/1/players/${room.members[0].id}`);
  expect(body.words).toMatchObject([{ word: "hund", spelling: "Hund" }]);
  const { text } = await room.host.get(`${room.url}/report.csv`);
  expect(text).toContain(",Hund,");
});

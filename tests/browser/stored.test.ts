// What each release kept in a browser, in the shapes that its source wrote, and where it must show.
// Add to these for a new release, and leave the earlier ones as they are.
import { useSite } from "./site";

const site = useSite();
const PASTED = "otter\nbadger\nheron";

/** A player with something of each kind on the server, for the stores to name. */
async function belongings() {
  const player = await site.api().createPlayer({ name: "Otter" });
  const client = site.api(player.token);
  const words = ["igel", "katze"].map((word, at) => ({ word, groups: [`Week ${at + 1}`] }));
  const list = await client.uploadWordList({ words }, { name: "Tiere" });
  const plan = { gameType: "hangman", name: "Spelling", wordList: list.id } as const;
  const { id: assignment } = await client.createAssignment(plan);
  return {
    player,
    client,
    list: list.id,
    assignment,
    room: (await client.createRoom()).code,
    game: (await client.createHangmanGame({ word: "cab" })).id,
    assignmentGame: (await client.createAssignmentGame(assignment, { name: "Otter" })).id,
  };
}

async function hasChosen(visitor, label, option) {
  const chosen = visitor.field(label).locator("option:checked");
  await chosen.filter({ hasText: option }).waitFor({ state: "attached" });
}

const isTicked = ({ page }, name) => page.getByLabel(name).and(page.locator(":checked")).waitFor();

const FIRST = {
  stores: ({ player, list, room, game }) => ({
    player: { ...player, choseName: true },
    words: list,
    rooms: [room],
    [`outbox:${game}`]: [{ key: "key-1", move: { guess: { letter: "b" } } }],
    [`report:${list}`]: {
      format: "table",
      encoding: "utf-8",
      header: ["Wort", "Bedeutung"],
      column: 1,
      repeats: 0,
      warnings: [{ line: 3, reason: "It has no letter." }],
      warningCount: 1,
    },
    "settings:hangman": { mode: "evil", maxStrikes: 10, difficulty: "hard" },
    "settings:boggle": { minLength: 5, seconds: 60 },
    "settings:round": { gameType: "hangman", countdown: 10 },
    "settings:hangman-round": { maxStrikes: 15 },
    "settings:list": { pasted: PASTED, name: "Animals", language: "en" },
  }),
  async check(visitor, { list, room, game }) {
    await visitor.open(`/#/hangman/${game}`);
    await visitor.page.locator(".keyboard .right", { hasText: /^B/ }).waitFor();
    await visitor.open("/#/me");
    expect(await visitor.field("Your name").inputValue()).toBe("Otter");
    await visitor.open("/#/hangman");
    await hasChosen(visitor, "Words", "Tiere");
    await hasChosen(visitor, "Strikes", "10");
    await isTicked(visitor, "Evil");
    await visitor.open("/#/boggle");
    await hasChosen(visitor, "Time limit", "1 minute");
    await hasChosen(visitor, "Words", "Tiere");
    await visitor.open("/#/rooms");
    await visitor.press(`Room ${room}`);
    await hasChosen(visitor, "Countdown", "10 seconds");
    await hasChosen(visitor, "Strikes", "15");
    await visitor.open(`/#/lists/${list}`);
    await visitor.sees("Wort, Bedeutung");
    await visitor.sees("It has no letter.");
    await visitor.open("/#/lists");
    expect(await visitor.field("Paste your words").inputValue()).toBe(PASTED);
  },
};

const WITH_ASSIGNMENTS = {
  stores(own) {
    const { words, ...kept } = FIRST.stores(own);
    const { list, room, game, assignment, assignmentGame } = own;
    const move = { guess: { letter: "b" } };
    return {
      ...kept,
      "words:hangman": list,
      "words:boggle": list,
      [`outbox:${game}`]: [{ key: "key-1", move, gameType: "hangman" }],
      "lost-moves": [{ gameType: "boggle", tried: "otters" }],
      "room-visit": { code: room, at: Date.now() },
      "homework-game": { assignment, game: assignmentGame },
      [`group:${list}`]: "Week 2",
      "settings:homework": { hints: true },
      "list-check": {
        source: "pasted",
        reading: {},
        fixes: { "2 word badger": { entry: { word: "beaver" } } },
      },
    };
  },
  async check(visitor, own) {
    await visitor.sees("too late to count: otters");
    await visitor.sees("Back to the room");
    await visitor.sees("Back to the homework");
    await FIRST.check(visitor, own);
    await visitor.open("/#/lists/new");
    await visitor.sees("beaver");
    await visitor.open(`/#/homework/new/${own.list}`);
    await hasChosen(visitor, "Group", "Week 2");
    await isTicked(visitor, /hints/i);
  },
};

const WITH_COMPUTERS = {
  stores: (own) => ({
    ...WITH_ASSIGNMENTS.stores(own),
    "word-language": "fr",
    "computer-level": "hard",
  }),
  async check(visitor, own) {
    await WITH_ASSIGNMENTS.check(visitor, own);
    await visitor.open("/#/computer/boggle");
    await isTicked(visitor, "Hard");
    await visitor.open("/#/hangman");
    await visitor.choose("Words", "Everyday words");
    await hasChosen(visitor, "Language of the words", "French");
    await visitor.page.evaluate("localStorage['wordgames-language'] = 'de'");
    await visitor.open("/");
    await visitor.sees("Was spielen wir?");
  },
};

test.each([
  ["1.0.0", FIRST],
  ["the first page with assignments", WITH_ASSIGNMENTS],
  ["1.1.0 or 1.2.0", WITH_COMPUTERS],
])("what %s kept in a browser opens whole", async (_, { stores, check }) => {
  const own = await belongings();
  const visitor = await site.visit("/");
  await visitor.store(stores(own));
  await check(visitor, own);
});

test("what 1.0.0 kept opens whole for a player whom a later release set aside", async () => {
  const own = await belongings();
  const kept = FIRST.stores(own);
  const stores = Object.fromEntries(
    Object.entries(kept).map(([name, value]) => [`wordgames:${name}`, JSON.stringify(value)]),
  );
  const visitor = await site.visit("/#/me");
  await visitor.store({ "set-aside": [{ player: kept.player, stores }] });
  await visitor.press("Switch back");
  await visitor.enter("The name of one of your word lists", "Tiere");
  await visitor.isInCookie();
  await FIRST.check(visitor, own);
});

import { mapConcurrently } from "../../lib/core/async";
import { seededRandom, shuffled } from "../../lib/core/random";
import { madeUpName } from "../../lib/services/callers/names";
import { useSite } from "./site";
import { PHONE } from "./visitor";

const site = useSite({ RATE_LIMITS: "off" });
const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
const BOARD = "perslatgsineters";

test("a pupil's rude guesses do not reach the projector", async () => {
  const host = await site.visit("/#/rooms", PROJECTOR);
  await host.press("Make a room");
  const code = await host.page.locator(".room-code").innerText();
  const pupil = site.api((await site.api().createPlayer({ name: "Tom" })).token);
  await pupil.joinRoom(code);
  const round = { gameType: "hangman", word: "moon", maxStrikes: 7, countdown: 0 };
  await site.api(await host.token()).startRound(code, round);
  const { gameId } = (await pupil.getRoom(code)).round;
  for (const letter of "shit") await pupil.guess(gameId, { letter });
  for (const word of ["fuck off", "moan", "wanker"]) await pupil.guess(gameId, { word });

  await host.page.locator("tbody tr").getByRole("button", { name: "Tom" }).click();
  await host.seesAllOf(host.page.getByText("moan"));
  const chips = host.page.getByRole("list").filter({ hasText: "moan" }).getByRole("listitem");
  expect((await chips.allTextContents()).join(" ")).toBe("*** *** h i moan s t");
  await host.checkScreen("rude-guesses");
});

// French has the longest texts.
test.each([
  ["en", { hangman: "Hangman", words: "Words", easy: "Easy", evil: "Evil" }],
  ["fr", { hangman: "Pendu", words: "Mots", easy: "Facile", evil: "Diabolique" }],
])(
  "a projector shows a round's whole form, and the code on one line: %s",
  async (locale, named) => {
    const player = await site.api().createPlayer();
    const teacher = site.api(player.token);
    const words = ["planet", "comet", "orbit", "star", "moon", "galaxy"];
    await teacher.uploadWordList({ words }, { name: "Space" });
    const { code } = await teacher.createRoom();
    const host = await site.visit("/", { ...PROJECTOR, locale });
    await host.store({ player });
    await host.open(`/#/room/${code}`);
    const form = host.page.locator(".next-round");
    const tick = (name) => form.getByRole("radio", { name, exact: true }).check();
    async function seesWholeForm() {
      const start = form.getByRole("button");
      await host.seesAllOf(start);
      const last = await form.getByRole("checkbox").last().boundingBox();
      expect((await start.boundingBox()).y).toBeGreaterThan(last.y + last.height);
      expect(await host.page.evaluate("scrollY")).toBe(0);
    }

    for (const game of ["Boggle", named.hangman]) {
      await tick(game);
      await seesWholeForm();
      await host.choose(named.words, `Space (6 ${named.words.toLowerCase()})`);
      await form.locator("p", { hasText: /\b6\b/ }).waitFor();
      await seesWholeForm();
    }
    for (const choice of [named.easy, named.evil]) await tick(choice);
    await form.locator(".note", { hasText: /\b2\b.*\b6\b.*\b2\b/ }).waitFor();
    await host.checkScreen(`round-form-${locale}`);
    await seesWholeForm();
    const [letters, qr] = [".room-code", ".qr-place"].map((part) => host.page.locator(part));
    expect((await letters.boundingBox()).height).toBeLessThan((await qr.boundingBox()).height);
  },
);

test.each([30, 200])(
  "a projector shows the whole of a class of %i",
  async (size) => {
    const host = await site.visit("/#/rooms", PROJECTOR);
    await host.press("Make a room");
    const code = await host.page.locator(".room-code").innerText();
    const teacher = site.api(await host.token());
    const ada = await site.visit(`/#/room/${code}`, PHONE);
    await ada.enter("Your name", "Ada");
    await ada.sees("You are in");

    const random = seededRandom(size);
    const names = [];
    while (names.length < size - 1) names.push(madeUpName(random, names));
    const pupils = await mapConcurrently(names, async (name) => {
      const pupil = site.api((await site.api().createPlayer({ name })).token);
      await pupil.joinRoom(code);
      return pupil;
    });
    async function seesAll(locator, count) {
      await locator.nth(count - 1).waitFor();
      expect(await host.page.evaluate("scrollY")).toBe(0);
      const lowest = (all) => Math.max(...all.map((one) => one.getBoundingClientRect().bottom));
      expect(await locator.evaluateAll(lowest)).toBeLessThanOrEqual(PROJECTOR.viewport.height);
    }
    const rows = host.page.locator("tbody tr");
    await host.page.getByRole("heading", { name: `Players ${size}` }).waitFor();
    await host.checkScreen(`class-${size}-lobby`);
    await seesAll(host.page.getByRole("list", { name: "Players" }).getByRole("listitem"), size);

    const gameOf = async (pupil) => (await pupil.getRoom(code)).round.gameId;
    const boggle = { gameType: "boggle", board: BOARD, duplicates: "count", hints: true };
    await teacher.startRound(code, { ...boggle, countdown: 0, seconds: 1200 });
    const words = (await teacher.solveBoggle({ board: BOARD })).words.map(({ word }) => word);
    const finds = pupils.map(() => shuffled(words, random).slice(0, 1 + random() * 25));
    await mapConcurrently([...pupils.entries()], async ([index, pupil]) => {
      const id = await gameOf(pupil);
      if (index % 7 === 0) await pupil.takeBoggleHint(id);
      await pupil.submitWords(id, { words: finds[index] });
    });
    await host.sees(`0 / ${size}`);
    await host.press("End the round");
    await host.seesAllOf(host.page.getByRole("list", { name: "Podium" }));
    await host.checkScreen(`class-${size}-standings`);
    await seesAll(rows, size);
    await host.sees("1 hint");

    const hangman = { gameType: "hangman", word: "moon", clue: "la luna" };
    await teacher.startRound(code, { ...hangman, countdown: 0, seconds: null });
    await ada.enter("A letter or the whole word", "moon");
    await ada.sees("You got the word!");
    await host.press("End the round");
    await ada.seesAllOf(ada.page.getByText(`You are number 1 of ${size}, with 6 points.`));
    await ada.seesAllOf(ada.page.getByText(new RegExp(`Overall you are number \\d+ of ${size}`)));
    await ada.page.locator("[aria-live]", { hasText: "The round is over" }).waitFor();
    await ada.checkScreen(`class-${size}-hangman-over`);
    await host.seesAllOf(host.page.getByRole("img", { name: "The word: m, o, o, n" }));
    await host.checkScreen(`class-${size}-hangman-over`);
    expect(await host.page.locator("[data-medal]").count()).toBe(1);

    await rows.last().getByRole("button").click();
    await host.seesAllOf(host.page.getByText("did not get the word."));
    await host.choose("Results of", "All rounds");
    await seesAll(rows, size);
    await host.press("Next round");
    await host.seesAllOf(host.button("Start the round"));
  },
  600_000,
);

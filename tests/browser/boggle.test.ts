import { useSite } from "./site";
import { DESKTOP, PHONE, SIDEWAYS, SMALL_PHONE } from "./visitor";

const site = useSite();
const ENTRY = "Drag, tap or type a word";

// Its cells are numbered row by row, from 0.
const BOARD = "PERS LATG SINE TERS";

async function playing(settings, device = DESKTOP) {
  const { id } = await site.api().createBoggleGame({ seconds: 600, ...settings });
  const player = await site.visit(`/#/boggle/${id}`, device);
  await player.button("Finish").waitFor();
  const onServer = () => site.api().getBoggleGame(id);
  const foundOnServer = async () => (await onServer()).found.map(({ word }) => word);
  return Object.assign(player, { onServer, foundOnServer });
}

const tile = ({ page }, cell) => page.locator(`[data-cell="${cell}"]`);

async function centreOf(player, cell) {
  const { x, y, width, height } = await tile(player, cell).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Waits until the line on the board runs through these `x,y` points. */
const pathIs = ({ page }, points) =>
  page.locator(`.trail [points="${points}"]`).waitFor({ state: "attached" });

async function dragMouse(player, cells) {
  for (const [index, cell] of cells.entries()) {
    const { x, y } = await centreOf(player, cell);
    await player.page.mouse.move(x, y, { steps: 8 });
    if (index === 0) await player.page.mouse.down();
  }
  await player.page.mouse.up();
}

async function dragFinger(player, cells) {
  // Found first, so that the drag is as quick as a fling.
  await touchAlong(player, await Promise.all(cells.map((cell) => centreOf(player, cell))));
}

async function touchAlong(player, points) {
  const devtools = await player.page.context().newCDPSession(player.page);
  const touch = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const [index, point] of points.entries()) {
    await touch(index === 0 ? "touchStart" : "touchMove", point);
  }
  await touch("touchEnd");
}

test("words are dragged, clicked, typed and picked by keys, then the missed ones show paths", async () => {
  const player = await playing({ board: BOARD });
  // Diagonals, and a step back that takes the "s" off again.
  await dragMouse(player, [0, 4, 5, 10, 7, 10, 6]);
  await player.sees("“plant” scores 2 points.");

  for (const cell of [2, 5, 6, 6]) await tile(player, cell).click();
  await player.sees("“rat” scores 1 point.");

  await tile(player, 8).focus();
  for (const key of ["Space", "ArrowRight", "Space", "ArrowRight", "Space", "Enter"]) {
    await player.page.keyboard.press(key);
  }
  await player.sees("“sin” scores 1 point.");

  for (const cell of [0, 1, 2]) await tile(player, cell).click();
  await player.page.keyboard.press("Backspace");
  await pathIs(player, "0,0 1,0");
  await player.page.keyboard.press("Escape");
  await pathIs(player, "");

  await player.page.keyboard.type("pears");
  await pathIs(player, "0,0 1,0 1,1 2,0 3,0");
  await player.checkScreen("boggle");
  await player.page.keyboard.press("Enter");
  await player.sees("“pears” scores 2 points.");
  expect(await player.foundOnServer()).toEqual(["plant", "rat", "sin", "pears"]);

  await player.press("Finish");
  await player.sees("You found 4 of");
  const missed = (await player.onServer()).missed.filter(({ rare }) => !rare);
  for (const key of ["Tab", "ArrowRight", "Enter"]) await player.page.keyboard.press(key);
  await pathIs(player, missed[1].path.join(" "));
  // "Show more", the found words, the folded rare ones, and the way on.
  for (const key of ["Tab", "Tab", "Tab", "Tab"]) await player.page.keyboard.press(key);
  await player.page.locator("a:focus", { hasText: "New game" }).waitFor();

  const { word, path } = missed[7];
  await player.page.getByRole("button", { name: new RegExp(`^${word} `) }).click();
  await pathIs(player, path.join(" "));
  await player.checkScreen("boggle-over");
});

test.each([
  ["upright", PHONE],
  ["sideways", SIDEWAYS],
])("a finger drags and taps words, on a phone held %s", async (_, device) => {
  const player = await playing({ board: BOARD }, device);
  const board = player.page.locator(".board");
  await player.seesAllOf(board);
  await dragFinger(player, [0, 4, 5, 10, 6]);
  await player.sees("“plant” scores 2 points.");
  for (const cell of [2, 5, 6]) await tile(player, cell).tap();
  await pathIs(player, "2,0 1,1 2,1");
  await player.checkScreen("boggle");
  await player.button("Enter").tap();
  await player.sees("“rat” scores 1 point.");
  await player.press("Finish");
  await player.sees("You found 2 of");
  await player.page.getByRole("button", { name: /^plant / }).tap();
  await pathIs(player, "0,0 0,1 1,1 2,2 2,1");
  await player.seesAllOf(board);
  await player.checkScreen("boggle-over");
});

test("no part of a drag is left for the browser to take for a fling, and a tap may slip", async () => {
  const player = await playing({ board: BOARD }, PHONE);
  await player.page.evaluate(`window.unheld = 0;
    addEventListener("touchmove", (event) => event.defaultPrevented || unheld++)`);
  const [p, l, a, t, r] = await Promise.all([0, 4, 5, 6, 2].map((cell) => centreOf(player, cell)));
  const slipped = ({ x, y }) => ({ x, y: y + 20 });
  await touchAlong(player, [p, slipped(p), l, a, t]);
  await touchAlong(player, [r]);
  await touchAlong(player, [a, slipped(a)]);
  await touchAlong(player, [t]);
  expect(await player.page.evaluate("unheld")).toBe(0);
  await pathIs(player, "2,0 1,1 2,1");
});

test("on a small phone the board stays put, and verdicts and hints are in sight", async () => {
  const player = await playing(
    { board: BOARD },
    { ...SMALL_PHONE, viewport: { width: 320, height: 480 } },
  );
  const placeOfBoard = () => player.page.locator(".board").boundingBox();
  const before = await placeOfBoard();
  const { words } = await site.api().solveBoggle({ board: BOARD });
  await site.api().submitWords((await player.onServer()).id, {
    words: words.slice(0, 100).map(({ word }) => word),
  });
  await dragFinger(player, [0, 4, 8, 9]);
  await player.seesAllOf(player.page.getByText("is not in the word list."));
  await player.checkScreen("boggle-verdict");
  expect(await placeOfBoard()).toEqual(before);

  await player.press("Hint");
  await player.seesAllOf(player.page.getByRole("status").getByText("letters starts at the"));
  await player.page.evaluate("scrollTo(0, 0)");
  await player.checkScreen("boggle-hint");
  const [{ length }] = (await player.onServer()).openHints;
  const badgeOf = (marked) => getComputedStyle(marked, "::after").content;
  expect(await player.page.locator(".tile.marked").evaluate(badgeOf)).toBe(`"${length}"`);
});

test("a word that differs from a found one by its accents is told which one", async () => {
  const player = await playing({ board: "COTE AAAA AAAA AAAA", language: "fr" });
  await player.enter(ENTRY, "côté");
  await player.enter(ENTRY, "côte");
  await player.sees("“côte” counts as “côté”, which was found already.");
});

test("a word that does not count is told why", async () => {
  const player = await playing({ board: BOARD });
  for (const [word, verdict] of [
    ["at", "is too short: use 3 letters or more."],
    ["zoo", "is not on the board."],
    ["plsi", "is not in the word list."],
    ["rat", "scores 1 point."],
    ["rat", "was found already."],
  ]) {
    await player.enter(ENTRY, word);
    await player.sees(`“${word}” ${verdict}`);
  }
});

test("a two-letter cell is one step, and a blocked cell is none", async () => {
  const board = [
    ["Qu", "I", ""],
    ["T", "E", "S"],
    ["", "A", "R"],
  ];
  const player = await playing({ board }, PHONE);
  await player.field(ENTRY).fill("quite");
  await pathIs(player, "0,0 1,0 0,1 1,1");
  await player.press("Clear");
  await player.press("Hint");
  await player.page.getByRole("button", { name: /, hint$/ }).waitFor();
  await player.checkScreen("boggle-blocked");
  await dragFinger(player, [0, 1, 2, 3]);
  await player.sees("“quit” scores 1 point.");
});

test("a hint can be read again, and planted words are marked", async () => {
  const player = await playing({ include: ["otter", "heron"] }, PHONE);
  await player.enter(ENTRY, "otter");
  await player.press("Hint");
  await player.sees("letters starts at the");
  await player.page.reload();
  const [{ length }] = (await player.onServer()).openHints;
  await player.sees(`A word of ${length} letters starts at the`);
  await player.sees("otter planted");
  await player.press("Finish");
  await player.page.getByRole("button", { name: /^heron planted/, pressed: true }).waitFor();
});

test("the form offers dice, and a board of one's own", async () => {
  const player = await site.visit("/#/boggle", PHONE);
  await player.choose("Board", "12 × 12");
  await player.page.getByLabel("Dice").check();
  const sent = player.page.waitForRequest("**/v1/boggle/games");
  await player.press("Play");
  expect((await sent).postDataJSON()).toMatchObject({ letters: "dice", size: 4 });
  await player.button("Finish").waitFor();

  await player.page.goBack();
  await player.page.getByLabel("My own board").check();
  await player.enter("Your board, row by row", "cat do");
  await player.sees("neither a square of cells");
  await player.checkScreen("boggle-own-board");
  await player.enter("Your board, row by row", "cat dog emu");
  await player.enter(ENTRY, "dog");
  await player.sees("“dog” scores 1 point.");
});

test("a 32×32 board on a phone scrolls to a hint, and to all of a typed word", async () => {
  const rows = Array.from({ length: 32 }, () => Array(32).fill("X"));
  rows[31].splice(26, 6, ..."RHYTHM");
  const cells = [1018, 1019, 1020, 1021, 1022, 1023];
  const player = await playing({ board: rows }, PHONE);
  expect((await tile(player, 0).boundingBox()).width).toBeGreaterThan(30);
  await player.press("Hint");
  await player.seesAllOf(tile(player, cells[0]));

  await player.page.locator(".board-frame").evaluate((frame) => frame.scrollTo(0, 0));
  await player.field("Tap or type a word").fill("rhythm");
  for (const cell of cells) await player.seesAllOf(tile(player, cell));
  await player.checkScreen("boggle-32");
  await player.press("Show the whole board");
  await player.press("Clear");
  await dragFinger(player, cells);
  await player.sees("“rhythm” scores 3 points.");
});

test("a long word's whole path shows in the review of a zoomed board", async () => {
  const rows = Array.from({ length: 16 }, () => Array(16).fill("X"));
  rows[9].splice(2, 12, ..."HIPPOPOTAMUS");
  const player = await playing({ board: rows }, PHONE);
  await player.press("Finish");
  await player.page.getByRole("button", { name: /^hippopotamus /, pressed: true }).waitFor();
  for (const cell of [146, 157]) await player.seesAllOf(tile(player, cell));
});

test("a game from the form runs on the server's clock, and ends by it", async () => {
  site.skip(3600);
  const player = await site.visit("/#/boggle");
  await player.choose("Board", "12 × 12");
  await player.choose("Time limit", "20 minutes");
  await player.checkScreen("boggle-setup");
  await player.press("Play");
  await player.page
    .getByRole("timer")
    .getByText(/^1\d:\d\d$/)
    .waitFor();
  await player.checkScreen("boggle-12");
  // The page learns of the jump from its next answer.
  site.skip(600);
  await player.enter(ENTRY, "zzz");
  await player.page
    .getByRole("timer")
    .getByText(/^\d:\d\d$/)
    .waitFor();

  const short = await playing({ board: BOARD, seconds: 600 });
  site.skip(595);
  await short.page.reload();
  await short.sees("You found 0 of");
});

test("words typed offline outlive a reload, and go in with the keys they had", async () => {
  const player = await playing({ board: BOARD }, PHONE);
  const keys = new Map();
  player.page.on("request", (request) => {
    if (!request.url().endsWith("/words")) return;
    keys.set(request.headers()["idempotency-key"], request.postDataJSON().words);
  });
  await player.setOffline(true);
  for (const word of ["rat", "sin", "plant"]) await player.enter(ENTRY, word);
  await player.sees("Not sent yet");
  await player.checkScreen("boggle-offline");

  await player.page.goto("about:blank");
  await player.setOffline(false);
  await player.page.goBack();
  await player.sees("“plant” scores 2 points.");
  expect(await player.foundOnServer()).toEqual(["rat", "sin", "plant"]);
  expect([...keys.values()]).toEqual([["rat"], ["sin", "plant"]]);
});

test("a word whose answer was lost still shows as accepted, not as a repeat", async () => {
  const player = await playing({ board: BOARD });
  await player.page.route(
    "**/words",
    async (route) => {
      const request = route.request();
      const id = request.url().split("/").at(-2);
      const idempotencyKey = request.headers()["idempotency-key"];
      await site.api().submitWords(id, request.postDataJSON(), { idempotencyKey });
      await route.abort("connectionreset");
    },
    { times: 1 },
  );
  await player.enter(ENTRY, "rat");
  await player.sees("“rat” scores 1 point.");
});

test("words that arrive after the end are named", async () => {
  const player = await playing({ board: BOARD });
  await player.setOffline(true);
  await player.enter(ENTRY, "rat");
  await player.sees("No connection.");
  site.skip(700);
  await player.setOffline(false);
  await player.sees("too late to count: rat");
});

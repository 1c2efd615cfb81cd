import { useSite } from "./site";
import { DESKTOP, PHONE } from "./visitor";

const site = useSite();
const LIST = "Year 7 – Météo";
const DO_IT = "Do the homework";
const SURE = "I have one of these, and can come back with it";

async function owner() {
  const player = { ...(await site.api().createPlayer({ name: "Ms Otter" })), choseName: true };
  const client = site.api(player.token);
  const list = await client.uploadWordList({ words: ["nuage"] }, { name: LIST });
  const assignment = await client.createAssignment({
    gameType: "hangman",
    name: "Week 9",
    count: 1,
  });
  return { player, client, list, assignment };
}

async function browserOf(player, path, device = DESKTOP) {
  const visitor = await site.visit(path, device);
  await visitor.store({ player, "settings:list": { pasted: "next week's test" } });
  return visitor;
}

const dialogOf = ({ page }) => page.getByRole("dialog");
const inDialog = (visitor, name) => dialogOf(visitor).getByRole("button", { name, exact: true });
const storageOf = ({ page }) => page.context().storageState().then(JSON.stringify);

async function confirmLeaving(visitor) {
  await visitor.page.getByLabel(SURE).check();
  await visitor.press("Sign out and hand over");
  await dialogOf(visitor).waitFor({ state: "detached" });
  await visitor.isInCookie();
}

async function expectGone(visitor, { player, client }) {
  await expect(client.getMe()).rejects.toMatchObject({ status: 401 });
  expect(await storageOf(visitor)).not.toMatch(new RegExp(`${player.id}|Otter|next week`));
}

test.each([DESKTOP, PHONE])(
  "an owner first saves a key, is then gone from every tab and from Back, and returns with the key",
  async (device) => {
    const teacher = await owner();
    const results = `/#/homework/${teacher.assignment.id}/results`;
    const visitor = await browserOf(teacher.player, results, device);
    const { page } = visitor;
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await tab.getByText("Download as CSV").waitFor();
    await visitor.press("You");
    await visitor.press("Hand over this browser");
    await visitor.sees("First save your key");
    expect(await visitor.button("Sign out and hand over").count()).toBe(0);
    await visitor.checkScreen("hand-over-without-key");

    const downloading = page.waitForEvent("download");
    await inDialog(visitor, "Save my key").click();
    const keyFile = await (await downloading).path();
    expect(await visitor.button("Sign out and hand over").isDisabled()).toBe(true);
    await visitor.checkScreen("hand-over");
    await confirmLeaving(visitor);
    await expectGone(visitor, teacher);
    await tab.getByRole("link", { name: DO_IT }).waitFor();
    await page.goBack();
    await visitor.sees(DO_IT);

    await visitor.press("You");
    await visitor.press("Use a saved key");
    await page.getByLabel("Your key's file").setInputFiles(keyFile);
    await visitor.sees("Others who played in this browser");
    await visitor.open(results);
    await visitor.sees("Download as CSV");
  },
);

/** Each leads from a browser that is the teacher's to the moment when someone else would have it. */
const WAYS = {
  async "a room's door"(visitor) {
    const { code } = await (await someoneElse()).createRoom();
    await visitor.open(`/#/room/${code}`);
    await visitor.press("Not Ms Otter?");
    return () => visitor.enter("Your name", "Heron");
  },
  async "an assignment's door"(visitor, { assignment }) {
    await visitor.open(`/#/homework/${assignment.id}`);
    await visitor.press("Not Ms Otter?");
    return () => visitor.enter("Your name", "Heron");
  },
  async "their own assignment"(visitor, { assignment }) {
    await visitor.open(`/#/homework/${assignment.id}`);
    return () => visitor.press("Hand over this browser");
  },
  async "a daily"(visitor) {
    await visitor.open("/#/daily/hangman");
    return () => visitor.page.getByRole("button", { name: /^Not Ms Otter/ }).click();
  },
  async "a link code"(visitor) {
    const other = await someoneElse();
    return async () => {
      await visitor.enter("Code from your other device", (await other.createLinkCode()).code);
    };
  },
  async "a saved key"(visitor) {
    const { token } = await site.api().createPlayer();
    return async () => {
      await visitor.press("Use a saved key");
      await visitor.enter("Or paste your key", token);
    };
  },
  async "Switch back"(visitor) {
    await visitor.store({ "set-aside": [{ player: await site.api().createPlayer(), stores: {} }] });
    return () => visitor.press("Switch back");
  },
};

const someoneElse = async () => site.api((await site.api().createPlayer()).token);

test.each(Object.keys(WAYS))("at %s an owner is asked, and stays or is signed out", async (way) => {
  const teacher = await owner();
  await teacher.client.createToken({ name: "Home laptop" });
  const visitor = await browserOf(teacher.player, "/#/me");
  const takeOver = await WAYS[way](visitor, teacher);

  await takeOver();
  await inDialog(visitor, "Cancel").click();
  await visitor.page.locator("[aria-busy=true]").waitFor({ state: "detached" });
  expect(await visitor.token()).toBe(teacher.player.token);

  await takeOver();
  await confirmLeaving(visitor);
  await expectGone(visitor, teacher);
});

test("an assignment's own page keeps no name of the owner who handed it over", async () => {
  const { player, client, assignment } = await owner();
  await client.createToken();
  const visitor = await browserOf(player, `/#/homework/${assignment.id}`);
  await visitor.press("Hand over this browser");
  await confirmLeaving(visitor);
  await visitor.page.waitForFunction(() => document.querySelector("main input")?.value === "");
  expect(await visitor.page.locator("main").innerText()).not.toContain("Otter");
});

test("a token that a code left unused, or that it replaced, does not pass for another device", async () => {
  const [teacher, colleague] = [await owner(), await someoneElse()];
  const visitor = await browserOf(teacher.player, "/#/me");
  const enterCodeOf = async (client) =>
    visitor.enter("Code from your other device", (await client.createLinkCode()).code);
  const withdrawal = () =>
    visitor.page.waitForResponse((response) => response.request().method() === "DELETE");

  await enterCodeOf(colleague);
  await Promise.all([withdrawal(), inDialog(visitor, "Cancel").click()]);
  expect((await colleague.listTokens()).items).toHaveLength(1);
  await visitor.page.locator("[aria-busy=true]").waitFor({ state: "detached" });
  await Promise.all([withdrawal(), enterCodeOf(teacher.client)]);
  await visitor.press("Hand over this browser");
  await visitor.sees("First save your key");
});

test("handing over leaves a saved key working, when the browser had to use the key's own token", async () => {
  const teacher = await owner();
  const { token } = await teacher.client.createToken({ name: "Clé" });
  for (let more = 0; more < 8; more++) await teacher.client.createToken();
  const visitor = await site.visit("/#/me");
  await visitor.press("Use a saved key");
  await visitor.enter("Or paste your key", token);
  await visitor.press("Hand over this browser");
  await confirmLeaving(visitor);
  expect(await storageOf(visitor)).not.toContain(token);
  expect((await site.api(token).getMe()).id).toBe(teacher.player.id);
});

test("a key that was saved in another language outlasts a hand-over by a browser that holds it", async () => {
  const { player } = await owner();
  const home = await browserOf(player, "/#/me", { ...DESKTOP, locale: "de" });
  const [token] = (await home.download("Meinen Schlüssel speichern")).match(/wgp_\w+/);
  await home.sees("Gespeicherter Schlüssel");
  const school = await browserOf({ ...player, token }, "/#/me");
  await school.press("Hand over this browser");
  await confirmLeaving(school);
  expect((await site.api(token).getMe()).id).toBe(player.id);
});

test("an owner whose token cannot be withdrawn stays, and is told", async () => {
  const teacher = await owner();
  await teacher.client.createToken();
  const visitor = await browserOf(teacher.player, "/#/me");
  await visitor.page.route("**/tokens/*", (route) => route.abort("connectionreset"));
  await visitor.press("Hand over this browser");
  await visitor.page.getByLabel(SURE).check();
  await visitor.press("Sign out and hand over");
  await visitor.sees("The server cannot be reached");
  expect(await visitor.token()).toBe(teacher.player.token);
});

test.each([DESKTOP, PHONE])(
  "an owner whom version 1.1 set aside cannot be removed, and comes back by naming a list",
  async (device) => {
    const { player, assignment } = await owner();
    const pupil = await site.api().createPlayer();
    const visitor = await site.visit(`/#/homework/${assignment.id}`, device);
    const stores = { [`wordgames:homework-name:${assignment.id}`]: '"Miss"' };
    await visitor.store({ player: pupil, "set-aside": [{ player, stores }] });
    await visitor.press("Go back as Miss");
    await visitor.enter("The name of one of your word lists", "Week 9");
    await visitor.sees("None of them has that name.");
    await visitor.checkScreen("owner-returns");
    await visitor.page.keyboard.press("Escape");

    await visitor.press("You");
    await visitor.press("Remove");
    await visitor.sees("which could be lost");
    await visitor.checkScreen("owner-stays");
    expect(await visitor.token()).toBe(pupil.token);
    await visitor.press("Switch back");
    await visitor.enter("The name of one of your word lists", "year 7 meteo");
    await visitor.page.getByRole("listitem").filter({ hasText: pupil.name }).waitFor();
    expect(await visitor.token()).toBe(player.token);
  },
);

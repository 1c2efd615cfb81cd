import { encode } from "uqr";
import { useSite } from "./site";
import { PHONE } from "./visitor";

const site = useSite();
const ENTRY = "Drag, tap or type a word";
const MARKUP = '<img src=x onerror="alert(1)">';

async function hostRoom(host) {
  await host.press("Make a room");
  return host.page.locator(".room-code").innerText();
}

async function join(code, name) {
  const pupil = await site.visit(`/#/room/${code}`, PHONE);
  await pupil.enter("Your name", name);
  await pupil.sees("You are in");
  return pupil;
}

test("a host and two pupils go from an upload, through two rounds, to the report", async () => {
  const host = await site.visit("/#/lists");
  await host.page.locator("[type=file]").setInputFiles({
    name: "Week 3.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("word,clue\nplanet,Orbits\ncomet,Icy\norbit,Path\nblack hole,Dense\n"),
  });
  await host.press("Add the list");
  await host.sees("4 words in English");
  await host.press("Use in a room");
  await host.checkScreen("rooms");
  const code = await hostRoom(host);

  const ada = await site.visit("/", PHONE);
  await ada.enter("Room code", ` ${code.toLowerCase()}`);
  await ada.field("Your name").fill("Ada");
  await ada.checkScreen("room-door");
  await ada.press("Join the room");
  await ada.sees("You are in, Ada!");
  await ada.checkScreen("room-waiting");
  const eve = await site.visit(await host.field("Link").inputValue(), PHONE);
  await eve.enter("Your name", MARKUP);
  await eve.sees(`You are in, ${MARKUP}!`);
  await host.sees(MARKUP);
  await host.checkScreen("room-host");

  await host.choose("Time limit", "10 minutes");
  await host.press("Start the round");
  await host.sees("0 / 2");
  await host.checkScreen("room-projector");
  await ada.enter(ENTRY, "planet");
  await ada.enter(ENTRY, "comet");
  await ada.sees("“comet” scores 2 points.");
  await ada.page.reload();
  await ada.sees("2 / 3");
  await ada.checkScreen("room-playing");
  await eve.setOffline(true);
  await eve.enter(ENTRY, "comet");
  await eve.sees("Not sent yet");
  await eve.setOffline(false);
  await eve.sees("“comet” scores 2 points.");
  await ada.press("Finish");
  await ada.page.getByRole("heading", { name: "Your words" }).waitFor();
  await host.sees("1 / 2");
  await host.press("End the round");

  for (const visitor of [host, ada, eve]) {
    expect(await visitor.table("Standings")).toEqual([
      ["1", "Ada", "3", "3"],
      ["2", MARKUP, "0", "0"],
    ]);
    expect(await visitor.page.locator("img").count()).toBe(0);
  }
  await host.page.getByRole("list", { name: "Nobody found" }).getByText("orbit").waitFor();
  await ada.page.getByRole("list", { name: "Missed" }).getByText("orbit").waitFor();
  await host.press(MARKUP);
  await host.sees("comet cancelled");
  await host.checkScreen("room-standings");
  await ada.checkScreen("room-standings");

  await host.page.getByLabel("Hangman", { exact: true }).check();
  await host.choose("Words", "A word of my own");
  await host.field("Clue (optional)").fill("It has phases");
  await host.sees("allow hints, or nobody will see it.");
  await host.enter("Word or phrase", "moon");
  await host.page.getByRole("img", { name: "blank, blank, blank, blank" }).waitFor();
  await host.checkScreen("room-hangman");
  await eve.enter("A letter or the whole word", "moon");
  await ada.press("Give up");
  await host.sees("The word was");
  expect(await host.table("Standings")).toEqual([
    ["1", MARKUP, "6", "6"],
    ["2", "Ada", "0", "3"],
  ]);
  await ada.sees("The word was “moon”.");
  await host.checkScreen("room-hangman-over");
  await host.choose("Results of", "Round 1");
  await host.sees("comet cancelled");

  const report = await host.download("Download the report");
  expect(report).toMatch(/^\ufeffRound,Game,Member/);
  expect(report).toContain('1,Boggle,Ada,1,3,2,"planet, comet",comet');
});

test("the host locks the room, removes a member, and deletes it", async () => {
  const host = await site.visit("/#/rooms", PHONE);
  const code = await hostRoom(host);
  const [sam, twin] = [await join(code, "Sam"), await join(code, "sam")];
  await twin.sees("sam (2)");

  await host.press("Lock the room");
  await host.sees("The room is locked.");
  await host.checkScreen("room-host");
  const late = await site.visit(`/#/room/${code}`);
  await late.enter("Your name", "Late");
  await late.sees("The room is locked. Ask the host to open it.");
  await host.press("Unlock the room");

  await host.press("Remove sam (2)");
  await twin.sees("You are no longer in this room.");
  await twin.press("Join the room");
  await twin.sees("The host removed you from this room");

  await host.press("Delete the room");
  await sam.sees("You are no longer in this room.");
  await late.press("Join the room");
  await late.sees(`There is no room ${code}.`);
});

test("a host can play, a countdown hides the board, and a latecomer watches", async () => {
  const host = await site.visit("/#/rooms");
  await host.page.getByLabel("I will play too").check();
  await host.field("Your name").fill("Host");
  const code = await hostRoom(host);
  const api = site.api(await host.token());
  await api.startRound(code, { gameType: "boggle", countdown: 60, seconds: 600 });
  await host.sees("Get ready!");
  expect(await host.page.locator(".tile").count()).toBe(0);
  await host.checkScreen("room-countdown");

  site.skip(60);
  const late = await site.visit(`/#/room/${code}`, PHONE);
  await late.enter("Your name", "مريم");
  await late.sees("Anyone who joins now plays the next round.");
  await late.checkScreen("room-projector");
  await host.press("Finish");
  expect(await late.table("Standings")).toEqual([["1", "Host", "0", "0"]]);

  await late.press("Leave the room");
  await late.sees("What shall we play?");
  await host.page.getByText("مريم").first().waitFor({ state: "detached" });
});

test("with a class of 30, the answer, the names and the next round stay in reach", async () => {
  const host = await site.visit("/#/rooms");
  const code = await hostRoom(host);
  const pupil = await join(code, "Ada");
  for (let seat = 2; seat <= 30; seat++) {
    const { token } = await site.api().createPlayer({ name: `Pupil ${seat}` });
    await site.api(token).joinRoom(code);
  }
  await host.sees("Pupil 30");
  await host.checkScreen("class-lobby");

  const api = site.api(await host.token());
  await api.startRound(code, { gameType: "hangman", word: "moon", countdown: 0, seconds: null });
  await pupil.enter("A letter or the whole word", "moon");
  await pupil.sees("You won!");
  await host.press("End the round");
  await pupil.seesAllOf(pupil.page.getByText("You are number 1 of 30, with 6 points."));
  await pupil.page.locator("[aria-live]", { hasText: "The round is over" }).waitFor();
  await host.seesAllOf(host.page.getByRole("img", { name: "The word: m, o, o, n" }));
  expect(await host.page.locator("[data-medal]").count()).toBe(1);
  await host.checkScreen("class-standings");

  await host.press("Pupil 30");
  await host.seesAllOf(host.page.getByText("Pupil 30 did not get the word."));
  await host.press("Next round");
  await host.seesAllOf(host.button("Start the round"));
});

test("the QR code holds the room's link", async () => {
  const host = await site.visit("/#/rooms");
  const code = await hostRoom(host);
  const { data } = encode(`${host.origin}/#/room/${code}`, { border: 4 });
  const drawn = await host.page
    .locator(".qr-code path")
    .evaluate(
      (path, rows) =>
        rows.map((row, y) => row.map((_, x) => path.isPointInFill(new DOMPoint(x + 0.5, y + 0.5)))),
      data,
    );
  expect(drawn).toEqual(data);
});

test("a pupil who played alone first is still asked for a name", async () => {
  const code = await hostRoom(await site.visit("/#/rooms"));
  const pupil = await site.visit("/#/hangman", PHONE);
  await pupil.press("Play");
  await pupil.sees("0 of 6");
  await pupil.open(`/#/room/${code}`);
  expect(await pupil.field("Your name").inputValue()).toBe("");
  await pupil.enter("Your name", "Ada");
  await pupil.sees("You are in, Ada!");
  await pupil.press("You");
  expect(await pupil.field("Your name").inputValue()).toBe("Ada");
});

test("a round's game that is opened early waits, and then shows by itself", async () => {
  const player = await site.visit("/#/me");
  await player.enter("Your name", "Ada");
  await player.sees("Saved.");
  const api = site.api(await player.token());
  const { code } = await api.createRoom();
  const { gameId } = await api.startRound(code, { gameType: "hangman", countdown: 60 });
  await player.page.clock.install();
  await player.open(`/#/hangman/${gameId}`);
  await player.sees("The round has not started yet.");
  site.skip(60);
  await player.page.clock.fastForward(60_000);
  await player.sees("0 of 6");
});

import { useSite } from "./site";
import { PHONE } from "./visitor";

const site = useSite();

async function paste(teacher, text) {
  await teacher.field("Paste your words").fill(text);
  await teacher.press("Add the list");
}

const chooseFile = ({ page }, buffer) =>
  page.locator("[type=file]").setInputFiles({ name: "words.txt", mimeType: "text/plain", buffer });

test("a pasted list is reported on, played, exported and deleted", async () => {
  const teacher = await site.visit("/#/lists", PHONE);
  await teacher.field("Paste your words").fill("niño\nNiño\n12345");
  await teacher.field("Name of the list").fill("<b>Español</b>");
  await teacher.choose("Language", "Spanish");
  await teacher.page.reload();
  await teacher.checkScreen("lists");
  await teacher.press("Add the list");
  await teacher.sees("1 word in Spanish");
  await teacher.sees("1 repeat counted once.");
  await teacher.sees("Line 3");
  await teacher.page.getByRole("heading", { name: "<b>Español</b>" }).waitFor();
  await teacher.checkScreen("list");
  expect(await teacher.download("Export as CSV")).toContain("niño");
  const address = teacher.page.url();

  await teacher.press("Play Hangman");
  await teacher.press("Play");
  for (const letter of "NIÑO") await teacher.press(letter);
  await teacher.page.locator(".verdict [lang=es]", { hasText: "niño" }).waitFor();

  await teacher.open(address);
  await teacher.press("Delete the list");
  await teacher.sees("None yet.");
});

test("a file with two readings asks for the setting that decides", async () => {
  const teacher = await site.visit("/#/lists");
  await paste(teacher, "cat dog fox owl");
  await teacher.sees("The file is one line with spaces in it.");
  await teacher.checkScreen("lists");
  await teacher.page.keyboard.type("space");
  expect(await teacher.field("Separator").inputValue()).toBe("space");
  await teacher.page.keyboard.press("Enter");
  await teacher.sees("4 words in English");
  await teacher.checkScreen("list");
});

test("a file's bytes reach the server as they are, with progress shown", async () => {
  const teacher = await site.visit("/#/lists");
  await chooseFile(teacher, Buffer.from("café\ncrème\n", "latin1"));
  const held = new Promise((hold) => teacher.page.route("**/v1/word-lists?*", hold, { times: 1 }));
  await teacher.press("Add the list");
  await teacher.page.getByRole("progressbar").waitFor();
  await (await held).continue();
  await teacher.sees("crème");
});

test("a file that is too large is refused before it is sent, and can be put aside", async () => {
  const teacher = await site.visit("/#/lists");
  await chooseFile(teacher, Buffer.alloc(5_000_000, "a\n"));
  await teacher.press("Add the list");
  await teacher.sees("The file is over 4.6 MB.");
  await teacher.press("Paste words instead");
  await paste(teacher, "otter");
  await teacher.sees("1 word in English");
});

test("of a list too long to plant, some words are picked", async () => {
  const { items } = await site.api().listWords("common", { limit: 1000 });
  const teacher = await site.visit("/#/lists");
  await paste(teacher, items.map(({ word }) => word).join("\n"));
  await teacher.press("Play Boggle");
  await teacher.choose("Words to hide", "Up to 10");
  await teacher.sees("Words picked at random");
  const sent = teacher.page.waitForRequest("**/v1/boggle/games");
  await teacher.press("Play");
  const { include } = (await sent).postDataJSON();
  expect(include).toHaveLength(10);
  await teacher.enter("Drag, tap or type a word", include[0]);
  await teacher.sees(`“${include[0]}” scores`);
});

test("words that no board can hold together are planted as far as they fit", async () => {
  const letter = (number) => String.fromCharCode(97 + (number % 16));
  const longWord = (seed) =>
    Array.from({ length: 90 }, (_, at) => letter(((seed + 3) * (at + 7) ** 3) % 1009)).join("");
  const teacher = await site.visit("/#/lists");
  await paste(teacher, Array.from({ length: 30 }, (_, seed) => longWord(seed)).join("\n"));
  await teacher.press("Play Boggle");
  await teacher.choose("Words to hide", "Up to 30");
  const statuses = [];
  teacher.page.on("response", (response) => {
    if (response.url().endsWith("/boggle/games")) statuses.push(response.status());
  });
  await teacher.press("Play");
  await teacher.button("Finish").waitFor();
  expect([statuses[0], statuses.at(-1)]).toEqual([422, 201]);
});

test("the teacher's screens load when they are opened, and come after a failure", async () => {
  const teacher = await site.visit("/#/");
  const asked = [];
  await teacher.page.route("**/assets/teacher.*", (route) =>
    asked.push(route) > 1 ? undefined : route.abort("connectionreset"),
  );
  await teacher.page.reload();
  await teacher.sees("What shall we play?");
  expect(asked).toEqual([]);
  await teacher.press("Lists");
  await teacher.sees("This screen has not loaded");
  await teacher.page.unroute("**/assets/teacher.*");
  await teacher.sees("Paste your words");
});

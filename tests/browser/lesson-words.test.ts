import { useSite } from "./site";
import { PHONE } from "./visitor";

const site = useSite();

const WORDS = [
  { word: "Essen", clue: "the meal", groups: ["Week 1"] },
  { word: "essen", clue: "to eat", groups: ["Week 2"] },
  ...["der Hund", "die Straße", "rot", "blau", "guten Tag"].map((word) => ({
    word,
    groups: ["Week 2"],
  })),
];

async function openList(language = "de", device = undefined) {
  const teacher = await site.visit("/#/lists", device);
  await teacher.field("Paste your words").fill("comet");
  await teacher.press("Check the list");
  await teacher.press("Save the list");
  await teacher.button("Add a word").waitFor();
  const api = site.api(await teacher.token());
  const { id } = await api.uploadWordList({ words: WORDS }, { language });
  await teacher.open(`/#/lists/${id}`);
  const taught = async (group) =>
    (await api.listWords(id, { group, search: "essen" })).items.map(
      ({ word, spelling = word, clue }) => `${spelling}: ${clue}`,
    );
  return { teacher, taught };
}

test("editing a word in one group leaves what it means in another", async () => {
  const { teacher, taught } = await openList("de", PHONE);
  await teacher.sees("to eat");
  await teacher.checkScreen("senses");
  await teacher.press("Change Essen");
  await teacher.field("Clue").first().fill("food");
  await teacher.checkScreen("senses-form");
  await teacher.press("Keep the change");
  await teacher.button("Change Essen").waitFor();

  await teacher.choose("Group", "Week 2 (6 words)");
  await teacher.press("Change essen");
  await teacher.field("Clue").fill("to dine");
  await teacher.press("Keep the change");
  await teacher.button("Change essen").waitFor();
  expect([await taught("Week 1"), await taught("Week 2")]).toEqual([
    ["Essen: food"],
    ["essen: to dine"],
  ]);
  await teacher.press("Remove essen");
  await teacher.button("Restore essen").waitFor();
  expect([await taught("Week 1"), await taught("Week 2")]).toEqual([["Essen: food"], []]);

  await teacher.press("Add a word");
  await teacher.field("Word").fill("Essen");
  await teacher.field("Clue").fill("a city");
  await teacher.press("Add the word");
  await teacher.sees("Added “Essen”.");
  expect([await taught("Week 1"), await taught("Week 2")]).toEqual([
    ["Essen: food"],
    ["Essen: a city"],
  ]);
});

test("a list's language is corrected, and Boggle then shows its words with their capitals", async () => {
  const { teacher } = await openList("en");
  await teacher.press("Change the language");
  await teacher.choose("Language", "German");
  await teacher.checkScreen("list-language");
  await teacher.press("Save the language");
  await teacher.sees("6 words in German");
  await teacher.press("Play Boggle");
  await teacher.sees("These settings leave 5 of the 6 words.");
  await teacher.press("Play");
  await teacher.enter("Drag, tap or type a word", "strasse");
  const found = teacher.page.getByRole("list", { name: "Found" }).locator("bdi");
  expect(await found.textContent()).toBe("Straße");
});

test("a round's form says how many words a level leaves, and the next room starts without it", async () => {
  const { teacher } = await openList();
  await teacher.choose("Group", "Week 2 (6 words)");
  await teacher.press("Use in a room");
  await teacher.press("Make a room");
  await teacher.page.getByLabel("Hangman", { exact: true }).check();
  await teacher.sees("These settings use all 6 words.");
  await teacher.page.getByLabel("Easy").check();
  await teacher.sees("These settings leave 2 of the 6 words.");
  await teacher.page.reload();
  await teacher.sees("These settings leave 2 of the 6 words.");
  await teacher.page.getByLabel("Evil").check();
  await teacher.sees("A word can come again after 2 games.");
  await teacher.checkScreen("words-left");

  await teacher.open("/#/rooms");
  await teacher.press("Make a room");
  await teacher.sees("These settings use all 6 words.");
  expect(await teacher.page.getByLabel("Evil").isChecked()).toBe(false);
});

import { useSite } from "./site";
import { PHONE } from "./visitor";

const site = useSite();

const LIST = `Week 1
der Igel - An Igel has spines
die Tür - door
die Quelle - spring
guten Tag - hello
der Hund - dog
die Katze - cat
Week 2
rot - red`;

async function printing(device = undefined, list = LIST, group = "Week 1 (6 words)") {
  const teacher = await site.visit("/#/lists", device);
  await teacher.field("Paste your words").fill(list);
  await teacher.choose("Language", "German");
  await teacher.press("Check the list");
  await teacher.press("Save the list");
  await teacher.choose("Group", group);
  await teacher.press("Print a sheet");
  return teacher;
}

const part = ({ page }, name) => page.getByRole("article", { name });

async function expectTwoPages({ page }) {
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);
  }
}

test("each path of the boards' key spells its word, on a page of its own", async () => {
  const teacher = await printing(PHONE);
  await teacher.choose("Words on each board", "Up to 4");
  await teacher.press("Make the sheet");
  await teacher.sees("The sheet has 5 of the 6 words.");
  await teacher.sees("Left out. Hangman only: a Boggle board cannot hold a phrase.");
  await teacher.sees("guten Tag");
  await teacher.checkScreen("print");
  const traced = await part(teacher, "Answer key")
    .getByRole("figure")
    .evaluateAll((figures) =>
      figures.map((figure) => {
        const rows = figure.querySelector("svg").ariaLabel.split(", ");
        const points = [...figure.querySelector("polyline").points];
        const letters = points.map(({ x, y }) => rows[Math.floor(y)].split(" ")[Math.floor(x)]);
        return `${figure.querySelector("bdi").textContent} ${letters.join("").toLowerCase()}`;
      }),
    );
  expect(traced.sort()).toEqual([
    "Hund hund",
    "Igel igel",
    "Katze katze",
    "Quelle quelle",
    "Tür tur",
  ]);
  await expectTwoPages(teacher);
});

test("a sheet of clues gives no word away, and its key is in the same order", async () => {
  const teacher = await printing();
  await teacher.page.getByLabel("Clues with blanks").check();
  await teacher.press("Make the sheet");
  await teacher.sees("Every word is on the sheet.");
  const questions = await part(teacher, "Worksheet").getByRole("listitem").all();
  const answers = await part(teacher, "Answer key").getByRole("listitem").allTextContents();
  const printed = await Promise.all(
    questions.map(async (question, place) => [
      answers[place],
      [await question.textContent(), await question.locator(".blank").count()],
    ]),
  );
  expect(Object.fromEntries(printed)).toEqual({
    "der Igel": ["An ___ has spines", 7],
    "die Tür": ["door", 6],
    "die Quelle": ["spring", 9],
    "guten Tag": ["hello", 8],
    "der Hund": ["dog", 7],
    "die Katze": ["cat", 8],
  });
  await expectTwoPages(teacher);
});

test("a sheet has its group's own clues, look-alikes too, and names the word that has none", async () => {
  const list = `Week 1\nEssen - the meal\nrot - red
Week 2\nessen - to eat\nJanuar - January\nApril - April\nMai - May\nJuni`;
  const teacher = await printing(undefined, list, "The whole list");
  await teacher.page.getByLabel("Clues with blanks").check();
  await teacher.press("Make the sheet");
  const clues = () => part(teacher, "Worksheet").getByRole("listitem").allTextContents();
  await teacher.sees("The sheet has 6 of the 7 words.");
  const leftOut = teacher.page.getByRole("list", { name: "Left out. No clue is given." });
  expect(await leftOut.textContent()).toBe("Juni");
  await teacher.checkScreen("print-left-out");
  await teacher.choose("Group", "Week 2 (5 words)");
  await teacher.press("Make the sheet");
  await teacher.sees("The sheet has 4 of the 5 words.");
  expect((await clues()).sort()).toEqual(["April", "January", "May", "to eat"]);
});

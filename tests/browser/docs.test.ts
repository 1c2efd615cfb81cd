import { useSite } from "./site";

const site = useSite();

test("the reference lists every operation, and trying one starts a real game", async () => {
  const reader = await site.visit("/");
  await reader.press("API reference");
  const { page } = reader;
  const operation = page.locator("#operations-Hangman-createHangmanGame");
  await operation.waitFor();
  const { paths } = await site.api().getOpenApi();
  expect(await page.locator(".opblock").count()).toBe(
    Object.values(paths).flatMap(Object.keys).length,
  );
  await reader.sees(/^createHangmanGame$/);
  await reader.checkScreen("docs");

  await operation.getByText("Start a game").click();
  await reader.press("Execute");
  const answer = operation.locator(".live-responses-table .response");
  expect(await answer.locator(".response-col_status").innerText()).toBe("201");
  expect(await answer.innerText()).toContain('"userWord"');
});

test("the licences are one link from the page", async () => {
  const reader = await site.visit("/");
  const link = await reader.page.getByRole("link", { name: "Licences" }).getAttribute("href");
  expect(await reader.page.evaluate(`fetch("${link}").then((file) => file.text())`)).toContain(
    "preact",
  );
});

import { scratchFolder, wordgames } from "../support/command";
import { useSite } from "./site";
import { PHONE } from "./visitor";

describe("on a local run that is up", () => {
  const env = { DATA_DIR: scratchFolder() };
  const site = useSite(env);

  test("a banned player is told so, in their own language", async () => {
    const player = await site.visit("/#/me", PHONE);
    await player.enter("Your name", "Troll");
    await player.sees("Saved.");
    const { id } = await site.api(await player.token()).getMe();
    expect((await wordgames(["players", "ban", id], { env })).status).toBe(0);

    await player.press("wordgames");
    await player.sees("This player has been banned.");
    await player.page.locator("#page-language").selectOption("de");
    await player.sees("Du wurdest auf dieser Seite gesperrt.");
  });
});

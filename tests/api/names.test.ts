import { playerKey } from "../../lib/store/records/players";
import { refusal, useApi } from "../support/api";
import { startHangman } from "../support/games";

const api = useApi();
const ME = "/v1/players/me";

test.each([
  ["fuck you", "rude"],
  ["example.com", "web address"],
])("the name %j is refused, with its cause", async (name, cause) => {
  const detail = expect.stringContaining(cause);
  const refused = refusal(400, "invalid_request", { field: "name", detail });
  expect(await api.post("/v1/players", { name })).toMatchObject(refused);
  expect(await (await api.player()).patch(ME, { name })).toMatchObject(refused);
});

test("a stored name that now fails is shown to others as the default name", async () => {
  const player = await api.player();
  await api.context.table.update(playerKey(player.id), (stored) => ({ ...stored, name: "sh1t" }));
  const puzzle = (await api.post("/v1/puzzles", { gameType: "hangman", word: "dog" })).body.id;
  await (await startHangman(player, { puzzle })).guess("dog");
  const shown = { id: player.id, name: player.name };
  expect((await player.get(`/v1/puzzles/${puzzle}/leaderboard`)).body).toMatchObject({
    items: [{ player: shown }],
    me: { player: shown },
  });
  expect((await player.post("/v1/rooms")).body.members).toMatchObject([shown]);
  expect((await player.get(ME)).body.name).toBe("sh1t");
});

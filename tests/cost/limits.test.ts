import { useApi } from "../support/api";
import { startBoggle } from "../support/games";

const api = useApi({ RATE_LIMITS: "on" });

async function largeFinishedGame() {
  const game = await startBoggle(api, { size: 16 });
  await game.finish();
  return game;
}

test("a caller who is known to be over a limit is refused without the database", async () => {
  api.restart({ ADDRESS_SERVED_MB_PER_DAY: "1" });
  const game = await largeFinishedGame();
  for (let reads = 0; reads < 3; reads++) await game.read();
  const calls = await api.callsOf(async () => expect((await game.read()).status).toBe(429));
  expect(calls).toEqual([]);
});

test("a hundred ordinary moves make three hundred database calls", async () => {
  const game = await startBoggle(await api.player(), { board: "perslatgsineters" });
  const { words } = (await api.post("/v1/boggle/solve", { board: game.board })).body;
  const calls = await api.callsOf(async () => {
    for (const { word } of words.slice(0, 100)) await game.submit([word]);
  });
  expect(calls).toHaveLength(300);
});

test("an answer is sent even when it cannot be charged", async () => {
  api.restart({ ADDRESS_SERVED_MB_PER_DAY: "100" });
  const game = await largeFinishedGame();
  api.proxy.intercept = (call, forward) => (call.isWrite ? { status: 500, body: {} } : forward());
  expect((await game.read()).status).toBe(200);
  expect(api.logs).toContainEqual(expect.objectContaining({ message: "charge failed" }));
});

test("made-up tokens from one address get one read ahead between them", async () => {
  const { id } = (await api.post("/v1/puzzles", { gameType: "boggle" })).body;
  api.restart({ RATE_LIMITS: "off" });
  const nobody = api.holding({ token: "wgp_a_b" });
  const calls = await api.callsOf(async () => {
    for (let n = 0; n < 10; n++) expect((await nobody.get(`/v1/puzzles/${id}`)).status).toBe(401);
  });
  expect(calls).toHaveLength(11);
});

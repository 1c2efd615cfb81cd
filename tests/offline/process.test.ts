import { gameAt, startHangman } from "../support/games";
import { isFree, occupy } from "../support/ports";
import { localServer, START_TIMEOUT } from "./server";

const NPM_START = ["npm", "start", "--"];
const OFFSETS = [0, 1, 2, 3];

jest.setTimeout(START_TIMEOUT);

let server;
afterEach(() => server.close());

test.each([
  ["Ctrl-C", () => server.signalAll("SIGINT")],
  ["SIGTERM to npm", () => server.signal("SIGTERM")],
])("%s leaves nothing running", async (_, stop) => {
  // Any use of this profile would fail: a local run takes no credentials from the user.
  server = await localServer({ AWS_PROFILE: "missing", AWS_ACCESS_KEY_ID: "", AWS_REGION: "" });
  const free = () => Promise.all(OFFSETS.map((offset) => isFree(server.port + offset)));
  await server.start(NPM_START);
  expect((await server.get("/v1/health")).status).toBe(200);
  expect(await free()).toEqual([false, false, false, false]);
  stop();
  await server.ended;
  expect(await free()).toEqual([true, true, true, true]);
});

test.each(OFFSETS)("a busy PORT + %i is named, with the cure", async (offset) => {
  server = await localServer();
  const release = await occupy(server.port + offset);
  server.launch();
  const code = await server.ended;
  await release();
  expect(code).toBe(1);
  expect(server.output).toMatch(new RegExp(`Port ${server.port + offset}, .* in use.* set PORT`));
  expect(server.output).not.toContain("    at ");
});

test("a bad setting stops the start, and is named", async () => {
  server = await localServer({ ROOM_DAYS: "soon" });
  server.launch();
  expect(await server.ended).toBe(1);
  expect(server.output).toMatch(/ROOM_DAYS must be a whole number .*"soon"/);
  expect(server.output).not.toContain("    at ");
});

test("after kill -9 mid-play, no acknowledged move is lost and none counts twice", async () => {
  const GAMES = 8;
  const HINTS = 12;
  server = await localServer();
  await server.start();
  const games = await Promise.all(
    Array.from({ length: GAMES }, () => startHangman(server, { word: "uncopyrightable" })),
  );
  // A letter hint is the move that would show a repeat: each reveals one more letter.
  const hint = (id, n) => gameAt(server, "hangman", id).hint({ kind: "letter" }, { key: `k${n}` });

  let answers = 0;
  async function playUntilKilled({ id }) {
    const letters = [];
    while (letters.length < HINTS) {
      const response = await hint(id, letters.length).catch(() => undefined);
      if (!response) break;
      letters.push(response.body.hint);
      if (++answers === (GAMES * HINTS) / 3) server.signalAll("SIGKILL");
    }
    return letters;
  }
  const acknowledged = await Promise.all(games.map(playUntilKilled));
  expect(acknowledged.flat().length).toBeLessThan(GAMES * HINTS);
  await server.ended;
  await server.start();

  for (const [index, game] of games.entries()) {
    const before = acknowledged[index];
    expect((await game.read()).body.guesses).toEqual(expect.arrayContaining(before));
    const letters = [];
    for (let n = 0; n < HINTS; n++) letters.push((await hint(game.id, n)).body.hint);
    expect(letters.slice(0, before.length)).toEqual(before);
    expect((await game.read()).body).toMatchObject({ hintsUsed: HINTS, guesses: letters });
  }
});

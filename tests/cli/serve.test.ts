import { once } from "node:events";
import { build } from "../../tools/build";
import {
  CLI,
  listenToRoom,
  post,
  scratchFolder,
  serve,
  start,
  wordgames,
} from "../support/command";
import { freePorts, isFree } from "../support/ports";

beforeAll(build);

async function settings() {
  return { DATA_DIR: scratchFolder(), PORT: String(await freePorts()) };
}

test.each(["SIGINT", "SIGTERM"])("%s closes sockets and ports, quietly", async (signal) => {
  const env = await settings();
  const server = await serve([], { env });
  const { socket } = await listenToRoom(server.url);
  const [ended] = await Promise.all([server.stop(signal), once(socket, "close")]);
  expect(ended).toEqual({ status: 0, stdout: server.welcome, stderr: "" });
  expect([await isFree(+env.PORT), await isFree(+env.PORT + 2)]).toEqual([true, true]);
});

test("a game survives a killed server", async () => {
  const env = await settings();
  const first = await serve([], { env });
  const { id } = await post(`${first.url}/v1/hangman/games`, { word: "fetch" });
  await post(`${first.url}/v1/hangman/games/${id}/guesses`, { letter: "e" });
  await first.stop("SIGKILL");
  // The dead run's address is still in the folder.
  expect((await wordgames(["keys", "list"], { env })).status).toBe(0);
  const second = await serve([], { env });
  const game = await (await fetch(`${second.url}/v1/hangman/games/${id}`)).json();
  expect(game.userWord).toBe("*e***");
});

test("--host and --port outrank the defaults, and --verbose logs requests", async () => {
  const env = { ...(await settings()), PORT: "unused" };
  const port = await freePorts();
  const server = await serve(["--host", "127.0.0.2", "--port", `${port}`, "--verbose"], { env });
  expect(server.url).toBe(`http://127.0.0.2:${port}`);
  expect(server.welcome).toContain(env.DATA_DIR);
  await fetch(`${server.url}/v1/health`);
  await server.printed('"route":"/v1/health","status":200');
});

test("a second run on the same folder says so in one line", async () => {
  const env = await settings();
  await serve([], { env });
  expect(await wordgames(["serve", "--port", `${await freePorts()}`], { env })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: Another run is using .* DATA_DIR and --port\.\n$/),
  });
});

test("a setting that makes no sense is named", async () => {
  const env = { ...(await settings()), RATE_LIMITS: "no" };
  expect(await wordgames(["serve"], { env })).toMatchObject({
    status: 1,
    stderr: 'error: RATE_LIMITS must be "on" or "off", not "no".\n',
  });
});

test("--port 0 takes a free port, and says which", async () => {
  const server = await serve(["--port", "0"], { env: { DATA_DIR: scratchFolder(), PORT: "x" } });
  expect((await fetch(`${server.url}/v1/health`)).status).toBe(200);
});

test("a data folder that cannot grow stops the server with one plain line", async () => {
  const env = { ...(await settings()), RATE_LIMITS: "off" };
  const limited = ['ulimit -f 20 && exec "$0" "$@"', process.execPath, CLI, "serve"];
  const server = start("sh", ["-c", ...limited], { env });
  const [url] = /http:\S+/.exec(await server.printed("Ctrl-C"));
  const create = () => fetch(`${url}/v1/boggle/games`, { method: "POST" }).catch(() => undefined);
  for (let sent = 0; sent < 200 && (await create()); sent++);
  expect(await server.ended).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: Cannot keep games in .* Free some space there.*\n$/),
  });
});

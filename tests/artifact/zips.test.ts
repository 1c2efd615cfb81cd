import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { START_TIMEOUT } from "../offline/server";
import { closeServer, listenOnLoopback, startDatabase } from "../support/database";
import { httpEvent, responseOf } from "../support/events";
import { QUITE, startBoggle, startHangman } from "../support/games";
import { run, scratchService } from "./service";

const FUNCTIONS = ["api", "heavy", "socket", "site", "ceiling"];
const INVOKE = `
  const [, file, event] = process.argv;
  require(file).handler(JSON.parse(event)).then((result) => console.log(JSON.stringify(result)));`;

const service = scratchService();
const unzipped = mkdtempSync(join(tmpdir(), "wordgames-unzipped-"));
const files = {};
let database;

beforeAll(async () => {
  database = await startDatabase();
  await service.serverless(["package"]);
  for (const name of FUNCTIONS) {
    files[name] = service.artifact(name);
    for (const [path, bytes] of Object.entries(files[name])) {
      const file = join(unzipped, name, path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, bytes);
    }
  }
}, START_TIMEOUT);

afterAll(async () => {
  await database.close();
  service.remove();
  rmSync(unzipped, { recursive: true });
});

/** Each call is a cold start, with nothing but the zip's files in reach. */
async function invoke(name, event, settings = {}) {
  const env = {
    TABLE_NAME: database.name,
    DYNAMODB_ENDPOINT: database.endpoint,
    SOCKET_URL: "ws://127.0.0.1:9",
    NODE_PATH: "",
    ...settings,
  };
  const args = ["--no-warnings", "-e", INVOKE, `./dist/handlers/${name}`, JSON.stringify(event)];
  const output = await run(process.execPath, args, { cwd: join(unzipped, name), env });
  return JSON.parse(output.trim().split("\n").at(-1));
}

function clientOf(name, headers) {
  const send = async (method, url, body) =>
    responseOf(await invoke(name, httpEvent(method, url, { body, headers })));
  return { get: (url) => send("GET", url), post: (url, body) => send("POST", url, body) };
}

describe("from the unzipped artifact", () => {
  test("Hangman is played on a bundled word", async () => {
    const game = await startHangman(clientOf("api"), { length: 5 });
    const { outcome } = (await game.guess("e")).body;
    const { word, status } = (await game.finish()).body;
    expect({ status, length: word.length }).toEqual({ status: "lost", length: 5 });
    expect(outcome).toBe(word.includes("e") ? "hit" : "miss");
  });

  test("Boggle is played and solved", async () => {
    const game = await startBoggle(clientOf("api"));
    await game.submit(["quite"]);
    expect((await game.finish()).body).toMatchObject({ score: 2, maxScore: 6 });
    const solved = await clientOf("heavy").post("/v1/boggle/solve", { board: QUITE });
    expect(solved.body.score).toBe(6);
  });

  test("a file in a code page is read, by the packages that are loaded late", async () => {
    const body = Buffer.from("caf\xe9\nna\xefve\n", "latin1").toString("base64");
    const event = { ...httpEvent("POST", "/v1/word-lists/preview"), body, isBase64Encoded: true };
    event.headers = { "content-type": "application/octet-stream" };
    expect((await invoke("heavy", event)).body).toContain("café");
  });

  test("the page is served", async () => {
    expect((await clientOf("site").get("/")).text).toMatch(/^<!doctype html>/i);
  });

  test("a room's socket is opened, and told of a change", async () => {
    const { token } = (await clientOf("api").post("/v1/players")).body;
    const host = clientOf("api", { authorization: `Bearer ${token}` });
    const { code } = (await host.post("/v1/rooms")).body;
    const { url } = (await host.post(`/v1/rooms/${code}/socket`)).body;
    const event = {
      requestContext: { eventType: "CONNECT", connectionId: "c" },
      queryStringParameters: Object.fromEntries(new URL(url).searchParams),
    };
    expect(await invoke("socket", event)).toEqual({ statusCode: 200 });

    const pushes = [];
    const gateway = createServer((request, response) => {
      pushes.push(request.url);
      response.end();
    });
    const SOCKET_URL = (await listenOnLoopback(gateway)).replace("http", "ws");
    const headers = { authorization: `Bearer ${token}` };
    const change = httpEvent("PATCH", `/v1/rooms/${code}`, { body: { locked: true }, headers });
    await invoke("api", change, { SOCKET_URL }).finally(() => closeServer(gateway));
    expect(pushes).toEqual(["/@connections/c"]);
  });
});

test.each([
  ["api", ["dist/words"]],
  ["heavy", ["dist/words"]],
  ["socket", []],
  ["site", ["dist/site"]],
  ["ceiling", []],
])("%s holds its code, the notices and %j, and nothing else", (name, folders) => {
  const parts = Object.keys(files[name]).map((path) => path.match(/^dist\/(words|site)|.*/)[0]);
  const own = ["js", "imported.js", "required.js"]
    .flatMap((script) => [script, `${script}.map`])
    .concat("NOTICE.txt")
    .map((ending) => `dist/handlers/${name}.${ending}`);
  expect(new Set(parts)).toEqual(new Set(["LICENSE", ...own, ...folders]));
});

test("the notices cover the bundled code and the word lists", () => {
  const text = (path) => Buffer.from(files.api[path]).toString();
  expect(text("dist/handlers/api.NOTICE.txt")).toContain("@aws-sdk/client-dynamodb");
  expect(text("dist/words/NOTICE.txt")).toMatch(/SCOWL.*WordNet|WordNet.*SCOWL/s);
  for (const credit of ["ODC-BY", "Wiktionary", "Mozilla Public", "OpenTaal"]) {
    expect(text("dist/words/NOTICE.txt")).toContain(credit);
  }
});

test("what each cold start of api must parse is under 550 KB", () => {
  expect(files.api["dist/handlers/api.js"].length).toBeLessThan(550_000);
});

test.each(FUNCTIONS)("%s.zip is under 25 MB", (name) => {
  expect(statSync(join(service.directory, `.serverless/${name}.zip`)).size).toBeLessThan(25e6);
});

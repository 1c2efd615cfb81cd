import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { eventOf } from "../../bench/support/functions";
import { build } from "../../tools/build";
import { FUNCTION_DIRECTORY } from "../../tools/bundling/functions";
import { startApi } from "../support/api";
import { NEAR_MISSES, OVERSIZED_FILES } from "../support/oversized-files";

/** With what Node itself takes, and a file once unpacked, this is about 200 MB. */
const HEAP_MEGABYTES = 80;

let api;
let heavy;
let death;
let owner;

beforeAll(async () => {
  await build({ heavy: "handlers/heavy.handler" }, ["words"]);
  api = await startApi();
  owner = await api.player("Ann");
  const root = join(__dirname, "../..");
  const table = { TABLE_NAME: api.database.name, DYNAMODB_ENDPOINT: api.database.endpoint };
  heavy = fork(
    join(root, "bench/support/function-host.js"),
    [join(root, FUNCTION_DIRECTORY, "heavy.js")],
    {
      execArgv: [`--max-old-space-size=${HEAP_MEGABYTES}`],
      env: { ...process.env, ...table, RATE_LIMITS: "off" },
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    },
  );
  death = once(heavy, "exit");
});
afterAll(() => {
  heavy.kill();
  return api.close();
});

async function send(path, body, isBody) {
  const headers = {
    authorization: `Bearer ${owner.token}`,
    "content-type": isBody ? "application/json" : "application/octet-stream",
  };
  heavy.send(eventOf("POST", path, headers, Buffer.from(body)));
  const [answer] = await Promise.race([once(heavy, "message"), death]);
  if (!answer?.result) throw new Error("The function died.");
  return JSON.parse(answer.result.body);
}

test.each([...OVERSIZED_FILES, ...NEAR_MISSES])(
  "$name is refused in little memory",
  async ({ make, limit, isBody }) => {
    expect(await send("/v1/word-lists/preview", make(), isBody)).toMatchObject({
      status: 413,
      detail: expect.stringContaining(limit),
    });
  },
);

test("an upload and an edit are held to the same limits, and change nothing", async () => {
  const { id } = await send("/v1/word-lists", "cat\ndog\n");
  for (const { make } of OVERSIZED_FILES.filter(({ isBody }) => isBody)) {
    for (const path of ["", `/${id}/add`, `/${id}/subtract`]) {
      expect((await send(`/v1/word-lists${path}`, make(), true)).status).toBe(413);
    }
  }
  const { items } = (await owner.get("/v1/word-lists?limit=100")).body;
  expect(items.filter(({ bundled }) => !bundled)).toMatchObject([{ id, size: 2, version: 1 }]);
});

import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "../../lib/local/server";
import { startSweeping } from "../../lib/local/sweeper";
import { createContext } from "../../lib/services/context";
import { startDatabase } from "../support/database";

let database;
let env;

beforeEach(async () => {
  database = await startDatabase();
  env = { TABLE_NAME: database.name, DYNAMODB_ENDPOINT: database.endpoint };
  const { table, tallies } = createContext(env);
  await table.put({ pk: "early", sk: "x" }, { expiresAt: 10_000 });
  await table.put({ pk: "late", sk: "x" }, { expiresAt: 90_000 });
  await table.put({ pk: "lasting", sk: "x" }, {});
  await tallies.increment({ pk: "counter", sk: "x" }, 10_000);
});
afterEach(() => database.close());

async function keysOnceThereAre(count) {
  while ((await database.items()).length > count) await sleep(5);
  return (await database.items()).map(({ pk }) => pk.S).sort();
}

test("a local server deletes what has expired", async () => {
  const server = await startServer({ env, port: 0, now: () => 50_000 });
  expect(await keysOnceThereAre(2)).toEqual(["lasting", "late"]);
  await server.close();
});

test("it goes on doing so", async () => {
  let time = 50_000;
  const stop = startSweeping(database, { now: () => time, log: jest.fn() }, 5);
  await keysOnceThereAre(2);
  time = 100_000;
  expect(await keysOnceThereAre(1)).toEqual(["lasting"]);
  await stop();
});

import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { GetItemCommand, PutItemCommand } from "@aws-sdk/client-dynamodb";
import { Level } from "level";
import { startDatabase, visitDatabase } from "../../lib/local/database";
import { parsePort } from "../../lib/local/network";
import { createContext } from "../../lib/services/context";
import { connect as connectTo } from "../../lib/store/connection";
import { scratchFolder } from "../support/command";
import { freePorts, isFree, occupy } from "../support/ports";

const KEY = { pk: "test", sk: "a" };
const tableOf = (database) => createContext(database.environment).table;
const opened = [];

async function open(starting) {
  const database = await starting;
  opened.push(database);
  return database;
}
const fresh = (DATA_DIR = scratchFolder()) => open(startDatabase({ DATA_DIR }, 0));

afterEach(async () => {
  for (const database of opened.splice(0)) await database.close();
  jest.restoreAllMocks();
});

test("the database is two ports above the API, and frees its port when it closes", async () => {
  const port = await freePorts();
  const database = await startDatabase({ DATA_DIR: scratchFolder(), PORT: String(port) });
  expect(database.environment.DYNAMODB_ENDPOINT).toBe(`http://127.0.0.1:${port + 2}`);
  await database.close();
  expect(await isFree(port + 2)).toBe(true);
});

test.each(["abc", "0", "-1", "80.5", "65533", " 3000"])("PORT=%j is refused", (text) => {
  expect(() => parsePort(text)).toThrow("PORT must be a whole number from 1 to 65532");
});

test("PORT is 3000 when it is unset or empty", () => {
  expect([parsePort(undefined), parsePort(""), parsePort("65532")]).toEqual([3000, 3000, 65532]);
});

test("a busy port is named, and the folder is left free", async () => {
  const [DATA_DIR, port] = [scratchFolder(), await freePorts()];
  const release = await occupy(port + 2);
  await expect(startDatabase({ DATA_DIR }, port)).rejects.toThrow(
    `Port ${port + 2}, for the embedded database, is in use`,
  );
  await release();
  await fresh(DATA_DIR);
});

test("a folder that another run holds is refused, and that run goes on", async () => {
  const first = await fresh();
  await expect(fresh(first.location)).rejects.toThrow(`Another run is using ${first.location}.`);
  const visitor = await open(visitDatabase({ DATA_DIR: first.location }));
  expect(visitor.environment).toEqual(first.environment);
});

test("a DATA_DIR that is a file, or holds damaged files, is named", async () => {
  const DATA_DIR = scratchFolder();
  await (await startDatabase({ DATA_DIR }, 0)).close();
  const file = join(DATA_DIR, "dynamodb/CURRENT");
  writeFileSync(file, "damaged");
  await expect(fresh(file)).rejects.toThrow(`Cannot keep games in ${file} (EEXIST`);
  await expect(fresh(DATA_DIR)).rejects.toThrow(`Cannot keep games in ${DATA_DIR} (Corruption`);
});

test("visitors take turns when no run is up, and a later run has what they wrote", async () => {
  const DATA_DIR = scratchFolder();
  await Promise.all(
    ["a", "b", "c"].map(async (sk) => {
      const visitor = await visitDatabase({ DATA_DIR });
      await tableOf(visitor).put({ ...KEY, sk: `key-${sk}` }, { sk });
      await visitor.close();
    }),
  );
  expect(await tableOf(await fresh(DATA_DIR)).query({ ...KEY, prefix: "key-" })).toHaveLength(3);
});

test("DYNAMODB_ENDPOINT is used instead of a folder, and gets the table", async () => {
  const { DYNAMODB_ENDPOINT } = (await fresh()).environment;
  const DATA_DIR = join(scratchFolder(), "unused");
  const table = tableOf(await startDatabase({ DYNAMODB_ENDPOINT, DATA_DIR, TABLE_NAME: "other" }));
  await table.put(KEY, { n: 1 });
  expect(await table.get(KEY)).toEqual({ n: 1 });
  expect(existsSync(DATA_DIR)).toBe(false);
});

test("a DYNAMODB_ENDPOINT that does not answer is named", async () => {
  const DYNAMODB_ENDPOINT = `http://127.0.0.1:${await freePorts()}`;
  await expect(startDatabase({ DYNAMODB_ENDPOINT })).rejects.toThrow(
    /ECONNREFUSED.*Check DYNAMODB_ENDPOINT/,
  );
});

test("a web page cannot use the database", async () => {
  const { DYNAMODB_ENDPOINT } = (await fresh()).environment;
  const headers = { origin: "https://example.com" };
  expect((await fetch(DYNAMODB_ENDPOINT, { headers })).status).toBe(403);
  expect((await fetch(DYNAMODB_ENDPOINT)).status).toBe(200);
});

test("a client that hangs up halfway does not end the run", async () => {
  const database = await fresh();
  const client = connect(new URL(database.environment.DYNAMODB_ENDPOINT).port, "127.0.0.1");
  client.end("POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 100\r\n\r\n{").resume();
  await once(client, "close");
  expect(await tableOf(database).get(KEY)).toBeUndefined();
});

test("closing waits for this process's calls, keeps what they wrote, and refuses later ones", async () => {
  const database = await startDatabase({ DATA_DIR: scratchFolder() }, 0);
  const table = tableOf(database);
  const writers = Array.from({ length: 20 }, async (_, writer) => {
    const written = [];
    try {
      for (;;) {
        const sk = `a${writer}-${written.length}`;
        await table.put({ ...KEY, sk }, { sk });
        written.push(sk);
      }
    } catch (error) {
      expect(error.code).toBe("unavailable");
      return written;
    }
  });
  await table.put({ ...KEY, sk: "other" }, {});
  await database.close();
  const written = (await Promise.all(writers)).flat();
  const kept = await tableOf(await fresh(database.location)).query({ ...KEY, prefix: "a" });
  expect(written.length).toBeGreaterThan(0);
  expect(kept.map(({ record }) => record.sk).sort()).toEqual(written.sort());
});

test("a query leaves no iterator open, whether or not it reads to the end", async () => {
  const table = tableOf(await fresh());
  for (let n = 0; n < 40; n++) await table.put({ ...KEY, sk: `a${n}` }, { n });
  const values = jest.spyOn(Level.prototype, "values");
  for (const limit of [2, 100]) await table.query({ ...KEY, prefix: "a" }, { limit });
  expect(values).toHaveBeenCalledTimes(2);
  for (const { value: iterator } of values.mock.results) {
    await expect(iterator.next()).rejects.toMatchObject({ code: "LEVEL_ITERATOR_NOT_OPEN" });
  }
});

test("a direct call gives what the same call gives over the socket", async () => {
  const { environment } = await fresh();
  const { TABLE_NAME: name, DYNAMODB_ENDPOINT: endpoint } = environment;
  const direct = connectTo({ name, endpoint });
  const wired = connectTo({ name, endpoint: `${endpoint}/` });
  const Key = { pk: { S: "ü" }, sk: { S: "B" } };
  const bytes = Buffer.from([9, 0, 255, 7]).subarray(1);
  const Item = { ...Key, B: { B: bytes }, BS: { BS: [bytes] }, tally: { SS: ["B"] } };
  await direct.send(new PutItemCommand({ TableName: name, Item }));

  for (const client of [direct, wired]) {
    const { Item: read } = await client.send(new GetItemCommand({ TableName: name, Key }));
    expect({ ...read, B: [...read.B.B], BS: [...read.BS.BS[0]] }).toEqual({
      ...Item,
      B: [0, 255, 7],
      BS: [0, 255, 7],
    });
    const ConditionExpression = "attribute_not_exists(pk)";
    await expect(
      client.send(new PutItemCommand({ TableName: name, Item, ConditionExpression })),
    ).rejects.toMatchObject({
      name: "ConditionalCheckFailedException",
      message: "The conditional request failed",
    });
    client.destroy();
  }
});

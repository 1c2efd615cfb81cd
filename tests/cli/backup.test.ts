import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { PutItemCommand } from "@aws-sdk/client-dynamodb";
import { checkBackup, restoreBackup } from "../../lib/backup/restore";
import { createContext } from "../../lib/services/context";
import { encodeItem, FORMAT_VERSION } from "../../lib/store/item";
import { wholeTableAt } from "../../lib/store/whole-table";
import { build } from "../../tools/build";
import { readFixture } from "../stored/fixture";
import { post, scratchFolder, serve, wordgames } from "../support/command";
import { startDatabase } from "../support/database";

const databases = [];
const folder = scratchFolder();
const file = join(folder, "all.gz");
let source;

async function tableOf(items = []) {
  const database = await startDatabase();
  databases.push(database);
  for (const Item of items) {
    await database.client.send(new PutItemCommand({ TableName: database.name, Item }));
  }
  return database;
}

/** As on AWS: by the table's name, with the SDK's own settings. */
const on = ({ name, endpoint }, ...args) =>
  wordgames([...args, "--table", name], { env: { AWS_ENDPOINT_URL: endpoint } });

const record = (pk, value) => encodeItem({ pk, sk: "x" }, value, "stamp");

beforeAll(async () => {
  await build();
  const filler = Array.from({ length: 550 }, (_, n) => record(`game#${n}`, { text: "é\u2028\n" }));
  source = await tableOf([...readFixture(FORMAT_VERSION).items, ...filler]);
  const saved = await on(source, "backup", file);
  expect(saved).toMatchObject({ status: 0, stderr: expect.stringMatching(/^Read \d+ records/) });
});
afterAll(() => Promise.all(databases.map((database) => database.close())));

test("every kind of record comes back as it was, with its expiry", async () => {
  const target = await tableOf();
  const { status, stdout, stderr } = await on(target, "restore", file, "--json");
  const items = await source.items();
  expect([status, JSON.parse(stdout).items]).toEqual([0, items.length]);
  expect(stderr).toContain(`Wrote 200 of ${items.length} records`);
  expect(await target.items()).toEqual(items);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test("a laptop's player goes to AWS and back, and plays on", async () => {
  const [laptop, other] = [scratchFolder(), scratchFolder()];
  const { url } = await serve(["--port", "0"], { cwd: laptop });
  const { token } = await post(`${url}/v1/players`);
  const { id } = await post(`${url}/v1/hangman/games`, { word: "dog" }, token);
  await wordgames(["backup", "out.gz"], { cwd: laptop });
  const aws = await tableOf();
  await on(aws, "restore", join(laptop, "out.gz"));
  await on(aws, "backup", join(other, "back.gz"));
  expect((await wordgames(["restore", "back.gz"], { cwd: other })).status).toBe(0);

  const again = await serve(["--port", "0"], { cwd: other });
  const guess = await post(`${again.url}/v1/hangman/games/${id}/guesses`, { letter: "o" }, token);
  expect(JSON.stringify(guess)).toContain('"userWord":"*o*"');
});

test("the first kind of backup file still restores", async () => {
  const target = await tableOf();
  const { status } = await on(target, "restore", join(__dirname, "../fixtures/backup-1.gz"));
  expect([status, (await target.items()).length]).toEqual([0, readFixture(1).items.length]);
  expect(await target.items()).toEqual(await (await tableOf(readFixture(1).items)).items());
});

const retyped = (change) => (bytes) => gzipSync(change(gunzipSync(bytes).toString()));

test.each([
  ["cut short", (bytes) => bytes.subarray(0, -200), "its end is missing"],
  ["with a flipped bit", (bytes) => bytes.map((b, at) => (at === 9000 ? b ^ 4 : b)), "is damaged"],
  ["edited", retyped((text) => text.replace("game#7", "game#x")), "checksum does not match"],
  ["without its last line", retyped((text) => text.replace(/.*\n$/, "")), "its end is missing"],
  ["doubled", (bytes) => Buffer.concat([bytes, bytes]), "goes on after its end"],
  ["of a newer release", retyped((text) => text.replace(/"format":\d+/, '"format":99')), "newer"],
  ["of something else", () => "cat\ndog\n", "is not a backup"],
  ["that is empty", () => "", "its end is missing"],
])("a file %s is refused before anything is written", async (_, damage, cause) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "bad.gz"), damage(readFileSync(file)));
  const { status, stderr } = await wordgames(["restore", "bad.gz"], { cwd });
  expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
  expect(readdirSync(cwd)).toEqual(["bad.gz"]);
});

test("a table with a record is refused, but not one with mere traces", async () => {
  const traces = [
    record("usage#work#1", {}),
    record("player#gone", { deleted: true }),
    record("game#7", { expiresAt: 1 }),
  ];
  const used = await tableOf([...traces, record("player#ann", {})]);
  const refused = await on(used, "restore", file);
  expect([refused.status, refused.stderr]).toEqual([1, expect.stringContaining("already records")]);
  expect(await used.items()).toHaveLength(4);

  const visited = await tableOf(traces);
  expect((await on(visited, "restore", file)).status).toBe(0);
  expect(await visited.items()).toEqual(expect.arrayContaining(await source.items()));
});

test("an interrupted restore takes only its own file, and keeps what changed meanwhile", async () => {
  const target = await tableOf();
  const { table, config, now } = createContext({
    TABLE_NAME: target.name,
    DYNAMODB_ENDPOINT: target.endpoint,
  });
  const half = { table, whole: wholeTableAt(config.table, now), now, place: "" };
  const interrupt = (done) => {
    if (done > 200) throw new Error("interrupted");
  };
  await expect(restoreBackup(half, file, await checkBackup(file), interrupt)).rejects.toThrow();
  const { pk } = (await source.items()).findLast(({ sk }) => sk.S === "x");
  await table.put({ pk: pk.S, sk: "x" }, { text: "newer" });

  const other = await on(target, "restore", join(__dirname, "../fixtures/backup-1.gz"));
  expect([other.status, other.stderr]).toEqual([1, expect.stringContaining("is unfinished")]);
  const resumed = await on(target, "restore", file);
  expect(resumed.stderr).toContain("An earlier try had written 400");
  expect(await target.items()).toHaveLength((await source.items()).length);
  expect(await table.get({ pk: pk.S, sk: "x" })).toEqual({ text: "newer" });
});

test("a backup replaces a file only when told to, and never with half of one", async () => {
  const before = readFileSync(file);
  const unasked = await on(source, "backup", file);
  const failed = await on({ ...source, name: "missing" }, "backup", file, "--overwrite");
  expect([unasked.stderr, failed.stderr]).toEqual([
    expect.stringContaining("--overwrite"),
    expect.stringContaining("Cannot use the table missing"),
  ]);
  expect([readdirSync(folder), readFileSync(file)]).toEqual([["all.gz"], before]);

  const nowhere = join(folder, "no", "such.gz");
  expect((await on(source, "backup", nowhere)).stderr).toContain("Cannot write");
  expect(existsSync(nowhere)).toBe(false);
});

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { writeBackup } from "../../lib/backup/backup";
import { replaceWithBackup } from "../../lib/backup/replace";
import { checkBackup, restoreBackup } from "../../lib/backup/restore";
import { createServerKey, revokeServerKey } from "../../lib/services/callers/tokens";
import { createContext } from "../../lib/services/context";
import { connectPatiently } from "../../lib/store/connection";
import { wholeTableAt } from "../../lib/store/whole-table";
import { useApi } from "../support/api";
import { moderating } from "../support/bans";
import { scratchFolder } from "../support/command";
import { wired } from "../support/dynamo";
import { dyingAtEveryWrite } from "../support/faults";
import { dynamoError } from "../support/proxy";

const ME = "/v1/players/me";
const api = useApi();
const copy = useApi();
const { ban, unban, storedRanks, challenge, playAll, guests } = moderating(api);

/** The table as the command reaches it, but through the proxy. */
function targetOf({ context: { config, now }, proxy }) {
  const connect = (address) => wired(connectPatiently(address), proxy.answer);
  const env = { TABLE_NAME: config.table.name, DYNAMODB_ENDPOINT: config.table.endpoint };
  const { table } = createContext(env, { now }, connect);
  return { table, whole: wholeTableAt(config.table, now, connect), now, place: "the table" };
}

async function backUp(folder = scratchFolder()) {
  const file = join(folder, "all.gz");
  await writeBackup(targetOf(api).whole, file, { madeAt: "then", onProgress() {} });
  return file;
}

async function replace(file) {
  return replaceWithBackup(targetOf(api), file, await checkBackup(file), {
    ban: (id) => ban({ id }),
    unban: (id) => unban({ id }),
    onSaved() {},
    onProgress() {},
  });
}

/** Too many for a small edit, so the list's words are written afresh. */
const manyWords = (start) => Array.from({ length: 900 }, (_, n) => `${start}${n}`);
const upload = async (owner, words) =>
  `/v1/word-lists/${(await owner.post("/v1/word-lists", { words })).body.id}`;

test.each([
  ["is rewritten", 1, (ann, url) => ann.post(`${url}/add`, { words: manyWords("new") })],
  [
    "is replaced by another",
    0,
    async (ann, url) => {
      await ann.delete(url);
      await upload(ann, ["emu"]);
    },
  ],
])("a list that %s at any point of a backup is whole in it", async (_, fewestLists, edit) => {
  const ann = await api.player();
  const url = await upload(ann, ["cat", "dog"]);
  const emptyCopy = await copy.database.snapshot();
  const reset = await api.database.snapshot();
  let point = 0;
  for (let edited = true; edited; point++) {
    await reset();
    edited = false;
    let reads = 0;
    async function intercept(call, forward) {
      if (reads++ === point) {
        api.proxy.intercept = undefined;
        await edit(ann, url);
        edited = true;
        api.proxy.intercept = intercept;
      }
      if (call.action === "Scan") call.input.Limit = 1;
      return forward();
    }
    api.proxy.intercept = intercept;
    const file = await backUp();
    api.proxy.intercept = undefined;

    await emptyCopy();
    copy.restart();
    await restoreBackup(targetOf(copy), file, await checkBackup(file), () => {});
    const records = await copy.database.records();
    const heads = records.filter(({ sk, data }) => sk === "list" && !data.deleted);
    const { batches } = records.find(({ sk }) => sk === "shelf").data;
    expect((await checkBackup(file)).wordless).toEqual([]);
    for (const { data } of heads) {
      const words = await copy.holding(ann).get(`/v1/word-lists/${data.id}/words?limit=1000`);
      expect(words.body.items).toHaveLength(data.size);
      expect(batches).toContainEqual(expect.objectContaining(data.batch));
    }
    expect(heads.length).toBeGreaterThanOrEqual(fewestLists);
  }
  expect(point).toBeGreaterThan(4);
});

test("a backup fails, and leaves no file, if a list never holds still", async () => {
  const ann = await api.player();
  const url = await upload(ann, manyWords("old"));
  let edits = 0;
  async function intercept(call, forward) {
    if (call.input.Key?.sk.S === "chunk") {
      api.proxy.intercept = undefined;
      await ann.post(`${url}/${edits++ % 2 ? "subtract" : "add"}`, { words: manyWords("new") });
      api.proxy.intercept = intercept;
    }
    // As when the scan has not come to the chunks yet.
    const answer = await forward();
    answer.body.Items &&= answer.body.Items.filter(({ sk }) => sk.S !== "chunk");
    return answer;
  }
  api.proxy.intercept = intercept;
  const folder = scratchFolder();
  await expect(backUp(folder)).rejects.toThrow("keeps changing");
  expect(readdirSync(folder)).toEqual([]);
});

test("a replacement that dies at any write is finished by running it again", async () => {
  const [troll, gone] = await guests("Troll", "Gone");
  await playAll(await challenge(), [troll]);
  const old = await createServerKey(api.context, "bot");
  const file = await backUp();
  await revokeServerKey(api.context, old.id);
  const { key } = await createServerKey(api.context, "bot");
  await troll.patch(ME, { name: "Renamed" });
  await ban(troll);
  await gone.delete(ME);
  const late = await api.player("Late");
  const statusOf = async (client) => (await client.get(ME)).status;
  const userOf = (token) => api.as({ authorization: `Bearer ${token}`, "player-id": "7" });
  const before = (await api.database.items()).length;

  await dyingAtEveryWrite(
    api,
    async (dying) => {
      const first = await dying(() => replace(file).catch(() => undefined));
      expect(await statusOf(troll)).toBe(403);
      const { safetyBackup, returnedPlayers } = first ?? (await replace(file));
      expect([returnedPlayers, (await checkBackup(safetyBackup)).items]).toEqual([1, before]);
      const clients = [troll, gone, late, userOf(old.key), userOf(key)];
      expect(await Promise.all(clients.map(statusOf))).toEqual([403, 200, 401, 401, 200]);
      expect(await storedRanks(troll)).toEqual([]);
    },
    { tableOnly: true },
  );
});

test("a replacement undoes what a running server writes meanwhile, or says that it cannot", async () => {
  const ann = await api.player("Ann");
  const url = await upload(ann, ["cat"]);
  const file = await backUp();
  await api.player("Late");
  let editsLeft = 1;
  api.proxy.intercept = async (call, forward) => {
    const answer = await forward();
    if (call.action === "DeleteItem" && editsLeft-- > 0) {
      await ann.post(`${url}/add`, { words: manyWords("new") });
    }
    return answer;
  };
  await replace(file);
  expect((await ann.get(`${url}/words`)).body.items).toEqual([{ word: "cat" }]);

  api.proxy.intercept = async (call, forward) => {
    if (call.action === "Scan") await api.player();
    return forward();
  };
  await expect(replace(file)).rejects.toThrow("A server keeps writing");
});

test("a backup and a restore wait out more throttling than the SDK would", async () => {
  await guests("Ann", "Bob");
  let throttled = 0;
  const random = jest.spyOn(Math, "random").mockReturnValue(0);
  api.proxy.intercept = (_, forward) =>
    ++throttled % 20 ? dynamoError("ThrottlingException") : forward();
  const file = await backUp();
  copy.proxy.intercept = api.proxy.intercept;
  await restoreBackup(targetOf(copy), file, await checkBackup(file), () => {});
  random.mockRestore();
  expect(await copy.database.items()).toEqual(await api.database.items());
});

import { randomUUID } from "node:crypto";
import { HOUR, MINUTE, SECOND } from "../../lib/core/time";
import { createServerKey, revokeServerKey } from "../../lib/services/callers/tokens";
import { refusal, useApi } from "../support/api";
import { startHangman } from "../support/games";
import { codeOf, LINK, mint, TOKENS, tokensOf } from "../support/tokens";

const api = useApi();
const ME = "/v1/players/me";
const statusOf = async (made) => (await api.holding(made).get(ME)).status;

describe("a guest's tokens", () => {
  test("are each the same player, and are stored as hashes", async () => {
    const player = await api.player("Otter");
    const laptop = await mint(player, { name: "Laptop" });
    expect((await api.holding(laptop).get(ME)).body).toMatchObject({
      id: player.id,
      name: "Otter",
    });
    expect(await tokensOf(api.holding(laptop))).toMatchObject([
      { name: "First device", current: false },
      { id: laptop.id, name: "Laptop", current: true },
    ]);
    expect(JSON.stringify(await api.database.records())).not.toContain(laptop.token.slice(-26));
  });

  test("can be withdrawn, the first too, but not the last or another player's", async () => {
    const key = randomUUID();
    const player = (await api.post("/v1/players", {}, { key })).body;
    const laptop = await mint(api.holding(player));
    const [first] = await tokensOf(api.holding(player));
    expect((await (await api.player()).delete(`${TOKENS}/${first.id}`)).status).toBe(404);
    expect((await api.holding(laptop).delete(`${TOKENS}/${first.id}`)).status).toBe(204);
    expect(await statusOf(player)).toBe(401);
    expect((await api.post("/v1/players", {}, { key })).status).toBe(422);
    const last = await api.holding(laptop).delete(`${TOKENS}/${laptop.id}`);
    expect(last).toMatchObject(refusal(403, "forbidden"));
  });

  test("are at most ten, also when they are asked for at once", async () => {
    const player = await api.player();
    const code = await codeOf(player);
    const answers = await Promise.all(Array.from({ length: 12 }, () => player.post(TOKENS)));
    expect(answers.filter(({ status }) => status === 413)).toHaveLength(3);
    const tokens = await tokensOf(player);
    expect(tokens).toHaveLength(10);
    expect(await api.post(LINK, { code })).toMatchObject(refusal(413, "too_large"));
    await player.delete(`${TOKENS}/${tokens[9].id}`);
    expect((await api.post(LINK, { code })).status).toBe(201);
  });

  test("a retry replays one for ten minutes, to the same bearer, and never revives it", async () => {
    const player = await api.player();
    const retry = (key, client = player) => client.post(TOKENS, {}, { key });
    const [kept, withdrawn] = [(await retry("a")).body, (await retry("b")).body];
    expect(await retry("a")).toMatchObject({ status: 201, body: kept });
    expect((await retry("b", api.holding(kept))).status).toBe(422);
    await player.delete(`${TOKENS}/${withdrawn.id}`);
    expect((await retry("b")).status).toBe(422);
    expect(await statusOf(withdrawn)).toBe(401);
    api.advance(10 * MINUTE + 1);
    expect((await retry("a")).status).toBe(422);
    expect(await tokensOf(player)).toHaveLength(2);
  });
});

describe("a link code", () => {
  test("carries a player over once, however it is typed, and is not stored", async () => {
    const player = await api.player("Otter");
    const { code, expiresAt } = (await player.post(`${ME}/link-codes`)).body;
    expect(code).toMatch(/^[A-Z\d]{5}-[A-Z\d]{5}$/);
    expect(Date.parse(expiresAt)).toBe(api.now + 10 * MINUTE);
    const bare = code.toLowerCase().replace("-", "");
    expect(JSON.stringify(await api.database.records())).not.toContain(bare);
    const typed = ` ${bare.replaceAll("0", "O").replaceAll("1", "l")} `;
    const { body } = await api.post(LINK, { code: typed });
    expect(body).toMatchObject({ id: player.id, name: "Otter" });
    expect([await statusOf(body), await statusOf(player)]).toEqual([200, 200]);
    expect(await api.post(LINK, { code })).toMatchObject(refusal(404, "not_found"));
  });

  test("gives one token to many requests at once", async () => {
    const player = await api.player();
    const code = await codeOf(player);
    const answers = await Promise.all(Array.from({ length: 6 }, () => api.post(LINK, { code })));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 404, 404, 404, 404, 404]);
    expect(await tokensOf(player)).toHaveLength(2);
  });

  test("is not made for a player who has ten tokens already", async () => {
    const player = await api.player();
    for (let tokens = 1; tokens < 10; tokens++) await mint(player);
    expect(await player.post(`${ME}/link-codes`)).toMatchObject(refusal(413, "too_large"));
  });

  test("takes only a line of plain text as the device's name, and is not spent on another", async () => {
    const player = await api.player();
    const code = await codeOf(player);
    expect(await api.post(LINK, { code, name: "a\u202eb" })).toMatchObject(
      refusal(400, "invalid_request", { field: "name" }),
    );
    await api.post(LINK, { code, name: " Old  phone " });
    expect((await tokensOf(player))[1].name).toBe("Old phone");
  });

  test("ends after ten minutes, and a late retry does not renew it", async () => {
    const player = await api.player();
    const ask = async () => (await player.post(`${ME}/link-codes`, {}, { key: "k" })).body;
    const first = await ask();
    api.advance(10 * MINUTE);
    expect((await api.post(LINK, { code: first.code })).status).toBe(404);
    api.advance(HOUR);
    expect(await ask()).toEqual(first);
    expect((await api.post(LINK, { code: first.code })).status).toBe(404);
  });

  test("ends with the token that asked for it, and with its player", async () => {
    const player = await api.player();
    const lost = await mint(player);
    const [lostCode, ownCode] = [await codeOf(api.holding(lost)), await codeOf(player)];
    await player.delete(`${TOKENS}/${lost.id}`);
    expect((await api.post(LINK, { code: lostCode })).status).toBe(404);
    await player.delete(ME);
    expect((await api.post(LINK, { code: ownCode })).status).toBe(404);
  });

  test("works although wrong ones came before it", async () => {
    api.restart({ RATE_LIMITS: "on" });
    const [player, guesser] = [await api.player(), await api.player()];
    const code = await codeOf(player);
    for (let tries = 0; tries < 21; tries++) {
      expect((await guesser.post(LINK, { code: "22222-22222" })).status).toBe(404);
    }
    expect((await guesser.post(LINK, { code })).status).toBe(201);
  });
});

describe("an app's token for a user", () => {
  async function appUser() {
    api.restart({ KEYS_ONLY: "on" });
    const { key } = await createServerKey(api.context, "school");
    return { key, user: api.as({ authorization: `Bearer ${key}`, "player-id": "7" }) };
  }

  test("plays as that user where a guest cannot, and has none of the key's powers", async () => {
    const guest = await api.player();
    const code = await codeOf(guest);
    const { user } = await appUser();
    const browser = api.holding(await mint(user));
    const game = await startHangman(browser);
    expect((await user.get(game.url)).status).toBe(200);
    expect(await statusOf(guest)).toBe(401);
    expect((await browser.get(ME, { headers: { "player-id": "8" } })).status).toBe(400);
    for (const [url, body] of [[TOKENS], [`${ME}/link-codes`], [LINK, { code }], ["/v1/players"]]) {
      expect([url, (await browser.post(url, body)).status]).toEqual([url, 403]);
    }
    expect((await user.post(`${ME}/link-codes`)).status).toBe(403);
  });

  test("dies with its key", async () => {
    const [old, { user }] = [await appUser(), await appUser()];
    const [orphan, kept] = [await mint(old.user), await mint(user)];
    await revokeServerKey(api.context, old.key);
    api.advance(30 * SECOND);
    expect([await statusOf(orphan), await statusOf(kept)]).toEqual([401, 200]);
    expect(await tokensOf(user)).toMatchObject([{ id: kept.id, current: false }]);
    expect((await user.delete(`${TOKENS}/${kept.id}`)).status).toBe(204);
  });

  test("dies with its player, although the app brings the user back", async () => {
    const { user } = await appUser();
    const made = await mint(user);
    await user.delete(ME);
    await user.get(ME);
    expect(await statusOf(made)).toBe(401);
  });

  test("pushes the oldest out at the limit", async () => {
    const { user } = await appUser();
    const made = [];
    while (made.length < 11) made.push(await mint(user));
    expect(await Promise.all(made.map(statusOf))).toEqual([401, ...Array(10).fill(200)]);
  });
});

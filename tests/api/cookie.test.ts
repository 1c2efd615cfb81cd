import { createServerKey } from "../../lib/services/callers/tokens";
import { refusal, useApi } from "../support/api";
import { operations } from "../support/contract";

const api = useApi();
const [PLAYER, RECALL] = ["/v1/browser/player", "/v1/browser/recall"];
const HTTPS = { origin: "https://games.example", "sec-fetch-site": "same-origin" };
const LAN = { origin: "http://192.0.2.9:3000", host: "192.0.2.9:3000" };

const remember = async (player, headers = HTTPS) =>
  (await player.post(PLAYER, undefined, { headers })).cookies[0];
const pairOf = (cookie) => cookie.split("; ")[0];
const recall = (cookie, page = HTTPS) =>
  api.post(RECALL, undefined, { headers: { ...page, cookie } });

test.each([
  ["HTTPS", HTTPS, "__Host-wordgames", "; Secure; Path=/"],
  ["an old Safari", { origin: HTTPS.origin }, "__Host-wordgames", "; Secure; Path=/"],
  [
    "a proxy that changes Host",
    { ...HTTPS, host: "inner:80" },
    "__Host-wordgames",
    "; Secure; Path=/",
  ],
  ["plain HTTP", LAN, "wordgames-3000", ""],
])(
  "with %s, the cookie gives the page its token back for 400 days",
  async (_, page, name, more) => {
    const player = await api.player("Otter");
    const attributes = `HttpOnly; SameSite=Strict${more}`;
    const cookie = await remember(player, page);
    expect(cookie).toBe(`${name}=${player.token}; Max-Age=${400 * 86_400}; ${attributes}`);

    const { body, headers } = await recall(`a=b; ${pairOf(cookie)}; c=d`, page);
    expect(body).toEqual({ player: { id: player.id, name: "Otter", token: player.token } });
    expect(headers["cache-control"]).toBe("no-store");
    expect(JSON.stringify(api.logs)).not.toContain(player.token.slice(-26));
    expect((await api.delete(PLAYER, { headers: page })).cookies).toEqual([
      `${name}=; Max-Age=0; ${attributes}`,
    ]);
  },
);

test("the cookie authorises no route", async () => {
  const browser = api.as({ ...HTTPS, cookie: pairOf(await remember(await api.player())) });
  const needingToken = operations.filter(({ security }) => security.length === 1);
  expect(needingToken.length).toBeGreaterThan(30);
  for (const { method, path } of needingToken) {
    const { status } = await browser.send(method, path.replace(/\{\w+\}/g, "x"));
    expect([method, path, status]).toEqual([method, path, 401]);
  }
});

test("no other page reads, sets or clears it, although every origin is allowed", async () => {
  const player = await api.player();
  const cookie = [await remember(player), await remember(player, LAN)].map(pairOf).join("; ");
  for (const page of [
    {},
    { origin: "null" },
    { origin: "https://other.example", "sec-fetch-site": "cross-site" },
    { origin: "https://pupil.games.example", "sec-fetch-site": "same-site" },
    { origin: "https://pupil.games.example" },
    { origin: "https://games.example.other.example" },
    { origin: "http://games.example", "sec-fetch-site": "cross-site" },
    { ...LAN, origin: "http://192.0.2.9:8080" },
  ]) {
    const options = { headers: { ...page, cookie } };
    for (const answer of [
      await api.post(RECALL, undefined, options),
      await player.post(PLAYER, undefined, options),
      await api.delete(PLAYER, options),
    ]) {
      expect([page, answer]).toMatchObject([page, refusal(403, "forbidden", { field: "Origin" })]);
      expect(answer.cookies).toBeUndefined();
    }
  }
  const preflight = await api.send("OPTIONS", RECALL, undefined, { headers: HTTPS });
  expect(preflight.headers).not.toHaveProperty("access-control-allow-credentials");
});

test("a cookie that a sibling host or another port could have set gives nobody", async () => {
  const [{ token }, other] = [await api.player(), await api.player()];
  for (const [cookie, page] of [
    [`wordgames=${token}`, HTTPS],
    [`__Host-wordgames=${token}`, { origin: "http://games.example" }],
    [`wordgames-4000=${token}`, LAN],
    [`wordgames-3000=${other.token}; wordgames-3000=${token}`, LAN],
  ]) {
    expect([cookie, (await recall(cookie, page)).body]).toEqual([cookie, {}]);
  }
});

test("a cookie whose token does not work gives nobody, and is cleared", async () => {
  const [player, deleted] = [await api.player(), await api.player()];
  const withdrawn = (await player.post("/v1/players/me/tokens")).body;
  await player.delete(`/v1/players/me/tokens/${withdrawn.id}`);
  await deleted.delete("/v1/players/me");
  const { key } = await createServerKey(api.context, "app");
  for (const token of [withdrawn.token, deleted.token, key, "", "é=;"]) {
    const { body, cookies } = await recall(`__Host-wordgames=${token}`);
    expect([body, cookies]).toEqual([{}, [expect.stringContaining("=; Max-Age=0;")]]);
  }
});

test("a spell of KEYS_ONLY leaves a guest's cookie alone", async () => {
  const cookie = pairOf(await remember(await api.player()));
  api.restart({ KEYS_ONLY: "on" });
  expect(await recall(cookie)).toMatchObject({ status: 401, cookies: undefined });
});

test("a server key is never put in a cookie", async () => {
  const { key } = await createServerKey(api.context, "app");
  const app = api.as({ ...HTTPS, authorization: `Bearer ${key}`, "player-id": "7" });
  expect(await app.post(PLAYER)).toMatchObject({ status: 403, cookies: undefined });
});

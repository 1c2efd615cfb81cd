import { MINUTE } from "../../lib/core/time";
import {
  createServerKey,
  listServerKeys,
  revokeServerKey,
} from "../../lib/services/callers/tokens";
import { refusal, useApi } from "../support/api";
import { startHangman } from "../support/games";

const api = useApi();
const ME = "/v1/players/me";
const speakingFor = ({ key }, outsideId) =>
  api.as({ authorization: `Bearer ${key}`, "player-id": outsideId });

test("an app's player exists from first use, and its outside id is never shown or stored", async () => {
  const key = await createServerKey(api.context, "bot");
  const channel = speakingFor(key, "channel #general");
  const games = await Promise.all([startHangman(channel), startHangman(channel)]);
  for (const game of games) await game.guess("fetch");
  const me = await channel.get(ME);
  expect(me.body.stats.hangman.won).toBe(2);
  const seen = JSON.stringify([me, await api.database.records()]);
  expect(seen).not.toContain("general");
  expect(seen).not.toContain(key.key.slice(-26));
});

test("replacing a key loses no player, and the old one stops within a minute", async () => {
  const old = await createServerKey(api.context, "bot");
  const game = await startHangman(speakingFor(old, "u1"));
  const fresh = await createServerKey(api.context, "bot");
  await revokeServerKey(api.context, old.id);
  api.advance(MINUTE);
  expect(await game.read()).toMatchObject(refusal(401, "unauthorized"));
  expect((await speakingFor(fresh, "u1").get(game.url)).status).toBe(200);
  expect(await listServerKeys(api.context)).toMatchObject([{ id: fresh.id, app: "bot" }]);
});

test("one app never reaches another's players", async () => {
  const [bot, rival] = [
    await createServerKey(api.context, "bot"),
    await createServerKey(api.context, "rival"),
  ];
  const game = await startHangman(speakingFor(bot, "u1"));
  const { id } = (await speakingFor(bot, "u1").get(ME)).body;
  for (const stranger of [
    speakingFor(rival, "u1"),
    speakingFor(rival, id),
    speakingFor(bot, "u2"),
  ]) {
    expect(await stranger.get(game.url)).toMatchObject(refusal(404, "not_found"));
  }
  expect((await api.as({ authorization: `Bearer wgp_${id}_a` }).get(ME)).status).toBe(401);
});

test("an app's player who was deleted starts afresh", async () => {
  const user = speakingFor(await createServerKey(api.context, "bot"), "u1");
  await (await startHangman(user)).finish();
  await user.delete(ME);
  expect((await user.get(ME)).body.stats.hangman.played).toBe(0);
});

test("Player-Id is checked, needs a key, and is needed to play with one", async () => {
  const key = await createServerKey(api.context, "bot");
  const guest = await api.player();
  const refused = refusal(400, "invalid_request", { field: "Player-Id" });
  for (const outsideId of ["", "é", "x".repeat(129), undefined]) {
    expect(await speakingFor(key, outsideId).post("/v1/hangman/games")).toMatchObject(refused);
  }
  expect(await guest.get(ME, { headers: { "player-id": "u1" } })).toMatchObject(refused);
  expect((await speakingFor(key).get("/v1/daily/boggle")).status).toBe(200);
});

test("the operator can close the API to all but keys", async () => {
  const [key, guest] = [await createServerKey(api.context, "bot"), await api.player()];
  api.restart({ KEYS_ONLY: "on" });
  for (const client of [api, guest]) {
    expect(await client.post("/v1/hangman/games")).toMatchObject(refusal(401, "unauthorized"));
  }
  expect((await speakingFor(key, "u1").post("/v1/hangman/games")).status).toBe(201);
  expect((await api.get("/v1/health")).status).toBe(200);
});

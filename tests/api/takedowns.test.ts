import { SECOND } from "../../lib/core/time";
import {
  banPlayer,
  ownerOf,
  takeDownChallenge,
  unbanPlayer,
} from "../../lib/services/workflows/moderation";
import { playerKey } from "../../lib/store/records/players";
import { puzzleKey } from "../../lib/store/records/puzzles";
import { refusal, useApi } from "../support/api";
import { startHangman } from "../support/games";
import { challengeBy, maker } from "../support/takedowns";

const api = useApi();
const GONE = refusal(404, "not_found");

async function waysIn({ list, challenge, assignment, room }) {
  const ann = await api.player("Ann");
  return {
    challenge: (await ann.post("/v1/hangman/games", { puzzle: challenge })).status,
    list: (await ann.post("/v1/hangman/games", { wordList: list })).status,
    assignment: (await ann.get(`/v1/assignments/${assignment}`)).status,
    homework: (await ann.post(`/v1/assignments/${assignment}/games`)).status,
    room: (await ann.post(`/v1/rooms/${room}/members`)).body.code,
  };
}

test("nothing of a banned player's reaches a newcomer, and an unban returns lists and results", async () => {
  const made = await maker(api);
  const { troll, assignment, room } = made;
  const open = { challenge: 201, list: 201, assignment: 200, homework: 201, room };
  expect(await waysIn(made)).toEqual(open);

  await banPlayer(api.context, troll.id);
  const forGood = { challenge: 404, room: "room_locked" };
  expect(await waysIn(made)).toEqual({ ...forGood, list: 404, assignment: 404, homework: 404 });

  await unbanPlayer(api.context, troll.id);
  expect((await troll.get(`/v1/assignments/${assignment}/report`)).body.players).toHaveLength(1);
  expect(await waysIn(made)).toEqual({ ...open, ...forGood });
  expect((await troll.get("/v1/players/me/puzzles")).body.items).toEqual([]);
});

test("a ban takes down a challenge that version 1.0.0 stored, and so did not note", async () => {
  const troll = await api.player();
  const id = await challengeBy(api);
  const { table } = api.context;
  await table.update(playerKey(troll.id), ({ notesChallenges: _, ...player }) => player);
  await table.update(puzzleKey(id), (record) => ({ ...record, shared: { setterId: troll.id } }));
  expect((await api.get(`/v1/puzzles/${id}`)).status).toBe(200);
  await banPlayer(api.context, troll.id);
  api.advance(30 * SECOND);
  expect(await api.get(`/v1/puzzles/${id}`)).toMatchObject(GONE);
});

test("a challenge, a list, an assignment and a room each lead to their owner", async () => {
  const { troll, ...things } = await maker(api);
  for (const id of Object.values(things)) {
    expect(await ownerOf(api.context, id)).toMatchObject({ id, ownerId: troll.id });
  }
});

test("a challenge with no owner can be taken down, even from a warm function, and a daily cannot", async () => {
  const puzzle = await challengeBy(api);
  const game = await startHangman(api, { puzzle });
  await expect(ownerOf(api.context, puzzle)).rejects.toThrow(`wordgames withdraw ${puzzle}`);
  const elsewhere = { ...api.context, caches: { ...api.context.caches, puzzles: new Map() } };
  await takeDownChallenge(elsewhere, puzzle);
  await takeDownChallenge(elsewhere, puzzle);
  api.advance(30 * SECOND);
  expect(await game.read()).toMatchObject(GONE);

  const daily = (await api.get("/v1/daily/hangman")).body.puzzle;
  await expect(takeDownChallenge(api.context, daily)).rejects.toThrow("daily redraw");
});

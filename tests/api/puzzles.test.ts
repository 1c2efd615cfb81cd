import { DAY, SECOND } from "../../lib/core/time";
import { refusal, useApi } from "../support/api";
import { startBoggle, startHangman } from "../support/games";

const api = useApi();
const DOG = { gameType: "hangman", word: "dog", clue: "It barks" };
const share = async (body, client = api) => (await client.post("/v1/puzzles", body)).body.id;
const leaderboard = async (puzzle, client = api, query = "") =>
  (await client.get(`/v1/puzzles/${puzzle}/leaderboard?${query}`)).body;
const rowsOf = ({ items }) => items.map(({ rank, player, score }) => [rank, player.name, score]);

/** A new player makes these guesses, taking `seconds` over them. */
async function attempt(puzzle, name, guesses, seconds = 0) {
  const player = await api.player(name);
  const game = await startHangman(player, { puzzle });
  api.advance(seconds * SECOND);
  for (const guess of guesses) await game.guess(guess);
  return player;
}

describe("challenges", () => {
  test("a puzzle shows its rules and nothing of its answer", async () => {
    const puzzle = await share({ ...DOG, maxStrikes: 3, seconds: 60 });
    const { body, text } = await api.get(`/v1/puzzles/${puzzle}`);
    expect(body).toMatchObject({ id: puzzle, gameType: "hangman", maxStrikes: 3, seconds: 60 });
    expect(text).not.toMatch(/dog|barks/);
    expect(await share(DOG)).not.toBe(puzzle);
  });

  test("a finished game gives a friend the same cells and rules", async () => {
    const board = "qu i t e s/a r n o l/d e s t a/m i l e r/p o n d s";
    const game = await startBoggle(api, { board, minLength: 4, seconds: 90, hints: false });
    expect((await api.post("/v1/puzzles", { fromGame: game.id })).body.field).toBe("fromGame");
    await game.finish();
    const puzzle = await share({ fromGame: game.id });
    api.restart();
    const { endsAt, maxScore } = game;
    const same = { board: game.board, minLength: 4, hints: false, endsAt, maxScore, puzzle };
    expect(await startBoggle(api, { puzzle })).toMatchObject(same);
  });

  test("a game of a shared puzzle gives that puzzle's id", async () => {
    const puzzle = await share(DOG);
    const game = await startHangman(api, { puzzle });
    const { shareText } = (await game.guess("dog")).body.game;
    expect(shareText).toMatch(/^Hangman\n/);
    expect(shareText).not.toContain("dog");
    expect(await share({ fromGame: game.id })).toBe(puzzle);
  });

  test("a retry makes one puzzle", async () => {
    const player = await api.player();
    const create = (body) => player.post("/v1/puzzles", body, { key: "k" });
    const [first, second] = await Promise.all([create(DOG), create(DOG)]);
    expect(second).toMatchObject({ status: 201, body: first.body });
    expect((await create({ gameType: "boggle" })).status).toBe(422);
  });

  test("a player gets one game of a puzzle", async () => {
    const [player, puzzle] = [await api.player(), await share(DOG)];
    const ask = (key, body = { puzzle }) => player.post("/v1/hangman/games", body, { key });
    const first = await ask("a");
    const later = [await ask("a"), await ask("b"), await ask()];
    expect(later.map(({ status, body }) => [status, body.id])).toEqual(
      [201, 200, 200].map((status) => [status, first.body.id]),
    );
    for (const other of [{}, { puzzle: await share(DOG) }]) {
      expect(await ask("a", other)).toMatchObject(refusal(422, "idempotency_mismatch"));
    }
  });

  test("a puzzle is played under its own type, until it expires with its games", async () => {
    const [player, puzzle] = [await api.player(), await share(DOG)];
    const wrongType = await api.post("/v1/boggle/games", { puzzle });
    expect(wrongType).toMatchObject(refusal(400, "invalid_request", { field: "puzzle" }));
    api.advance(399 * DAY);
    const game = await startHangman(player, { puzzle });
    api.advance(DAY);
    expect((await game.read()).status).toBe(404);
    expect((await api.get(`/v1/puzzles/${puzzle}`)).status).toBe(404);
  });
});

describe("leaderboards", () => {
  test("rank by score, then by the shorter time, then the earlier finish, across pages", async () => {
    const puzzle = await share(DOG);
    await attempt(puzzle, "Slow", ["dog"], 9);
    await attempt(puzzle, "Missed", ["x", "dog"], 1);
    await attempt(puzzle, "Early", ["dog"], 5);
    const late = await attempt(puzzle, "Late", ["dog"], 5);
    await late.patch("/v1/players/me", { name: "Renamed" });
    const first = await leaderboard(puzzle, late, "limit=3");
    const second = await leaderboard(puzzle, api, `limit=3&cursor=${first.nextCursor}`);
    expect([...rowsOf(first), ...rowsOf(second)]).toEqual([
      [1, "Early", 6],
      [2, "Renamed", 6],
      [3, "Slow", 6],
      [4, "Missed", 5],
    ]);
    expect(first.me).toEqual(first.items[1]);
    expect(second).toMatchObject({ nextCursor: null, me: null });
  });

  test("leave out the setter, hints, losses and games without a token", async () => {
    const [setter, hinted] = [await api.player(), await api.player()];
    const puzzle = await share({ ...DOG, maxStrikes: 1 }, setter);
    await (await startHangman(hinted, { puzzle })).hint({ kind: "clue" });
    for (const client of [setter, hinted, api]) {
      await (await startHangman(client, { puzzle })).guess("dog");
    }
    await attempt(puzzle, "Loser", ["x"]);
    expect(await leaderboard(puzzle, hinted)).toMatchObject({ items: [], me: null });
  });

  test("rank a game that timed out when its player next looks", async () => {
    const puzzle = await share({ gameType: "boggle", board: "ca/ts" });
    const player = await api.player("Ann");
    await (await startBoggle(player, { puzzle })).submit(["cat", "cats"]);
    api.advance(DAY);
    expect(rowsOf(await leaderboard(puzzle, player))).toEqual([[1, "Ann", 2]]);
  });
});

import fc from "fast-check";
import { gameKey } from "../../lib/store/records/games";
import { listKey } from "../../lib/store/records/lists";
import { refusal, useApi } from "../support/api";
import { startBoggle, startHangman } from "../support/games";

const api = useApi();

const WORDS = ["Thé", "tea", "eat"];
const SUBTAGS = "Latn Cyrl Zzzz US 419 1996 posix u u t x a co kn ka search yes true und".split(
  " ",
);
const tags = fc
  .tuple(
    fc.constantFrom(..."und UND en tr ja sh iw mul qaa art x root".split(" ")),
    fc.array(fc.constantFrom(...SUBTAGS), { maxLength: 3 }),
  )
  .map(([language, rest]) => [language, ...rest].join("-"));

async function expectWon(game) {
  await game.guess("é");
  const { body } = await game.guess("thé");
  expect(body.game.status).toBe("won");
  // Front ends hand the tag to `Intl`.
  expect(Intl.getCanonicalLocales(body.game.language)).toHaveLength(1);
}

async function expectPlayable(player, wordList) {
  const evil = await startHangman(player, { wordList, mode: "evil", difficulty: "hard" });
  expect((await evil.guess("É")).status).toBe(200);
  await startBoggle(player, { wordList, size: 3 });
  const boggle = await startBoggle(player, { wordList, board: "te/ah" });
  expect((await boggle.submit(["TEA"])).body.results[0].outcome).toBe("accepted");
  expect((await player.post("/v1/hangman/solve", { wordList, userWord: "***" })).status).toBe(200);
}

test("any language tag is refused, or gives games that can be played", async () => {
  let played = 0;
  await fc.assert(
    fc.asyncProperty(tags, async (language) => {
      const player = await api.player("Ada");
      const settings = { gameType: "hangman", word: "Thé", language };
      const puzzle = await player.post("/v1/puzzles", settings);
      const list = await player.post(`/v1/word-lists?language=${language}`, { words: WORDS });
      if (puzzle.status !== 201) {
        const refused = refusal(400, "invalid_request", { field: "language" });
        expect([puzzle, list]).toMatchObject([refused, refused]);
        return;
      }
      await expectWon(await startHangman(player, { puzzle: puzzle.body.id }));
      await expectPlayable(player, list.body.id);
      expect((await player.delete("/v1/players/me")).status).toBe(204);
      played++;
    }),
    { numRuns: 24, examples: [["und"], ["und-Cyrl"], ["en-x-yes"], ["tr-a-true-u-yes"]] },
  );
  expect(played).toBeGreaterThan(8);
}, 60_000);

test.each(["und", "en-x", "az-a-u-yes"])(
  "a game and a list that the first release stored in %s can be played",
  async (language) => {
    const { table } = api.context;
    const player = await api.player("Ada");
    const game = await startHangman(player, { word: "thé" });
    await table.update(gameKey(game.id), (stored) => ({
      ...stored,
      content: { ...stored.content, language },
    }));
    await expectWon(game);

    const { id } = (await player.post("/v1/word-lists", { words: WORDS })).body;
    await table.update(listKey(id), (head) => ({ ...head, language }));
    api.restart();
    await expectPlayable(player, id);
  },
);

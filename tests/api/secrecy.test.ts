import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { useApi } from "../support/api";
import { startHangman } from "../support/games";
import { CATS, openRoom } from "../support/rooms";

const api = useApi();

/** All that a caller or a reader of the logs sees, less the values that are drawn at random. */
async function transcriptOf(word, guesses) {
  api.logs.length = 0;
  const created = await api.post("/v1/hangman/games", {
    word,
    clue: `not ${word}`,
    maxStrikes: 26,
  });
  const url = `/v1/hangman/games/${created.body.id}`;
  const responses = [created];
  for (const guess of guesses) responses.push(await api.post(`${url}/guesses`, guess));
  responses.push(await api.get(url));
  const random = new Set(["id", "requestId", "x-request-id", "ms", "text"]);
  return JSON.stringify([responses, api.logs], (key, value) => (random.has(key) ? "" : value));
}

test("two words that have revealed the same give the same responses and logs", async () => {
  const guessed = fc.constantFrom(..."abcde");
  const hidden = fc.constantFrom(..."vwxyzñж");
  const place = fc.oneof(
    fc.constantFrom(..."abc-").map((shown) => [shown, shown]),
    fc.tuple(hidden, hidden),
  );
  const guess = fc.oneof(
    fc.record({ letter: guessed }),
    fc.record({ word: fc.string({ unit: guessed, maxLength: 8 }) }),
    fc.record({ letter: fc.constantFrom("", "ab", "1") }),
  );
  const secrets = fc.tuple(fc.tuple(hidden, hidden), fc.array(place, { maxLength: 7 }));
  await fc.assert(
    fc.asyncProperty(secrets, fc.array(guess, { maxLength: 6 }), async ([first, rest], guesses) => {
      const [one, other] = [0, 1].map((side) =>
        [first, ...rest].map((pair) => pair[side]).join(""),
      );
      expect(await transcriptOf(one, guesses)).toBe(await transcriptOf(other, guesses));
    }),
    { numRuns: 25 },
  );
});

test("logs hold no token, key, id, name or word, and each line has its request's id", async () => {
  const key = randomUUID();
  const { token } = (await api.post("/v1/players", { name: "Zelda" }, { key })).body;
  const game = await startHangman(api.as({ authorization: `Bearer ${token}` }), {
    word: "xylophone",
  });
  await game.guess("xylophone");
  await api.post("/v1/hangman/games", '{"word": xylophone}');
  const room = await openRoom(api, ["Zelda"]);
  await (await room.play(CATS))[0].submit(["scat"]);
  const logged = JSON.stringify(api.logs);
  for (const secret of [key, token, game.id, room.code, "Zelda", "xylophone", "scat"]) {
    expect(logged).not.toContain(secret);
  }
  expect(api.logs.filter(({ requestId }) => !requestId)).toEqual([]);
});

import { HOUR, SECOND } from "../../lib/core/time";
import { MATCH_WAIT_MS } from "../../lib/services/matches/rules";
import { useApi } from "../support/api";
import { DEAD, dyingAtEveryWrite, holdBack, isWriteTo, loseWriteReplies } from "../support/faults";
import { contender, contenders, HANGMAN, playingPair } from "../support/matches";

const api = useApi();
const SLOW = 120 * SECOND;

const afterEveryDeath = (scenario) => dyingAtEveryWrite(api, scenario, { tableOnly: true });

/** No rival can see a round's puzzle or record before the room names it. */
const isShared = (call) =>
  call.isWrite && !isWriteTo("puzzle#")(call) && !isWriteTo("round#")(call);

/** Runs `rival` whole just before each shared write of `step` in turn, and then `check`. */
async function racingAtEveryWrite(step, rival, check) {
  const { now } = api;
  const restoreTable = await api.database.snapshot();
  for (let nth = 1; ; nth++) {
    await restoreTable();
    api.now = now;
    api.restart();
    let writes = 0;
    holdBack(api, (call) => isShared(call) && ++writes === nth, rival);
    await step();
    api.proxy.intercept = undefined;
    if (writes < nth) return expect(nth).toBeGreaterThan(2);
    await check();
  }
}

/** Each has one opponent and a game, and is their opponent's opponent. Gives the opponents. */
async function expectOneOpponentEach(players) {
  const opponents = new Map();
  for (const player of players) {
    const room = await player.room();
    const { round } = room;
    const [opponent, ...more] = await player.opponents(room);
    const people = opponent === "computer" ? 1 : 2;
    expect([more, round.number, round.progress.players]).toEqual([[], 1, people]);
    expect(round.gameId).toEqual(expect.any(String));
    opponents.set(player.id, opponent);
  }
  for (const [id, opponent] of opponents) {
    if (opponent !== "computer") expect(opponents.get(opponent)).toBe(id);
  }
  return [...opponents.values()];
}

test(
  "thirty people who ask at the same instant make fifteen pairs",
  async () => {
    const crowd = await contenders(api, 30);
    const codes = await Promise.all(crowd.map((player) => player.ask()));
    expect(codes).toEqual(crowd.map(() => expect.any(String)));
    expect(new Set(codes).size).toBe(15);
    expect(await expectOneOpponentEach(crowd)).not.toContain("computer");
  },
  SLOW,
);

test("people who each tap three times at once get one room each", async () => {
  const crowd = await contenders(api, 4);
  const taps = (player) =>
    Promise.all(["a", "b", undefined].map((key) => player.ask(HANGMAN, key)));
  for (const codes of await Promise.all(crowd.map(taps))) expect(new Set(codes).size).toBe(1);
  expect(await expectOneOpponentEach(crowd)).not.toContain("computer");
});

test("lost replies pair nobody twice", async () => {
  const pair = await contenders(api, 2);
  loseWriteReplies(api);
  for (const player of pair) await player.ask();
  api.proxy.intercept = undefined;
  expect(await expectOneOpponentEach(pair)).toEqual([pair[1].id, pair[0].id]);
});

describe("a function that dies at any write", () => {
  test(
    "of a first ask leaves a wait that its retry takes up",
    async () => {
      const [ann, ben] = await contenders(api, 2);
      await afterEveryDeath(async (dying) => {
        await dying(() => ann.ask(HANGMAN, "key"));
        expect(await ben.ask()).toBe(await ann.ask(HANGMAN, "key"));
        await expectOneOpponentEach([ann, ben]);
      });
    },
    SLOW,
  );

  test(
    "of a second ask, which is not retried, leaves the first player one match",
    async () => {
      const [ann, ben] = await contenders(api, 2);
      await ann.ask();
      await afterEveryDeath(async (dying) => {
        await dying(() => ben.ask());
        api.advance(MATCH_WAIT_MS);
        expect([["computer"], [ben.id]]).toContainEqual(await ann.opponents());
        api.advance(HOUR);
        expect(await ann.stats()).toEqual({ played: 1, won: 0 });
      });
    },
    SLOW,
  );

  test(
    "of the computer's entry leaves one computer",
    async () => {
      const ann = await contender(api);
      await ann.ask();
      api.advance(MATCH_WAIT_MS);
      await afterEveryDeath(async (dying) => {
        await dying(() => ann.room());
        expect(await expectOneOpponentEach([ann])).toEqual(["computer"]);
      });
    },
    SLOW,
  );

  test(
    "of leaving pairs nobody with someone who has left",
    async () => {
      const [ann, ben] = await contenders(api, 2);
      const code = await ann.ask();
      await afterEveryDeath(async (dying) => {
        await dying(() => ann.leave());
        const hasLeft = (await ann.get(ann.url)).status === 404;
        expect([hasLeft, await ben.ask()]).not.toEqual([true, code]);
      });
    },
    SLOW,
  );

  test(
    "of the last move counts the match once",
    async () => {
      const [ann, ben] = await playingPair(api);
      await (await ben.game()).finish();
      const game = await ann.game();
      await afterEveryDeath(async (dying) => {
        await dying(() => game.guess(game.word, { key: "key" }));
        api.advance(5 * SECOND);
        await game.guess(game.word, { key: "key" });
        expect([await ann.stats(), await ben.stats()]).toEqual([
          { played: 1, won: 1 },
          { played: 1, won: 0 },
        ]);
      });
    },
    SLOW,
  );
});

describe("at any write of an ask", () => {
  let ann, ben, cy;
  beforeEach(async () => {
    [ann, ben, cy] = await contenders(api, 3);
    await ann.ask();
  });
  async function expectAllToPlay(players) {
    for (const player of players.toReversed()) await player.room();
    api.advance(MATCH_WAIT_MS);
    return expectOneOpponentEach(players);
  }

  test(
    "the computer can step in, and each player gets one opponent",
    async () => {
      const seen = new Set();
      const bringComputer = () => {
        api.advance(MATCH_WAIT_MS);
        return ann.room();
      };
      await racingAtEveryWrite(ben.ask, bringComputer, async () => {
        seen.add((await expectAllToPlay([ann, ben]))[0]);
      });
      expect(seen).toEqual(new Set(["computer", ben.id]));
    },
    SLOW,
  );

  test(
    "a third player can ask, and just one of the three gets the computer",
    () =>
      racingAtEveryWrite(ben.ask, cy.ask, async () => {
        const opponents = await expectAllToPlay([ann, ben, cy]);
        expect(opponents.filter((id) => id === "computer")).toHaveLength(1);
      }),
    SLOW,
  );

  test(
    "the same player can ask again, and it is one match",
    async () => {
      let code;
      async function askAgain() {
        code = await ben.ask();
        await ann.leave();
        api.advance(3 * SECOND);
      }
      await racingAtEveryWrite(ben.ask, askAgain, async () => {
        expect(ben.url).toContain(code);
        api.advance(HOUR);
        expect([(await ann.stats()).played, (await ben.stats()).played]).toEqual([1, 1]);
      });
    },
    SLOW,
  );

  test(
    "the first player can be deleted, and the second still gets a round",
    () =>
      racingAtEveryWrite(
        ben.ask,
        () => ann.delete("/v1/players/me"),
        async () => {
          api.advance(MATCH_WAIT_MS);
          expect((await ben.room()).round.gameId).toEqual(expect.any(String));
          const traces = (await api.database.records()).filter((record) =>
            JSON.stringify(record).includes(ann.id),
          );
          expect(traces).toMatchObject([{ data: { deleted: true } }]);
        },
      ),
    SLOW,
  );
});

test("leaving in the countdown can be sent again, and then brings the computer in", async () => {
  const [ann, ben] = await contenders(api, 2);
  for (const player of [ann, ben]) await player.ask();
  for (const player of [ann, ben]) await player.room();
  api.proxy.intercept = (call, forward) => (isWriteTo("round#")(call) ? DEAD : forward());
  expect((await ann.leave()).status).toBe(503);
  api.proxy.intercept = undefined;
  expect((await ann.leave()).status).toBe(204);
  expect(await ben.opponents()).toEqual(["computer"]);
});

test("deleting someone whose ask failed leaves a stranger's wait alone", async () => {
  const [ann, ben, cy] = await contenders(api, 3);
  const code = await ann.ask();
  api.proxy.intercept = (call, forward) => (isWriteTo("room-code#")(call) ? DEAD : forward());
  expect(await cy.ask()).toBe(503);
  api.proxy.intercept = undefined;
  await cy.delete("/v1/players/me");
  expect(await ben.ask()).toBe(code);
});

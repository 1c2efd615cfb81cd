import fc from "fast-check";
import { seededRandom } from "../../lib/core/random";
import { LEVELS } from "../../lib/game/computer";
import { playWord } from "../../lib/hangman/computer";
import { hangman } from "../../lib/hangman/game";
import { replay } from "../../lib/hangman/rules";
import { bundledLexicon } from "../../lib/words/bundled";
import { lexiconOf } from "../../lib/words/lexicon";

const kids = bundledLexicon("kids");

function play(settings, level, seed, { lexicon = kids, seconds = null } = {}) {
  const puzzle = hangman.makePuzzle(settings, lexicon, seededRandom(seed));
  const script = playWord(puzzle, { level, seconds, lexicon }, seededRandom(~seed));
  return { puzzle, ...script, won: hangman.result(puzzle, script.log).won };
}

test("two games that have shown the same get the same next guess, at the same time", () => {
  const secret = fc.constantFrom(
    ...["cake", "lake", "like", "bike", "zzzz"].map((word) => ({ word })),
    { mode: "evil", length: 4 },
  );
  const level = fc.constantFrom(...LEVELS);
  fc.assert(
    fc.property(secret, secret, level, fc.integer(), (one, other, level, seed) => {
      const [a, b] = [play(one, level, seed), play(other, level, seed)];
      const shown = ({ puzzle, log }, moves) => replay(puzzle, log.slice(0, moves)).userWord;
      for (let moves = 0; moves < a.log.length && shown(a, moves) === shown(b, moves); moves++) {
        expect([a.log[moves], a.times[moves]]).toEqual([b.log[moves], b.times[moves]]);
      }
    }),
  );
});

test.each([{}, { mode: "evil", maxStrikes: 10 }])(
  "the levels are far apart, with %j",
  (settings) => {
    const [easy, medium, hard] = LEVELS.map(
      (level) => [...Array(100).keys()].filter((seed) => play(settings, level, seed).won).length,
    );
    expect(easy).toBeGreaterThan(5);
    expect(medium).toBeGreaterThan(easy + 10);
    expect(hard).toBeGreaterThan(medium + 10);
  },
);

test("it takes seconds over each guess, and stops when the time is up", () => {
  const whole = play({ word: "jazz" }, "hard", 1);
  const gaps = whole.times.map((ms, move) => ms - (whole.times[move - 1] ?? 0));
  expect(Math.min(...gaps)).toBeGreaterThan(1500);
  const seconds = whole.times[2] / 1000;
  expect(play({ word: "jazz" }, "hard", 1, { seconds }).log).toEqual(whole.log.slice(0, 3));
});

test.each([
  ["crème brûlée", "fr"],
  ["ılık", "tr"],
  ["λόγος", "el"],
  ["мама", "en"],
])("with strikes to spare it gets someone's own word %s, in %s", (word, language) => {
  const { puzzle, log } = play({ word, language, maxStrikes: 26 }, "medium", 3);
  const roomy = { ...puzzle, maxStrikes: 60 };
  const whole = playWord(
    roomy,
    { level: "medium", seconds: null, lexicon: kids },
    seededRandom(~3),
  );
  expect(whole.log.slice(0, log.length)).toEqual(log);
  expect(replay(roomy, whole.log).userWord).toBe(word);
});

test.each([
  ["hi", ["किताब", "पानी", "हाथी", "बिल्ली"]],
  ["zh", ["学校", "老师", "朋友"]],
  ["de", ["der igel", "fußball", "mäuse"]],
])("it knows an uploaded list in %s", (language, words) => {
  const lexicon = lexiconOf(
    words.toSorted().map((word) => ({ word })),
    language,
  );
  const games = [...Array(20).keys()].map((seed) => play({}, "hard", seed, { lexicon }));
  expect(games.filter(({ won }) => won).length).toBeGreaterThan(15);
});

test("it passes when it has neither a keyboard nor a list", () => {
  expect(play({ word: "学校", language: "zh" }, "hard", 1).log).toEqual([]);
});

import fc from "fast-check";
import { playBoard } from "../../lib/boggle/computer";
import { boggle } from "../../lib/boggle/game";
import { seededRandom } from "../../lib/core/random";
import { LEVELS } from "../../lib/game/computer";
import { bundledLexicon } from "../../lib/words/bundled";
import { lexiconOf } from "../../lib/words/lexicon";

const standard = bundledLexicon("standard");
const RICH = "pers/latg/sine/ters";
const mean = (numbers) => numbers.reduce((sum, number) => sum + Number(number), 0) / numbers.length;

/** The words of many games of one board, with their times. */
function gamesOf(board, level, { lexicon = standard, seconds = 180 } = {}) {
  const random = seededRandom(1);
  const puzzle = boggle.makePuzzle({ board }, lexicon, random);
  return Array.from({ length: 40 }, () => {
    const { log, times } = playBoard(puzzle, { level, seconds, lexicon }, random);
    return log.map((index, move) => ({ word: puzzle.words[index], ms: times[move] }));
  });
}

test.each([
  ["easy", 8],
  ["medium", 18],
  ["hard", 35],
])("%s finds about %i words on a default board", (level, words) => {
  const random = seededRandom(2);
  const counts = Array.from({ length: 40 }, () => {
    const puzzle = boggle.makePuzzle({}, standard, random);
    return playBoard(puzzle, { level, seconds: 180, lexicon: standard }, random).log.length;
  });
  expect(Math.abs(mean(counts) / words - 1)).toBeLessThan(0.1);
});

test("short and familiar words come first, at an uneven pace that slows", () => {
  const games = gamesOf("cat/res/din", "hard", { seconds: 900 });
  const first = games.flatMap((game) => game.slice(0, 10));
  const last = games.flatMap((game) => game.slice(-10));
  const lengthOf = (finds) => mean(finds.map(({ word }) => word.length));
  const rarityOf = (finds) => mean(finds.map(({ word }) => standard.isRare(word)));
  expect(lengthOf(first) + 0.2).toBeLessThan(lengthOf(last));
  expect(rarityOf(first) + 0.2).toBeLessThan(rarityOf(last));

  const gaps = games.map((game) => game.slice(1).map(({ ms }, at) => ms - game[at].ms));
  const [early, late] = [
    gaps.flatMap((all) => all.slice(0, 10)),
    gaps.flatMap((all) => all.slice(-10)),
  ];
  expect(mean(late)).toBeGreaterThan(2 * mean(early));
  expect(Math.max(...early)).toBeGreaterThan(mean(late));
});

test("a whole day on a huge board stops at 1,000 words", () => {
  const random = seededRandom(3);
  const puzzle = boggle.makePuzzle({ size: 20 }, standard, random);
  const terms = { level: "hard", seconds: 86_400, lexicon: standard };
  expect(playBoard(puzzle, terms, random).log).toHaveLength(1000);
});

test("on an uploaded list short words come first, and a crude one never", () => {
  const words = ["hits", "shit", "sit", "this"];
  const lexicon = lexiconOf(
    words.map((word) => ({ word })),
    "en",
  );
  expect(boggle.makePuzzle({ board: "sh/it" }, lexicon).words).toContain("shit");
  const games = gamesOf("sh/it", "easy", { lexicon });
  expect(new Set(games.flat().map(({ word }) => word))).toEqual(new Set(["hits", "sit", "this"]));
  expect(mean(games.map(([first]) => first.word === "sit"))).toBeGreaterThan(0.45);
});

test("on any board it finds each word once, in time, and never all of them", () => {
  const puzzles = ["xx/xx", "ca/tx", "ca/ts", RICH].map((board) =>
    boggle.makePuzzle({ board }, standard),
  );
  const terms = fc.record({
    level: fc.constantFrom(...LEVELS),
    seconds: fc.option(fc.integer({ min: 1, max: 3600 })),
    lexicon: fc.constant(standard),
  });
  fc.assert(
    fc.property(fc.constantFrom(...puzzles), terms, fc.integer(), (puzzle, given, seed) => {
      const { log, times } = playBoard(puzzle, given, seededRandom(seed));
      expect([new Set(log).size, times.length]).toEqual([log.length, log.length]);
      expect(log.length).toBeLessThan(Math.max(1, puzzle.words.length));
      expect(times).toEqual(times.toSorted((a, b) => a - b));
      expect(times.filter((ms) => ms <= 0 || ms > (given.seconds ?? 300) * 1000)).toEqual([]);
    }),
  );
});

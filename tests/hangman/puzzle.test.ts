import { seededRandom } from "../../lib/core/random";
import { maskClue } from "../../lib/hangman/clue";
import { compileDifficulty, MAX_RATED_WORDS } from "../../lib/hangman/difficulty";
import { MAX_CANDIDATE_BYTES, MAX_CANDIDATES } from "../../lib/hangman/draw";
import { hangman } from "../../lib/hangman/game";
import { bundledCategories, bundledLexicon } from "../../lib/words/bundled";
import { readBundledFile } from "../../lib/words/bundled-files";
import { lexiconOf } from "../../lib/words/lexicon";
import { attempt, listOf, start } from "./support";

const common = bundledLexicon("common");
const LEVELS = ["easy", "medium", "hard"];

function draws(settings, lexicon, times = 60) {
  const random = seededRandom(1);
  const draw = () => hangman.answer(hangman.makePuzzle(settings, lexicon, random));
  return [...new Set(Array.from({ length: times }, draw))].sort();
}

describe("drawing a word", () => {
  test("a list of three words, played 400 times, gives those three", () => {
    expect(draws({}, listOf(["cat", "dog", "hen"]), 400)).toEqual(["cat", "dog", "hen"]);
  });

  test.each([{}, { mode: "evil" }, { difficulty: "hard" }])(
    "entries that cannot be played are skipped with %j",
    (settings) => {
      expect(draws(settings, listOf(["c*t", "123", "a\u001bb", "dog"]))).toEqual(["dog"]);
    },
  );

  test("length counts letters alone", () => {
    const list = listOf(["hot dog", "kitten", "chicken"]);
    expect(draws({ length: 6 }, list)).toEqual(["hot dog", "kitten"]);
  });

  test("the one word of a length is found in a long list", () => {
    const list = listOf([...common.words(), "z".repeat(40)]);
    expect(draws({ length: 40 }, list, 3)).toEqual(["z".repeat(40)]);
  });

  test("the game follows the list's language", () => {
    const game = start({}, listOf(["ışık"], "tr"));
    expect([game.letter("i"), game.letter("I")]).toEqual(["miss", "hit"]);
    expect(game.view().alphabet).toContain("ğ");
  });

  test.each([
    [{}, [], "unsatisfiable", "wordList"],
    [{ mode: "evil", length: 3 }, ["***"], "unsatisfiable", "wordList"],
    [{ length: 4 }, ["dog"], "unsatisfiable", "length"],
    [{ category: "constructor" }, ["dog"], "invalid_request", "category"],
    [{ clue: "Barks" }, ["dog"], "invalid_request", "clue"],
    [{ language: "fr" }, ["dog"], "invalid_request", "language"],
    [{ word: "dog*" }, [], "invalid_request", "word"],
    [{ word: "4 - 2" }, [], "invalid_request", "word"],
  ])("%j on %j is %s, and the refusal spoils nothing", (settings, words, code, field) => {
    const refusal = attempt(() => start(settings, listOf(words)));
    expect(refusal).toMatchObject({ code, field });
    expect(refusal.detail).not.toMatch(/dog|Barks/);
  });

  test("a category combines with length, difficulty and evil mode", () => {
    const { words } = bundledCategories().find(({ id }) => id === "animals");
    for (const more of [{}, { difficulty: "hard" }, { mode: "evil" }]) {
      for (const word of draws({ category: "animals", length: 5, ...more }, common)) {
        expect(words).toContain(word);
        expect(word.match(/\p{L}/gu)).toHaveLength(5);
      }
    }
  });

  test.each(["classic", "evil"])("a %s game shows its category and difficulty", (mode) => {
    const asked = { category: "animals", difficulty: "easy" };
    const game = start({ ...asked, mode }, common);
    expect(game.view()).toMatchObject(asked);
    expect(hangman.rules(game.puzzle)).toMatchObject(asked);
    expect(Object.keys(start({ mode }, common).view())).not.toContain("difficulty");
  });

  test("dailies come from thousands of words of five letters or more", () => {
    const words = draws({ ...hangman.dailySettings, hints: false }, common, 400);
    // Four hundred draws from a thousand words would give about 330 distinct ones.
    expect(words.length).toBeGreaterThan(360);
    expect(words.filter((word) => word.length < 5)).toEqual([]);
  });

  test("an evil puzzle is a capped sample of one shape", () => {
    const { puzzle } = start({ mode: "evil", length: 8 }, bundledLexicon("standard"));
    expect(puzzle.candidates).toHaveLength(MAX_CANDIDATES);
    expect(new Set(puzzle.candidates.map((word) => word.length))).toEqual(new Set([8]));

    const long = listOf(common.words().map((word) => word.padEnd(100, "ж")));
    const { candidates } = start({ mode: "evil" }, long).puzzle;
    const bytes = Buffer.byteLength(JSON.stringify(candidates));
    expect(bytes).toBeLessThanOrEqual(MAX_CANDIDATE_BYTES);
    expect(bytes).toBeGreaterThan(MAX_CANDIDATE_BYTES * 0.9);
  });
});

describe("clues", () => {
  test("a list's clue travels with the puzzle, masked", () => {
    const list = lexiconOf([{ word: "dog", clue: "Dogs bark" }], "en");
    expect(start({}, list).hint("clue")).toBe("___ bark");
  });

  test.each([
    [{}, "Barks", true],
    [{}, undefined, false],
    [{}, "Dog", false],
    [{ hints: false }, "Barks", false],
    [{ mode: "evil" }, "Barks", false],
    [{ word: "cat", clue: "Purrs" }, undefined, true],
    [{ word: "cat", clue: "Purrs", hints: false }, undefined, false],
  ])("with %j and the list's clue %j, hasClue is %j", (settings, clue, expected) => {
    const game = start(settings, lexiconOf([{ word: "dog", clue }], "en"));
    expect(game.view().hasClue).toBe(expected);
    expect(typeof attempt(() => game.hint("clue")) === "string").toBe(expected);
  });

  test.each([{ hints: false }, { mode: "evil" }])("no clue is looked up with %j", (settings) => {
    const clue = jest.fn();
    start(settings, { ...listOf(["dog"]), clue });
    expect(clue).not.toHaveBeenCalled();
  });

  test.each([
    ["A CAT, or cats", "cat", "en", "A ___, or ___"],
    ["It catches mice; no education", "cat", "en", "It catches mice; no education"],
    ["What a snowman is made of", "snow", "en", "What a ___ is made of"],
    ["An ice-cream cone holds it", "ice cream", "en", "An ___ cone holds it"],
    ["Un ELEVE apprend", "élève", "fr", "Un ___ apprend"],
    ["IŞIK verir", "ışık", "tr", "___ verir"],
    ["黒い猫です", "猫", "ja", "黒い___です"],
    ["Dog.", "dog", "en", undefined],
    ["2 + 2", "four", "en", "2 + 2"],
  ])("%j for %j (%s) becomes %j", (clue, word, language, expected) => {
    expect(maskClue(clue, word, language)).toBe(expected);
  });
});

describe("difficulty", () => {
  const rating = (lexicon, word) => compileDifficulty(lexicon)[lexicon.words().indexOf(word)];

  test("of two words of one length, that with rare letters and look-alikes is harder", () => {
    const list = listOf([...common.words().filter((word) => word.length === 4), "jazz"]);
    expect(rating(list, "jazz")).toBeGreaterThan(rating(list, "tree"));
  });

  test("an unfamiliar word is harder", () => {
    const list = listOf(["cat", "dog"]);
    expect(rating({ ...list, familiarity: () => 0 }, "cat")).toBeGreaterThan(rating(list, "cat"));
  });

  test("the built ratings are those of the list", () => {
    expect(readBundledFile("common.difficulty").equals(compileDifficulty(common))).toBe(true);
  });

  test.each([3, 4, 8, 12])("the three levels of %i letters exist and share no word", (length) => {
    const levels = LEVELS.map((difficulty) => draws({ difficulty, length }, common));
    for (const words of levels) expect(words.length).toBeGreaterThan(20);
    expect(new Set(levels.flat()).size).toBe(levels.flat().length);
  });

  test("hard words rate above medium ones, and those above easy ones", () => {
    const ratings = compileDifficulty(common);
    const [easy, medium, hard] = LEVELS.map((difficulty) =>
      draws({ difficulty }, common).map((word) => ratings[common.words().indexOf(word)]),
    );
    expect(Math.max(...easy)).toBeLessThanOrEqual(Math.min(...medium));
    expect(Math.max(...medium)).toBeLessThanOrEqual(Math.min(...hard));
  });

  test("a very long uploaded list is rated by a sample of the words that fit", () => {
    const familiarity = jest.fn(() => 1);
    const list = {
      ...listOf([...bundledLexicon("standard").words(), "z".repeat(40)]),
      familiarity,
    };
    expect(draws({ difficulty: "hard", length: 40 }, list, 1)).toEqual(["z".repeat(40)]);
    expect(draws({ difficulty: "easy" }, list, 2)).toHaveLength(2);
    expect(familiarity.mock.calls.length).toBeLessThan(MAX_RATED_WORDS);
  });

  test.each(LEVELS)("a list too short to divide still has a %s word", (difficulty) => {
    expect(draws({ difficulty }, listOf(["λόγος"], "el"))).toEqual(["λόγος"]);
  });
});

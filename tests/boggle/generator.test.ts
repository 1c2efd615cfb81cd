import { diceFor, spareDice } from "../../lib/boggle/dice";
import { boggle } from "../../lib/boggle/game";
import { seededRandom, shuffled } from "../../lib/core/random";
import { bundledLexicon } from "../../lib/words/bundled";
import { deadCells, listOf, misplacedWords, problemOf, puzzleFor, seeds } from "./fixtures";

const standard = bundledLexicon("standard");
const many = (count, settings, lexicon = standard) =>
  seeds(count).map((seed) => puzzleFor(settings, lexicon, seed));

function isRoll({ board }) {
  const faces = board.flat().map((face) => face.toLowerCase());
  return spareDice(diceFor(board.length), faces) !== undefined;
}

function commonWords(count, length, seed) {
  const words = bundledLexicon("common").words();
  const fitting = words.filter((word) => word.length === length && !/q(?!u)/.test(word));
  return shuffled(fitting, seededRandom(seed)).slice(0, count);
}

describe("default quality", () => {
  test.each([
    [1000, {}],
    [30, { letters: "uniform" }],
    [30, { minLength: 4, wordList: "common" }],
    [30, { letters: "dice", size: 4 }],
    [20, { letters: "dice", size: 5 }],
    [20, { letters: "dice", size: 6 }],
    [5, { size: 11 }],
    [1, { size: 32, letters: "uniform", wordList: "common" }],
  ])("%i boards of %j all have 40 words and no dead cell", (count, settings) => {
    const puzzles = many(count, settings, bundledLexicon(settings.wordList ?? "standard"));
    expect(puzzles.filter(({ words }) => words.length < 40)).toEqual([]);
    expect(puzzles.flatMap(deadCells)).toEqual([]);
    expect(new Set(puzzles.map(boggle.answer)).size).toBe(count);
    if (settings.letters === "dice") expect(puzzles.filter(isRoll)).toHaveLength(count);
  });

  test.each([2, 3])("a board of size %i has words too", (size) => {
    for (const { words } of many(20, { size })) expect(words.length).toBeGreaterThanOrEqual(4);
  });

  test("a board depends on nothing but the random source", () => {
    const settings = { include: ["zebra"], size: 4, wordCount: { min: 100 } };
    expect(puzzleFor(settings, standard, 7)).toEqual(puzzleFor(settings, standard, 7));
  });

  test.each([3, 7])("there are no dice for size %i", (size) => {
    expect(problemOf(() => puzzleFor({ letters: "dice", size }))).toMatchObject({
      code: "invalid_request",
      field: "size",
    });
  });
});

describe("wordCount", () => {
  test.each([
    [20, 100, 150, {}],
    [10, 300, 330, {}],
    [3, 300, 330, { letters: "dice" }],
    [3, 77, 77, {}],
    [10, 1, 5, {}],
    [1, 50, 60, { size: 12 }],
    [3, 200, 220, { size: 5, include: ["zebra", "quick"] }],
    [1, 150, 200, { include: ["cat"] }],
  ])("%i boards of %i to %i words are in range, with %j", (count, min, max, settings) => {
    for (const puzzle of many(count, { ...settings, wordCount: { min, max } })) {
      expect(puzzle.words.length).toBeGreaterThanOrEqual(min);
      expect(puzzle.words.length).toBeLessThanOrEqual(max);
      expect(puzzle.words).toEqual(expect.arrayContaining(settings.include ?? []));
      if (settings.letters === "dice") expect(isRoll(puzzle)).toBe(true);
    }
  });

  test.each([
    [{ wordCount: { min: 5000 } }, standard, "unsatisfiable", /the nearest had \d+/],
    [{ wordCount: { min: 3 } }, listOf("cat dog"), "unsatisfiable", /fewer than 3 words/],
    [{ wordCount: { max: 1 }, include: ["cat", "dog"] }, standard, "unsatisfiable", /alone has 2/],
    [{ wordCount: { min: 9, max: 8 } }, standard, "invalid_request", /above/],
  ])("%j is refused", (settings, lexicon, code, cause) => {
    expect(problemOf(() => puzzleFor(settings, lexicon))).toEqual({
      code,
      field: "wordCount",
      message: expect.stringMatching(cause),
    });
  });
});

describe("include", () => {
  test.each([
    [6, 8, 6],
    [20, 7, 10],
  ])("%i words of %i letters fit on size %i", (count, length, size) => {
    for (const seed of seeds(8)) {
      const include = commonWords(count, length, seed);
      const puzzle = puzzleFor({ include, size }, standard, seed);
      expect(puzzle.words).toEqual(expect.arrayContaining(include));
      expect([...misplacedWords(puzzle), ...deadCells(puzzle)]).toEqual([]);
    }
  });

  test("a word counts once, even if it is short or the list lacks it", () => {
    const puzzle = puzzleFor({ size: 5, include: ["Zorblat", "ox", "QUEEN", "queen", "café"] });
    const words = ["zorblat", "ox", "queen", "cafe", "zo"];
    const { results } = boggle.moves.words.play(puzzle, [], { words }).reply;
    expect(results.map(({ points }) => points)).toEqual([5, 1, 2, 1, 0]);
    expect(puzzle.words.filter((word) => /^(queen|caf.)$/.test(word))).toEqual(["queen", "café"]);
  });

  test.each([
    [["quite"], "weighted", 2],
    [["stop", "pots", "tops"], "weighted", 2],
    [["planet", "plane", "net"], "weighted", 3],
    [["abcdefghij"], "weighted", 4],
    [["cat"], "dice", 4],
    [["fluff"], "dice", 5],
  ])("with no size, %j and %s letters get size %i", (include, letters, size) => {
    expect(puzzleFor({ include, letters }).board).toHaveLength(size);
  });

  test("a board of dice with planted words is still a roll", () => {
    const include = ["planet", "comet", "star"];
    for (const puzzle of many(10, { letters: "dice", size: 4, include })) {
      expect(puzzle.words).toEqual(expect.arrayContaining(include));
      expect(isRoll(puzzle)).toBe(true);
    }
  });

  test("words can be planted with an empty list", () => {
    expect(puzzleFor({ size: 4, include: ["cat"] }, listOf("")).words).toEqual(["cat"]);
  });

  test.each([
    [{ size: 2, include: ["cat", "horse"] }, /^"horse" did not fit on a 2×2/],
    [{ size: 2, include: ["cat", "act", "dog"] }, /^"dog" did not fit/],
    [{ size: 4, letters: "dice", include: ["cat", "jazz"] }, /^"jazz" did not fit.*dice/],
    [{ include: ["cat", "Iraq", "ice cream", "r2d2"] }, /spell "iraq", "ice cream", "r2d2"\./],
  ])("%j is refused, naming the words", (settings, words) => {
    expect(problemOf(() => puzzleFor(settings))).toEqual({
      code: "unsatisfiable",
      field: "include",
      message: expect.stringMatching(words),
    });
  });
});

describe("uploaded lists", () => {
  test("a list of three words gives a board with a word, 400 times", () => {
    const puzzles = many(400, {}, listOf("elephant giraffe quokka"));
    expect(puzzles.filter(({ words }) => words.length === 0)).toEqual([]);
  });

  test.each([
    [{ letters: "dice" }, "elephant ice_cream"],
    [{ letters: "uniform" }, "elephant"],
    [{}, "uncopyrightables"],
    [{ size: 2 }, "quite elephant"],
    [{ size: 32 }, "elephant"],
  ])("with %j, the one word of %j that can be on a board is", (settings, words) => {
    for (const puzzle of many(5, settings, listOf(words))) {
      expect(puzzle.words).toEqual([words.split(" ")[0]]);
    }
  });

  test.each([
    [{}, ""],
    [{}, "ice_cream o'clock r2d2 iraq"],
    [{}, "ox it"],
    [{ size: 2 }, "elephant"],
    [{ letters: "dice" }, "кот"],
  ])("with %j, %j has no word for a board", (settings, words) => {
    expect(problemOf(() => puzzleFor(settings, listOf(words)))).toMatchObject({
      code: "unsatisfiable",
      field: "wordList",
    });
  });

  test("a list whose boards take too long to search is refused", () => {
    expect(problemOf(() => puzzleFor({ size: 32 }, listOf("aaaaaaaaaab")))).toMatchObject({
      code: "too_complex",
      field: "wordList",
    });
  });

  test("a script with too many characters is refused", () => {
    const words = seeds(300).map((n) => String.fromCodePoint(0x4e00 + n, 0x5e00 + n, 0x6e00 + n));
    expect(problemOf(() => puzzleFor({}, listOf(words.join(" "), "zh")))).toMatchObject({
      code: "unsatisfiable",
      message: expect.stringContaining("too many characters"),
    });
  });

  test.each([
    ["es", "árbol niño año señor queso canción sol mar", /^([A-ZÑ]|Qu)$/],
    ["de", "straße größe bär tür maß haus see über", /^[A-Zß]$/],
    ["tr", "ışık için kış şişe çiçek göz ılık iki", /^[IİŞKÇNEGÖZL]$/],
    ["el", "φως ήλιος θάλασσα νερό λόγος ώρα μέρα", /^[Α-Ω]$/],
    ["ru", "кот дом ёлка мир вода май река день", /^[А-Я]$/],
  ])("a list in %s gets its own letters, and its words can be played", (language, list, cell) => {
    for (const puzzle of many(3, { size: 5 }, listOf(list, language))) {
      expect(puzzle.board.flat().filter((shown) => !cell.test(shown))).toEqual([]);
      expect(misplacedWords(puzzle)).toEqual([]);
      expect(puzzle.words.length).toBeGreaterThanOrEqual(4);
      const words = puzzle.words.map((word) => word.toLocaleUpperCase(language).replace("SS", "ẞ"));
      expect(boggle.moves.words.play(puzzle, [], { words }).added).toHaveLength(words.length);
    }
  });
});

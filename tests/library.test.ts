import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import * as library from "../lib";
import { seededRandom } from "../lib/core/random";

test("the library exports these names and no others", () => {
  expect(Object.keys(library).sort()).toEqual([
    "BoggleBoard",
    "Dictionary",
    "WordList",
    "displayGuesses",
    "displayUserWord",
    "isInWord",
    "makeUserWord",
    "scoreBoard",
    "solveBoard",
    "solveHangman",
    "updateGuesses",
    "updateUserWord",
  ]);
});

const manual = readFileSync(join(__dirname, "../docs/library.md"), "utf8");

test.each(Object.keys(library))("the manual describes %s", (name) => {
  expect(manual).toMatch(new RegExp(`^\\| \`(new )?${name}\\b`, "m"));
});

test("the manual's example gives what its comments say", () => {
  const [, example] = /```js\n(.*?)```/s.exec(manual);
  const checked = example
    .replace(/^import (.*) from "wordgames"/m, "const $1 = library")
    .replace(/^(.*); \/\/ (.*)$/gm, "expect($1).toEqual($2);");
  expect.assertions(example.match(/\/\//g).length);
  new Function("library", "expect", checked)(library, expect);
});

describe("the solvers' inputs", () => {
  const { BoggleBoard, Dictionary, scoreBoard, solveBoard, solveHangman, WordList } = library;
  const standard = Dictionary.bundled("standard");

  test("a BoggleBoard and its text are solved as its rows are", () => {
    const board = new BoggleBoard(5, { random: seededRandom(1) });
    const solution = solveBoard(board.rows(), standard);
    expect(solution.score).toBeGreaterThan(0);
    for (const form of [
      board,
      board
        .rows()
        .map((row) => row.join(" "))
        .join("\n"),
    ]) {
      expect(solveBoard(form, standard)).toEqual(solution);
      expect(scoreBoard(form, standard)).toBe(solution.score);
    }
  });

  test("a WordList is followed as it changes", () => {
    const words = new WordList(["cat"]);
    const found = () =>
      solveBoard("cats", words)
        .words.map(({ word }) => word)
        .sort();
    expect(found()).toEqual(["cat"]);
    words.add("Cast");
    expect(found()).toEqual(["cast", "cat"]);
    words.subtractWordList(new WordList(["cat"]));
    expect([found(), scoreBoard("cats", words)]).toEqual([["cast"], 1]);
    expect(solveHangman({ userWord: "c***" }, words).candidates).toEqual(["cast"]);
  });

  test("anything else is refused by name", () => {
    expect(() => solveBoard("cat", standard)).toThrow(/neither a square/);
    expect(() => solveBoard({}, standard)).toThrow(/rows of cells/);
    expect(() => solveBoard("cats", ["cat"])).toThrow(/Pass a WordList/);
  });
});

describe("bundled for a browser", () => {
  /** Runs where there is no `require`, `process` or `Buffer`. */
  function inBrowser(expression) {
    const { outputFiles } = buildSync({
      stdin: {
        contents: `import * as library from "wordgames"; report(${expression});`,
        resolveDir: __dirname,
      },
      platform: "browser",
      bundle: true,
      write: false,
    });
    const report = jest.fn();
    runInNewContext(outputFiles[0].text, { report, TextDecoder, TextEncoder });
    return report.mock.calls[0][0];
  }

  test("it has every export, and they work", () => {
    const results = inBrowser(`[
      Object.keys(library).sort(),
      library.solveBoard("ár/bo/l-", library.Dictionary.from(["árbol"], { language: "es" })).score,
      library.scoreBoard(new library.BoggleBoard(2, { random: () => 0 }), new library.WordList(["aaa"])),
      library.solveHangman({ userWord: "c**" }, new library.WordList(["cat", "dog"])).candidates,
    ]`);
    expect(results).toEqual([Object.keys(library).sort(), 2, 1, ["cat"]]);
  });

  test.each(['Dictionary.bundled("common")', 'WordList.fromFile("words.txt")'])(
    "%s says what to do instead",
    (call) => expect(() => inBrowser(`library.${call}`)).toThrow(/Fetch the words/),
  );
});

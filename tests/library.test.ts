import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as library from "../lib";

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

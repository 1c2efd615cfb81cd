import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildWords } from "../../tools/words/build";
import { readCategories } from "../../tools/words/categories";
import { formsOf } from "../../tools/words/inflections";
import { builtInLists, operatorLists } from "../../tools/words/lists";

// A few words in place of the packages' 275,000 keep each build quick.
jest.mock("../../tools/words/packages", () => ({
  ...jest.requireActual("../../tools/words/packages"),
  readTiers: () =>
    new Map(Object.entries({ cat: 10, cats: 10, dog: 10, hell: 10, crap: 20, okapi: 60 })),
  readGameWords: () => new Set(["cat", "zyzzyva"]),
}));
jest.mock("../../tools/words/wordnet", () => ({ openWordNet: () => () => [] }));

const root = fs.mkdtempSync(join(tmpdir(), "build-words-"));
afterAll(() => fs.rmSync(root, { recursive: true }));

function sourceWith(files) {
  const directory = fs.mkdtempSync(join(root, "source-"));
  fs.cpSync(join(__dirname, "../../words/recipe"), join(directory, "recipe"), { recursive: true });
  fs.mkdirSync(join(directory, "categories"));
  const blank = ["NOTICE", "allow.list", "block.list", "recipe/add-common.txt", "recipe/clues.txt"];
  for (const name of blank) fs.writeFileSync(join(directory, name), "");
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(join(directory, name), text);
  return directory;
}

function listsHolding(word, files) {
  const lists = Object.values(builtInLists(sourceWith(files)));
  return lists.filter(({ words }) => words.includes(word)).map(({ id }) => id);
}

function contentsOf(directory) {
  const names = fs.readdirSync(directory);
  return Object.fromEntries(
    names.map((name) => [name, fs.readFileSync(join(directory, name), "latin1")]),
  );
}

describe("allowing and blocking", () => {
  test.each([
    ["Yeet", "yeet", ["standard", "full"]],
    ["yeet: common", "yeet", ["common", "standard", "full"]],
    ["yeet: full", "yeet", ["full"]],
    ["crap", "crap", ["standard", "full"]],
    ["hell: common", "hell", ["common", "standard", "full"]],
  ])('allowing "%s" puts %s in %j', (line, word, lists) => {
    expect(listsHolding(word, { "allow.list": line })).toEqual(lists);
  });

  test.each([
    ["cat", "cat", []],
    ["cat", "cats", []],
    ["cat: common", "cat", ["standard", "full"]],
    ["cat: standard", "cat", ["full"]],
    ["*kap*", "okapi", []],
    ["kap*", "okapi", ["standard", "full"]],
    ["# cat", "cat", ["common", "standard", "full"]],
  ])('blocking "%s" leaves %s in %j', (line, word, lists) => {
    expect(listsHolding(word, { "block.list": line })).toEqual(lists);
  });

  test("a word both allowed and blocked is blocked", () => {
    expect(listsHolding("yeet", { "allow.list": "yeet", "block.list": "yeet" })).toEqual([]);
  });

  test("a word's forms follow the rules of spelling", () => {
    expect(formsOf("hop")).toEqual(["hop", "hops", "hopped", "hopping"]);
    expect(formsOf("hope")).toEqual(["hope", "hopes", "hoped", "hoping"]);
    expect(formsOf("dry")).toEqual(["dry", "dries", "dried", "drying", "drier", "driest"]);
  });

  test("a blocked word leaves the categories and their clues", () => {
    const source = sourceWith({
      "block.list": "cat",
      "categories/pets.txt": "Cat\nwild cat\ndog: it chases cats\nfish: it swims",
    });
    expect(readCategories(source)).toEqual([
      { id: "pets", words: ["dog", "fish"], clues: new Map([["fish", "it swims"]]) },
    ]);
  });
});

describe("the operator's files", () => {
  test("a dropped list is tidied, and loses slurs and blocked words only", () => {
    const source = sourceWith({
      "year-3.txt": "\uFEFF# Week 1\r\n Zebra \r\n\r\nice cream\r\nzebra\r\nkikes\r\ncat\r\ncrap",
      "block.list": "cat",
    });
    expect(operatorLists(source)).toMatchObject([
      { id: "year-3", words: ["crap", "ice cream", "zebra"] },
    ]);
  });

  test.each([
    ["My List.txt", "cat", /My List\.txt: .*Rename/],
    ["pets.TXT", "cat", /pets\.TXT: .*Rename/],
    ["common.txt", "cat", /common\.txt: .*built-in/],
    ["block.txt", "cat", /block\.txt: .*block\.list/],
    ["pets.txt", "\n", /pets\.txt: it has no word/],
    ["pets.txt", "cat\n123", /pets\.txt:2: a word needs a letter/],
    ["pets.txt", "cat\0\x01\x02", /pets\.txt: .*binary/],
    ["allow.list", "\nyeet: huge", /allow\.list:2: .*common, standard, full/],
    ["block.list", "*", /block\.list:1: a word needs a letter/],
    ["categories/pets.txt", "dog: a sheepdog", /pets\.txt:1: the clue holds "dog"/],
  ])("%s holding %j stops the build, and nothing is written", (name, text, message) => {
    const outputDirectory = join(root, "never");
    const sourceDirectory = sourceWith({ [name]: text });
    expect(() => buildWords({ sourceDirectory, outputDirectory })).toThrow(message);
    expect(fs.existsSync(outputDirectory)).toBe(false);
  });
});

describe("building", () => {
  function built() {
    const sourceDirectory = sourceWith({ "pets.txt": "cat\ndog" });
    const options = { sourceDirectory, outputDirectory: fs.mkdtempSync(join(root, "output-")) };
    expect(buildWords(options)).toBe(true);
    return options;
  }

  test("a dropped list is bundled under its name", () => {
    const output = contentsOf(built().outputDirectory);
    expect(JSON.parse(output["lists.json"])).toContainEqual({
      id: "pets",
      name: "Pets",
      language: "en",
      size: 2,
    });
    expect(output["pets.words"]).toBe("cat\ndog");
    expect(Object.keys(output)).toEqual(expect.arrayContaining(["pets.dict", "pets.difficulty"]));
  });

  test("the same sources give the same bytes", () => {
    expect(contentsOf(built().outputDirectory)).toEqual(contentsOf(built().outputDirectory));
  });

  test("it is skipped until a source changes or an output goes missing", () => {
    const options = built();
    expect(buildWords(options)).toBe(false);
    fs.appendFileSync(join(options.sourceDirectory, "pets.txt"), "\nemu");
    expect(buildWords(options)).toBe(true);
    fs.rmSync(join(options.outputDirectory, "pets.dict"));
    expect(buildWords(options)).toBe(true);
  });

  test("outputs go when their source does, and other files stay", () => {
    const options = built();
    fs.writeFileSync(join(options.outputDirectory, "pets.notes"), "mine");
    fs.rmSync(join(options.sourceDirectory, "pets.txt"));
    buildWords(options);
    const names = fs.readdirSync(options.outputDirectory);
    expect(names.filter((name) => name.startsWith("pets"))).toEqual(["pets.notes"]);
  });
});

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "../../package.json";
import { build } from "../../tools/build";
import { CLI, run, scratchFolder, start, wordgames } from "../support/command";

beforeAll(build);

const typed = (line) => wordgames(line.split(" ").filter(Boolean), { cwd: scratchFolder() });

test.each(["", "serve", "hangman", "boggle", "solve", "keys", "keys create", "keys revoke"])(
  "wordgames %s --help explains it",
  async (command) => {
    const stdout = expect.stringContaining(`Usage: wordgames ${command}`);
    expect(await typed(`${command} --help`)).toEqual({ status: 0, stdout, stderr: "" });
  },
);

test("--version is the package's", async () => {
  expect((await typed("--version")).stdout).toBe(`${version}\n`);
});

test("no command is a mistake that shows the help", async () => {
  expect(await typed("")).toMatchObject({ status: 2, stderr: expect.stringMatching(/^Usage/) });
});

test.each([
  ["hangmen", 2, "Did you mean hangman?"],
  ["hangman extra", 2, "too many arguments"],
  ["hangman --length five", 2, "Give a whole number"],
  ["hangman --max-strikes 99", 2, "--max-strikes must be"],
  ["hangman --words missing.txt", 2, "Cannot read missing.txt"],
  ["hangman --length 40", 1, "40"],
  ["boggle --untimed --seconds 5", 2, "cannot be used with"],
  ["solve", 2, "missing required argument"],
  ["solve abc", 2, "board"],
  ["serve --port http", 2, "--port must be a whole number"],
  ["serve --host= --port x", 2, "--host"],
  ["keys list --stage=", 2, "--stage"],
  ["keys list --stage a --table b", 2, "cannot be used with"],
  ["keys list --region eu-west-1", 2, "Add --stage or --table"],
  ["keys create No!", 2, "An app's name is"],
  ["keys revoke nothing", 1, "No key has that id"],
])("wordgames %s exits with %i and one line", async (line, status, reason) => {
  const result = await typed(line);
  expect(result).toEqual({ status, stdout: "", stderr: expect.stringMatching(/^error: .*\n$/) });
  expect(result.stderr).toContain(reason);
});

test("hangman plays piped input", async () => {
  const words = join(scratchFolder(), "words.txt");
  writeFileSync(words, "dog\n");
  const { status, stdout } = await wordgames(["hangman", "--words", words], { input: "x\ndog\n" });
  expect(stdout).toMatch(/_ _ _\nStrikes: 1\tGuesses: x\n.*You won/s);
  expect(status).toBe(0);
});

test("hangman takes the flags that settle a file with two readings", async () => {
  const words = join(scratchFolder(), "words.txt");
  writeFileSync(words, Buffer.from("a pet;x;\xea\xee\xf2\n", "latin1"));
  const flags = "--encoding windows-1251 --separator ; --column 3 --clue-column 1".split(" ");
  const { stdout } = await wordgames(["hangman", "--words", words, ...flags], { input: "?\n" });
  expect(stdout).toMatch(/Hint: a pet.*"кот"/s);
});

test.each([
  [["hangman", "--max-strikes", "1"], "qqq\n", "You lost"],
  [["boggle", "--seconds", "1"], "", "Time is up"],
])("%j exits at the game's end, with its input still open", async (args, input, ending) => {
  const { child, ended } = start(process.execPath, [CLI, ...args]);
  child.stdin.write(input);
  expect(await ended).toMatchObject({ status: 0, stdout: expect.stringContaining(ending) });
});

test("--untimed shows no clock", async () => {
  const { stdout } = await typed("boggle --untimed --size 5");
  expect(stdout).toMatch(/(^( +[A-Z]u?){5}\n){5}/m);
  expect(stdout).not.toContain("Seconds left");
});

test("solve takes a board in one piece or row by row", async () => {
  const whole = await typed("solve cats --json --min-length 4 --word-list full");
  const cats = { word: "cats", points: 1, path: expect.any(Array) };
  expect(JSON.parse(whole.stdout).words).toContainEqual(cats);
  expect(await typed("solve CA TS --json --min-length 4 --word-list full")).toEqual(whole);
});

test("a reader that stops early gets no complaint", async () => {
  const { child, ended } = start(process.execPath, [CLI, "solve", "perslatgsineters"]);
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});

test("a terminal game loads one file, which has no AWS SDK", async () => {
  const spy = join(scratchFolder(), "spy.js");
  writeFileSync(spy, 'process.on("exit", () => console.error(...Object.keys(require.cache)));');
  const { stderr } = await run(process.execPath, ["--require", spy, CLI, "hangman"]);
  expect(stderr.trim().split(" ").slice(1)).toEqual([CLI]);
  expect(readFileSync(CLI, "utf8")).not.toContain("DynamoDBClient");
  expect(readFileSync(join(CLI, "../operator.js"), "utf8")).toContain("DynamoDBClient");
});

test("--language picks a language's list for each game and the solver", async () => {
  const solved = await wordgames(["solve", "ARB/XLO/XXX", "--language", "es"]);
  expect(solved.stdout).toContain("árbol");
  const hangman = await wordgames(["hangman", "--language", "de", "--category", "animals"]);
  expect(hangman.stdout).toMatch(/The word was "\p{Lu}/u);
  const unknown = await wordgames(["boggle", "--language", "tr"]);
  expect([unknown.status, unknown.stderr]).toEqual([1, expect.stringContaining("es, fr")]);
});

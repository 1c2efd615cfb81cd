import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { hasBarredWord } from "../../lib/words/name-filter";
import { compileNameFilter } from "../../tools/words/name-filter";

const BLOCK_LIST = "homework\ngambl*\nmr müller\nшкола\ndick\nspider: common";

jest.mock("../../lib/words/bundled-files", () => ({
  readBundledFile: () => Buffer.from(JSON.stringify(globalThis.compiledFilter)),
}));

beforeAll(() => {
  const source = fs.mkdtempSync(join(tmpdir(), "blocked-names-"));
  fs.cpSync(join(__dirname, "../../words/en"), join(source, "en"), { recursive: true });
  fs.writeFileSync(join(source, "block.list"), BLOCK_LIST);
  globalThis.compiledFilter = compileNameFilter({ root: source, language: "en" });
  fs.rmSync(source, { recursive: true });
});

test.each([
  "Homework",
  "h0m3w0rk5",
  "h.o.m.e.w.o.r.k",
  "The Gambler",
  "Mr. Muller",
  "Школа",
  "Dick",
])("the operator's blocked words refuse %j", (name) => expect(hasBarredWord(name)).toBe(true));

test.each(["Home", "Müller", "Spider"])("they let %j pass", (name) => {
  expect(hasBarredWord(name)).toBe(false);
});

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { WordList } from "../../lib/words/word-list";

describe("basic", () => {
  test("a new list is empty", () => {
    const list = new WordList();
    expect(list.size()).toBe(0);
    expect(list.contains("cat")).toBe(false);
  });

  test("distinct words are all kept, in the order added", () => {
    const list = new WordList(["dog", "cat"]);
    list.add("ant");
    expect(list.size()).toBe(3);
    expect([...list]).toEqual(["dog", "cat", "ant"]);
  });

  test("capitals and stray spaces are dropped from an added word", () => {
    const list = new WordList();
    list.add("  CaT\t");
    expect([...list]).toEqual(["cat"]);
  });

  test("capitals and stray spaces are ignored on look-up", () => {
    const list = new WordList(["cat"]);
    expect(list.contains(" CAT ")).toBe(true);
    expect(list.contains("ca")).toBe(false);
  });

  test("a repeat is kept once, however it is typed", () => {
    expect(new WordList(["café", "café", " CAFÉ", "cafe\u0301"]).size()).toBe(1);
  });

  test("a blank is no word", () => {
    expect(new WordList(["", "  "]).size()).toBe(0);
  });

  test("adding a list changes this one alone", () => {
    const list = new WordList(["cat", "dog"]);
    const other = new WordList(["DOG", "emu"]);
    list.addWordList(other);
    expect([...list]).toEqual(["cat", "dog", "emu"]);
    expect([...other]).toEqual(["dog", "emu"]);
  });

  test("subtracting a list changes this one alone", () => {
    const list = new WordList(["cat", "dog"]);
    const other = new WordList(["DOG", "emu"]);
    list.subtractWordList(other);
    expect([...list]).toEqual(["cat"]);
    expect([...other]).toEqual(["dog", "emu"]);
  });

  test("a list plus itself is unchanged, and minus itself is empty", () => {
    const list = new WordList(["cat", "dog"]);
    list.addWordList(list);
    expect(list.size()).toBe(2);
    list.subtractWordList(list);
    expect(list.size()).toBe(0);
  });

  test("a string in place of a list, or a word that is no string, is refused", () => {
    expect(() => new WordList("words.txt")).toThrow(/WordList\.fromFile/);
    expect(() => new WordList().add(undefined)).toThrow(/must be a string/);
  });
});

describe("file", () => {
  const directory = mkdtempSync(join(tmpdir(), "word-list-"));
  afterAll(() => rmSync(directory, { recursive: true }));

  function load(content) {
    const path = join(directory, "words.txt");
    writeFileSync(path, content);
    return [...WordList.fromFile(path)];
  }

  test("an empty file is an empty list", () => {
    expect(load("")).toEqual([]);
  });

  test("each line is a word or a phrase", () => {
    expect(load("cat\nice cream\ndog")).toEqual(["cat", "ice cream", "dog"]);
  });

  test("capitals and stray spaces are dropped from loaded words", () => {
    expect(load("  Cat \n\tDOG\n")).toEqual(["cat", "dog"]);
  });

  test("repeats are loaded once", () => {
    expect(load("cat\nCAT\ncat\n")).toEqual(["cat"]);
  });

  test.each([
    ["CRLF and blank lines", "café\r\n\r\ndog\r\n"],
    ["CR", "café\rdog"],
    ["a byte order mark", "\uFEFFcafé\ndog"],
    ["UTF-16", Buffer.from("\uFEFFcafé\r\ndog", "utf16le")],
    ["Windows-1252", Buffer.from("café\ndog", "latin1")],
  ])("a file with %s gives the same words", (_, content) => {
    expect(load(content)).toEqual(["café", "dog"]);
  });

  test("a missing file throws, and is named", () => {
    expect(() => WordList.fromFile(join(directory, "missing.txt"))).toThrow(/missing\.txt/);
  });
});

import fc from "fast-check";
import { readBundledFile } from "../../lib/words/bundled-files";
import { Dictionary } from "../../lib/words/dictionary";
import {
  compileDictionary,
  compileWords,
  parseDictionary,
} from "../../lib/words/dictionary-compiler";
import { normalizeWord } from "../../lib/words/letters";
import { wordsIn } from "../../lib/words/sorted";

const problem = (code, field) => expect.objectContaining({ name: "Problem", code, field });

const anyWord = fc.oneof(
  fc.string({ unit: fc.constantFrom(..."abs"), maxLength: 5 }),
  fc.string({ unit: fc.constantFrom(..."aáAnñßIİıσςΣ -'1\u0301"), maxLength: 4 }),
  fc.string({ unit: fc.constantFrom(..."абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"), maxLength: 8 }),
  fc.string({ unit: "binary", maxLength: 4 }),
);
const anyList = fc.array(anyWord, { maxLength: 150, size: "max" });

describe("Dictionary.from", () => {
  test("an empty dictionary holds nothing", () => {
    const dictionary = Dictionary.from([]);
    expect([dictionary.size(), [...dictionary], dictionary.contains("")]).toEqual([0, [], false]);
  });

  test("words are trimmed, case-folded and sorted, without blanks or repeats", () => {
    const dictionary = Dictionary.from(new Set([" Dog\r", "cat", "", "DOG", "ice  cream"]));
    expect([...dictionary]).toEqual(["cat", "dog", "ice cream"]);
    expect(dictionary.contains(" CAT ")).toBe(true);
  });

  test("the start of a word is not a word", () => {
    expect(Dictionary.from(["cats"]).contains("cat")).toBe(false);
  });

  test("accents tell words apart", () => {
    const dictionary = Dictionary.from(["árbol", "papa", "papá"], { language: "es" });
    const probes = ["árbol", "arbol", "papa", "papá", "pápa"];
    expect(probes.filter((word) => dictionary.contains(word))).toEqual(["árbol", "papa", "papá"]);
  });

  test("casing follows the language, which is English by default", () => {
    expect([...Dictionary.from(["IŞIK"], { language: "tr" })]).toEqual(["ışık"]);
    expect(Dictionary.from([]).language).toBe("en");
  });

  test("a script too large for a board, or a word too long for one, is kept", () => {
    const chinese = Array.from({ length: 500 }, (_, index) => String.fromCharCode(0x4e00 + index));
    expect([...Dictionary.from(chinese, { language: "zh" })]).toEqual(chinese);
    expect(Dictionary.from(["a".repeat(50_000)]).contains("a".repeat(50_000))).toBe(true);
  });

  test("any list behaves as the set of its normalised words", () => {
    const language = fc.constantFrom("en", "es", "de", "tr", "el", "uk", "ja");
    fc.assert(
      fc.property(anyList, anyList, language, (words, probes, language) => {
        const dictionary = Dictionary.from(words, { language });
        const expected = new Set(words.map((word) => normalizeWord(word, language)));
        expected.delete("");
        expect([...dictionary]).toEqual([...expected].sort());
        expect(dictionary.size()).toBe(expected.size);
        const all = [...words, ...probes];
        expect(all.filter((word) => dictionary.contains(word))).toEqual(
          all.filter((word) => expected.has(normalizeWord(word, language))),
        );
      }),
    );
  });

  test.each([["cat"], [undefined], [["cat", 1]]])("%j is not a list of words", (words) => {
    expect(() => Dictionary.from(words)).toThrow(problem("invalid_request", "words"));
  });

  test("a malformed language is refused", () => {
    expect(() => Dictionary.from([], { language: "en_GB" })).toThrow(
      problem("invalid_request", "language"),
    );
  });
});

describe("Dictionary.bundled", () => {
  test("a list is loaded once", () => {
    expect(Dictionary.bundled("common")).toBe(Dictionary.bundled("common"));
    expect(Dictionary.bundled("common").contains("house")).toBe(true);
  });

  test("the largest list takes under 5 MB and gives back all its words", () => {
    const full = Dictionary.bundled("full");
    expect(readBundledFile("full.dict").length).toBeLessThan(5_000_000);
    expect(new Set(full).size).toBe(full.size());
    expect(full.size()).toBeGreaterThan(250_000);
  });

  test.each(["nope", "", "../words/common", "./common", "common\0", "a".repeat(300)])(
    "%j names no list",
    (id) => {
      expect(() => Dictionary.bundled(id)).toThrow(problem("not_found", "wordList"));
    },
  );
});

describe("the .dict file", () => {
  test("it reads back as it was compiled, wherever in memory it lies", () => {
    fc.assert(
      fc.property(anyList, fc.nat(3), (words, offset) => {
        const file = Buffer.concat([Buffer.alloc(offset), compileDictionary(words)]);
        const { irregular, ...rest } = parseDictionary(file.subarray(offset));
        expect({ ...rest, irregular: wordsIn(irregular) }).toEqual(compileWords(words, "en", true));
      }),
      { numRuns: 30 },
    );
  });

  test("another format is refused, with the cure", () => {
    expect(() => parseDictionary(Buffer.from("cat\ndog\nemu\n"))).toThrow("npm run build");
  });
});

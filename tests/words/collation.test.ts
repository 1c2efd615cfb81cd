import { bundledLexicon } from "../../lib/words/bundled";
import { listIndex } from "../../lib/words/bundled-index";
import { alphabetically } from "../../lib/words/collation";
import { baseForm, baseLetter, capitalised } from "../../lib/words/letters";
import { compileCollation } from "../../tools/words/collation";
import { baseLetterFinder } from "../hangman/first-release";

afterEach(() => jest.restoreAllMocks());

describe.each(["de", "es", "fr", "nl"])("%s", (language) => {
  const baseForms = (words) => words.map((word) => baseForm(word, language));

  test("its common words are folded and sorted without a collator", () => {
    const words = bundledLexicon(`${language}-common`).words();
    const collator = jest.spyOn(Intl, "Collator");
    // Only a collator can tell "maße" from "masse", or place a hyphen.
    const distinct = words.filter((word) => /^\p{L}+$/u.test(word) && !word.includes("ss"));
    baseForms(distinct).sort(alphabetically(language));
    baseForms(distinct.map(capitalised));
    expect(collator).not.toHaveBeenCalled();
  });

  test("the build's base letters are those of the first release", () => {
    const { bases } = listIndex().find((list) => list.language === language).collation;
    const letters = [...Object.keys(bases), ..."ABCDEFGHIJKLMNOPQRSTUVWXYZÉÜ"];
    expect(bases.é).toBe("e");
    expect(letters.map((letter) => baseLetter(letter, language))).toEqual(
      letters.map(baseLetterFinder(language)),
    );
  });

  test("words sort as its collator sorts them", () => {
    const all = bundledLexicon(`${language}-standard`).words();
    const sample = all.filter((word, place) => place % 40 === 0 || /[ßœæ]|ñ.{0,2}$/.test(word));
    const words = baseForms([...sample, "masse", "maße", "a-z", "øl"]).reverse();
    expect(words.toSorted(alphabetically(language))).toEqual(
      words.toSorted(new Intl.Collator(language).compare),
    );
  });
});

test.each([
  ["es", "ñú", { bases: { ñ: "ñ", ú: "u" }, sortsAs: { ñ: "n~" } }],
  ["de", "größe", { bases: { ö: "o", ß: "ß" }, sortsAs: { ß: "ss" } }],
  ["sv", "åö", { bases: { å: "å", ä: "ä", ö: "ö" }, sortsAs: { å: "z~", ä: "z~~", ö: "z~~~" } }],
  // Its "ch" comes after "h".
  ["cs", "čá", { bases: { č: "č", ř: "ř", š: "š", ž: "ž", á: "a" } }],
])("the build knows how %s treats the letters of %s", (language, word, expected) => {
  expect(compileCollation([word], language)).toEqual(expected);
});

import { alphabetOf } from "../../lib/words/alphabets";
import { baseForm, baseLetter, normalizeWord, splitCharacters } from "../../lib/words/letters";

test.each([
  ["  Ice   Cream ", "en", "ice cream"],
  ["IŞIK", "tr", "ışık"],
  ["İSTANBUL", "tr", "istanbul"],
  ["E\u0301LE\u0300VE", "fr", "élève"],
  ["STRAẞE", "de", "straße"],
])("%j in %s is kept as %j", (word, language, expected) => {
  expect(normalizeWord(word, language)).toBe(expected);
});

test.each([
  ["élève", "fr", "eleve"],
  ["añejo", "es", "añejo"],
  ["añejo", "en", "anejo"],
  ["größe", "de", "große"],
  ["ışık", "tr", "ışık"],
  ["λόγος", "el", "λογοσ"],
  ["λόγος", "en", "λογοσ"],
  ["أمل", "ar", "امل"],
  ["ёжий", "ru", "ежий"],
  ["smörgås", "sv", "smörgås"],
  ["tiếng", "vi", "tiêng"],
  ["l'été", "fr", "l'ete"],
])("the base form of %j in %s is %j", (word, language, expected) => {
  expect(baseForm(word, language)).toBe(expected);
});

test.each([
  ["É", "fr", "e"],
  ["I", "tr", "ı"],
  ["ss", "de", "ss"],
  ["ⓐ", "en", "ⓐ"],
])("%j in %s stands for %j", (character, language, expected) => {
  expect(baseLetter(character, language)).toBe(expected);
});

test("a character keeps its combining marks", () => {
  expect(splitCharacters("بِنْت")).toEqual(["بِ", "نْ", "ت"]);
});

test.each("ar be cs da de el en es fa fr he kk mn mt pl pt-BR ru sv tr uk".split(" "))(
  "no two keys of the %s keyboard are the same letter",
  (language) => {
    const alphabet = alphabetOf(language);
    expect(alphabet.length).toBeGreaterThan(20);
    expect(alphabet.map((letter) => baseLetter(letter, language))).toEqual(alphabet);
    const { compare } = new Intl.Collator(language, { sensitivity: "base" });
    expect(alphabet.filter((a) => alphabet.some((b) => a !== b && compare(a, b) === 0))).toEqual(
      [],
    );
  },
);

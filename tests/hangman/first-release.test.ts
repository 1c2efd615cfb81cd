import fc from "fast-check";
import { replay, statusOf } from "../../lib/hangman/rules";
import { baseLetter } from "../../lib/words/letters";
import * as firstRelease from "./first-release";
import { attempt } from "./support";

// Few letters, so that families tie; some are one letter in one language and two in another.
const SCRIPTS = [
  ["en", ["a", "b", "c", "e", "é", "n", "ñ"]],
  ["es", ["a", "á", "n", "ñ", "o"]],
  ["tr", ["ı", "i", "î", "s", "ş"]],
  ["el", ["σ", "ς", "ο", "ό", "α"]],
  ["ja", ["か", "が", "カ", "猫", "犬", "ー"]],
  ["hi", ["क", "कि", "का", "म", "मी"]],
];

const games = fc
  .tuple(fc.constantFrom(...SCRIPTS), fc.constantFrom("*", "***", "**-**", "* *****", "\u0301**"))
  .chain(([[language, letters], shape]) => {
    const letter = fc.constantFrom(...letters);
    const word = fc
      .tuple(...[...shape].map((place) => (place === "*" ? letter : fc.constant(place))))
      .map((characters) => characters.join(""));
    return fc.uniqueArray(word, { minLength: 1, maxLength: 80, size: "max" }).chain((candidates) =>
      fc.record({
        puzzle: fc.constantFrom(
          { language, maxStrikes: 26, candidates },
          { language, maxStrikes: 4, candidates },
          { language, maxStrikes: 6, word: candidates[0], clue: "A clue" },
        ),
        entries: fc.array(
          fc.oneof(
            { weight: 3, arbitrary: letter.map((typed) => baseLetter(typed, language)) },
            fc.constantFrom(...candidates).map((named) => `=${named}`),
            fc.constantFrom("!", "!", "?", "z", "=zz"),
          ),
          { minLength: 1, maxLength: 14, size: "max" },
        ),
      }),
    );
  });

test("every log replays to the state or the refusal that the first release gave", () => {
  fc.assert(
    fc.property(games, ({ puzzle, entries }) => {
      const log = [];
      for (const entry of entries) {
        const expected = attempt(() => {
          const { candidates, ...state } = firstRelease.replay(puzzle, [...log, entry]);
          return { ...state, secret: expect.objectContaining({ word: candidates[0] }) };
        });
        expect(attempt(() => replay(puzzle, [...log, entry]))).toEqual(expected);
        if (expected.code) continue;
        if (statusOf(puzzle, expected) !== "playing") break;
        log.push(entry);
      }
    }),
    { numRuns: 600 },
  );
});

test.each(["en", "de", "de-u-co-phonebk", "es", "tr", "vi", "el", "ru", "ar", "ja", "ko", "zh"])(
  "a character has the base letter in %s that the first release gave it",
  (language) => {
    const range = (first, last, step = 1) =>
      Array.from({ length: (last - first) / step }, (_, n) =>
        String.fromCodePoint(first + n * step),
      );
    const characters = [
      ...range(0x41, 0x6ff),
      ...range(0x1e00, 0x1fff),
      ...range(0x3000, 0x3100),
      ...range(0x3100, 0xd7ff, 97),
      ...range(0xf900, 0xffef, 7),
    ];
    const expected = firstRelease.baseLetterFinder(language);
    const differs = (character) => baseLetter(character, language) !== expected(character);
    expect(characters.filter(differs)).toEqual([]);
  },
);

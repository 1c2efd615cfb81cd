import {
  displayGuesses,
  displayUserWord,
  isInWord,
  makeUserWord,
  updateGuesses,
  updateUserWord,
} from "../../lib/hangman/words";

test.each([
  ["dog", "***"],
  ["", ""],
  ["Ice cream", "*** *****"],
  ["e\u0301le\u0300ve", "*****"],
  ["r2-d2", "*2-*2"],
  ["𐐨𐐯", "**"],
])("makeUserWord(%j) is %j", (word, expected) => {
  expect(makeUserWord(word)).toBe(expected);
});

test.each([
  ["x", "xylophone", undefined, true],
  ["a", "xylophone", undefined, false],
  ["c", "Canada", undefined, true],
  ["D", "dog", undefined, true],
  ["", "ice cream", undefined, false],
  ["do", "dog", undefined, false],
  ["ss", "straße", "de", false],
  ["e", "été", "fr", true],
  ["n", "año", "es", false],
  ["i", "IŞIK", "tr", false],
])("isInWord(%j, %j, %j) is %j", (guess, word, language, expected) => {
  expect(isInWord(guess, word, language)).toBe(expected);
});

test.each([
  ["e", "****h", "fetch", "*e**h"],
  ["a", "******", "banana", "*a*a*a"],
  ["z", "*e**h", "fetch", "*e**h"],
  ["c", "******", "Canada", "C*****"],
  ["v", "e\u0301*e\u0300*e", "e\u0301le\u0300ve", "e\u0301*e\u0300ve"],
])("updateUserWord(%j, %j, %j) is %j", (guess, userWord, word, expected) => {
  expect(updateUserWord(guess, userWord, word)).toBe(expected);
});

test.each([
  ["tabg", "f", "tabgf"],
  ["tabg", "a", "tabg"],
  ["tabg", "A", "tabg"],
  ["", "f", "f"],
])("updateGuesses(%j, %j) is %j", (guesses, guess, expected) => {
  expect(updateGuesses(guesses, guess)).toBe(expected);
});

test.each([
  ["fe***", "f e _ _ _"],
  ["*", "_"],
  ["", ""],
  ["*e\u0301 *", "_ e\u0301   _"],
])("displayUserWord(%j) is %j", (userWord, expected) => {
  expect(displayUserWord(userWord)).toBe(expected);
});

test.each([
  [3, "bcd", "Strikes: 3\tGuesses: b c d"],
  [0, "", "Strikes: 0\tGuesses: "],
])("displayGuesses(%j, %j) is %j", (strikes, guesses, expected) => {
  expect(displayGuesses(strikes, guesses)).toBe(expected);
});

import { doubtAbout } from "../../web/hangman/guesses";

const alphabet = [..."abcdefghijklmnopqrstuvwxyz"];

test.each([
  ["de", "fußball", "FUSSBALL", undefined],
  ["de", "größe", "groesse", undefined],
  ["en", "bär", "baer", undefined],
  ["en", "oclock", "oʼclock", undefined],
  ["en", "cat", "ʼ", "unguessable"],
  ["fr", "nœud", "noeud", undefined],
  ["fr", "nœud", "nœud", undefined],
  ["de", "größe", "groessen", "length"],
  ["es", "mar", "caer", "length"],
  ["en", "cat", "кот", "alphabet"],
  ["en", "cat", "c*t", "unguessable"],
])("in %s, while %s is hidden, the doubt about %s is %s", (language, word, guess, doubt) => {
  const userWord = "*".repeat(word.length);
  expect(doubtAbout(guess, { userWord, alphabet, language })).toBe(doubt);
});

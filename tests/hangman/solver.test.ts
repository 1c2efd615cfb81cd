import fc from "fast-check";
import { solveHangman } from "../../lib/hangman/solver";
import { makeUserWord, updateUserWord } from "../../lib/hangman/words";
import { Dictionary } from "../../lib/words/dictionary";
import { attempt } from "./support";

const words = Dictionary.from(["fetch", "beach", "teeth", "bench", "hench", "hot dog", "cat"]);

/** How many of the secrets a strategy wins. */
function wins(secrets, maxStrikes, choose) {
  const choices = new Map();
  return secrets.filter((secret) => {
    let [userWord, guesses, strikes] = [makeUserWord(secret), "", 0];
    while (userWord !== secret && strikes < maxStrikes) {
      const key = `${userWord} ${guesses}`;
      if (!choices.has(key)) choices.set(key, choose(userWord, guesses));
      const letter = choices.get(key);
      if (!secret.includes(letter)) strikes++;
      userWord = updateUserWord(letter, userWord, secret);
      guesses += letter;
    }
    return userWord === secret;
  }).length;
}

const show = (word, guesses) => [...word].map((c) => (guesses.includes(c) ? c : "*")).join("");

test("candidates have the shown letters there and nowhere else, and no missed letter", () => {
  expect(solveHangman({ userWord: "*E**H", guesses: ["T"] }, words)).toMatchObject({
    candidateCount: 2,
    candidates: ["beach", "bench"],
  });
});

test("candidates are those that a plain filter finds, for long words too", () => {
  const word = fc.stringMatching(/^[abcd]{2,4}$/).map((end) => "d".repeat(35) + end);
  const list = fc.uniqueArray(word, { minLength: 1, maxLength: 40, size: "max" });
  fc.assert(
    fc.property(list, fc.subarray([..."abcdx"]), (all, guesses) => {
      const userWord = show(all[0], guesses);
      expect(solveHangman({ userWord, guesses }, Dictionary.from(all)).candidates).toEqual(
        all.filter((other) => show(other, guesses) === userWord).sort(),
      );
    }),
  );
});

test("a blank is never a space", () => {
  expect(solveHangman({ userWord: "*** ***" }, words).candidates).toEqual(["hot dog"]);
  expect(solveHangman({ userWord: "*******" }, words).candidates).toEqual([]);
});

test("letters follow the dictionary's language", () => {
  const spanish = Dictionary.from(["año", "uno", "aún"], { language: "es" });
  expect(solveHangman({ userWord: "***", guesses: ["n"] }, spanish).candidates).toEqual(["año"]);
  expect(solveHangman({ userWord: "a*n" }, spanish)).toMatchObject({ best: "u" });
});

test("at most 100 candidates are listed", () => {
  const solution = solveHangman({ userWord: "*****" }, Dictionary.bundled("common"));
  expect(solution.candidates).toHaveLength(100);
  expect(solution.candidateCount).toBeGreaterThan(500);
});

test("best is null only when no letter is left to guess", () => {
  expect(solveHangman({ userWord: "cat" }, words)).toEqual({
    best: null,
    candidateCount: 1,
    candidates: ["cat"],
  });
  const most = "abcdefghijklmnopqrstuvwxy";
  expect(solveHangman({ userWord: "**", guesses: most }, words).best).toBe("z");
  expect(solveHangman({ userWord: "**", guesses: `${most}z` }, words).best).toBeNull();
  expect(solveHangman({ userWord: "z****" }, words)).toMatchObject({ best: "e", candidates: [] });
});

test.each([
  [{ userWord: "" }, "userWord"],
  [{ userWord: "_ e _ _ h" }, "userWord"],
  [{ userWord: "***", guesses: ["a", "bc"] }, "guesses.1"],
  [{ userWord: "***", maxStrikes: 0 }, "maxStrikes"],
  [{ userWord: "***", maxStrikes: 2.5 }, "maxStrikes"],
])("%j is refused", (position, field) => {
  const refusal = attempt(() => solveHangman(position, words));
  expect(refusal).toMatchObject({ code: "invalid_request", field });
});

test.each([3, 6])("it beats the commonest letter on four-letter words at %i strikes", (strikes) => {
  const secrets = [...Dictionary.bundled("common")].filter((word) => word.length === 4);
  const dictionary = Dictionary.from(secrets);
  const commonest = (userWord, guesses) => {
    const fitting = secrets.filter((word) => show(word, guesses) === userWord);
    const holders = (letter) => fitting.filter((word) => word.includes(letter)).length;
    return [...new Set(fitting.join(""))]
      .filter((letter) => !guesses.includes(letter))
      .reduce((best, letter) => (holders(letter) > holders(best) ? letter : best));
  };
  const solver = (userWord, guesses) =>
    solveHangman({ userWord, guesses, maxStrikes: strikes }, dictionary).best;
  expect(wins(secrets, strikes, solver)).toBeGreaterThan(wins(secrets, strikes, commonest));
});

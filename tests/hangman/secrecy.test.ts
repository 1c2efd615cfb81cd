import fc from "fast-check";
import { hangman } from "../../lib/hangman/game";
import { attempt, listOf, start } from "./support";

// Few letters and one shape, so that different secrets often answer alike.
const word = fc.stringMatching(/^[abcdeé]{2}-[abcde]{2}$/);
const move = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.constantFrom(..."abcdeÉxyz7").map((letter) => ["guesses", { letter }]),
  },
  word.map((typed) => ["guesses", { word: typed }]),
  fc.constantFrom(["hints", { kind: "letter" }], ["hints", { kind: "clue" }]),
);
const moves = fc.array(move, { minLength: 1, maxLength: 12, size: "max" });

const plain = (text) => text.toLowerCase().replaceAll("é", "e");

/** What the rules say that these moves reveal of a secret, worked out apart from the game. */
function reveals(secret, sequence) {
  const known = new Set(["-"]);
  const shown = () => [...secret].map((c) => (known.has(plain(c)) ? c : "*")).join("");
  return sequence.map(([, { letter, word: typed, kind }]) => {
    const hidden = [...new Set(plain(secret))].filter((c) => !known.has(c));
    if (letter) known.add(plain(letter));
    if (kind === "letter" && hidden.length > 1) known.add(hidden[0]);
    if (typed && plain(typed) === plain(secret)) for (const c of hidden) known.add(c);
    return shown();
  });
}

/** Everything that can be seen of a game from its start, one entry for each move. */
function transcript(secret, sequence, clue) {
  const game = start({ word: secret, clue, maxStrikes: 4 });
  const { puzzle, log } = game;
  return sequence.map(([name, input]) => ({
    reply: attempt(() => game.move(name, input)),
    views: [game.view("playing"), game.view("held")],
    result: hangman.result(puzzle, log),
    shared: [hangman.rules(puzzle), hangman.round.show(puzzle, false)],
    shareText: hangman.shareText(puzzle, log),
  }));
}

test("two secrets that have revealed the same cannot be told apart", () => {
  let compared = 0;
  fc.assert(
    fc.property(word, word, moves, (one, other, sequence) => {
      const [mine, theirs] = [reveals(one, sequence), reveals(other, sequence)];
      const parting = mine.findIndex((shown, turn) => shown !== theirs[turn]);
      const alike = parting < 0 ? sequence : sequence.slice(0, parting);
      if (one !== other) compared += alike.length;
      expect(transcript(one, alike, "A clue")).toEqual(transcript(other, alike, "A clue"));
    }),
    { numRuns: 500 },
  );
  expect(compared).toBeGreaterThan(300);
});

test("what a clue says makes no difference until it is asked for", () => {
  fc.assert(
    fc.property(word, moves, (secret, sequence) => {
      const unasked = sequence.filter(([, input]) => input.kind !== "clue");
      expect(transcript(secret, unasked, "A clue")).toEqual(transcript(secret, unasked, "Another"));
    }),
  );
});

describe("evil mode", () => {
  const evil = (words, seed = 1) => start({ mode: "evil" }, listOf(words), seed);

  test("its final word would have given every answer that it gave", () => {
    const lists = fc.array(word, { minLength: 1, maxLength: 60, size: "max" });
    fc.assert(
      fc.property(lists, moves, fc.nat(), (words, sequence, seed) => {
        const play = (game) =>
          sequence.map(([name, input]) => [
            attempt(() => game.move(name, input)),
            { ...game.view(), mode: undefined },
          ]);
        const game = evil(words, seed);
        const answers = play(game);
        const final = game.view("revealed").word;
        expect(words).toContain(final);
        expect(play(start({ word: final }))).toEqual(answers);
      }),
      { numRuns: 300 },
    );
  });

  test("a guess keeps the largest family, even one that holds the letter", () => {
    const game = evil(["bat", "cat", "hat", "dog", "fog"]);
    expect(game.letter("a")).toBe("hit");
    expect(game.letter("b")).toBe("miss");
  });

  test.each([1, 2, 3, 4])("a tie goes to the fewest letters revealed (seed %i)", (seed) => {
    expect(evil(["cat", "dog"], seed).letter("a")).toBe("miss");
    const game = evil(["eel", "hen"], seed);
    game.letter("e");
    expect(game.view().userWord).toBe("*e*");
  });

  test("a whole word only wins when no other is left", () => {
    const game = evil(["cat", "dog", "hen"]);
    expect(["dog", "cat", "hen"].map(game.word)).toEqual(["miss", "miss", "hit"]);
  });

  test("it has no clue", () => {
    expect(attempt(() => evil(["cat"]).hint("clue")).code).toBe("no_hint");
  });
});

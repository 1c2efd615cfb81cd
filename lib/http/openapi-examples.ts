/**
 * Request bodies for the reference, by operation and then by what they show. Left to itself, a
 * reference would fill in every setting at once, and many of them conflict.
 */
export const BODY_EXAMPLES: Record<string, Record<string, object>> = {
  createHangmanGame: {
    "A common word": {},
    "An easy animal": { category: "animals", difficulty: "easy" },
    "Evil mode": { mode: "evil", length: 5, maxStrikes: 12 },
    "Your own word": { word: "crème brûlée", clue: "A dessert", language: "fr" },
  },
  guess: { "A letter": { letter: "e" }, "The whole word": { word: "fetch" } },
  takeHangmanHint: { "A letter": { kind: "letter" }, "The clue": { kind: "clue" } },
  solveHangman: { "A game under way": { userWord: "*e**h", guesses: ["e", "x", "h"] } },
  createBoggleGame: {
    "Four by four, for three minutes": {},
    "A rich board, untimed": { size: 5, wordCount: { min: 200 }, seconds: null },
    "Planted words": { include: ["planet", "comet"] },
    "Your own board": { board: "PERS LATG SINE TERS" },
  },
  submitWords: { "Three words": { words: ["plate", "sing", "xyz"] } },
  solveBoggle: {
    "A board as text": { board: "Qu I / T E" },
    "A board as rows": {
      board: [
        ["C", "A", "T"],
        ["", "R", "S"],
      ],
      minLength: 4,
    },
  },
  createPlayer: { "With a name": { name: "Otter" }, "With a numbered name": {} },
  renameMe: { "A new name": { name: "Heron" } },
  createPuzzle: {
    "Hangman with your own word": { gameType: "hangman", word: "rhythm" },
    "Boggle for a minute": { gameType: "boggle", seconds: 60 },
  },
  createRoom: { "The host plays": {}, "The host only runs it": { hostPlays: false } },
  updateRoom: { Lock: { locked: true }, Unlock: { locked: false } },
  startRound: {
    Boggle: { gameType: "boggle", seconds: 120 },
    Hangman: { gameType: "hangman", category: "food", countdown: 5 },
  },
  uploadWordList: {
    "Words, one with a clue": { words: ["comet", { word: "orbit", clue: "A planet's path" }] },
  },
  addWords: { Words: { words: ["nebula"] }, "A whole list": { wordList: "common" } },
  subtractWords: { Words: { words: ["comet"] }, "A whole list": { wordList: "common" } },
};

import type { HangmanGame } from "../api";
import type { Answer, Protocol } from "../games/protocol";
import { counted, UserText } from "../ui/text";
import { spellOut } from "./slots";

export type Move =
  { guess: { letter: string } | { word: string } } | { hint: "clue" | "letter" } | { giveUp: true };

const OUTCOMES = {
  hit: { tone: "good", text: "is in the word." },
  miss: { tone: "bad", text: "is wrong." },
  repeat: { tone: undefined, text: "was guessed already." },
} as const;

export const protocol: Protocol<HangmanGame, Move> = {
  gameType: "hangman",
  read: (client, id) => client.getHangmanGame(id),

  async send(client, id, move, options) {
    if ("guess" in move) {
      const { outcome, game } = await client.guess(id, move.guess, options);
      return tell(game, Object.values(move.guess).join(""), outcome);
    }
    if ("hint" in move) {
      const { hint, game } = await client.takeHangmanHint(id, { kind: move.hint }, options);
      return move.hint === "letter" ? tell(game, hint, "hit") : { game };
    }
    return { game: await client.finishHangmanGame(id, options) };
  },

  kindOf: (move) => ("guess" in move ? "try" : "hint" in move ? "hint" : "end"),
  triesIn: (move) => ("guess" in move ? Object.values(move.guess) : []),
  isDecided: ({ status, strikes, maxStrikes }) => status === "won" || strikes >= maxStrikes,
};

/** A screen reader also hears where the game now stands. */
function tell(
  game: HangmanGame,
  guess: string,
  outcome: keyof typeof OUTCOMES,
): Answer<HangmanGame> {
  const { tone, text } = OUTCOMES[outcome];
  const spare = counted(game.maxStrikes - game.strikes, "strike");
  const sentence = (
    <>
      “<UserText lang={game.language}>{guess}</UserText>” {text}
      <span class="unseen"> {outcome === "miss" ? `${spare} left.` : spellOut(game.userWord)}</span>
    </>
  );
  return { game, feedback: [{ tone, text: sentence }] };
}

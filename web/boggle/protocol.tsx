import { type BoggleGame, LIMITS, type WordResult } from "../api";
import type { Feedback, Protocol } from "../games/use-game";
import { counted, UserText } from "../ui/text";

export type Move = { words: string[] } | { hint: true } | { finish: true };

export const protocol: Protocol<BoggleGame, Move> = {
  read: (client, id) => client.getBoggleGame(id),

  async send(client, id, move, options) {
    if ("words" in move) {
      const { results, game } = await client.submitWords(id, move, options);
      return { game, feedback: feedbackOn(results, game) };
    }
    if ("hint" in move) {
      const { hint, game } = await client.takeBoggleHint(id, options);
      const [x = 0, y = 0] = hint.cell;
      const place = `${game.board[y]?.[x]} in row ${y + 1}, column ${x + 1}`;
      return {
        game,
        feedback: { text: `A word of ${hint.length} letters starts at the ${place}.` },
      };
    }
    return { game: await client.finishBoggleGame(id, options) };
  },

  // What piled up while offline goes in one call, which matters in a game's last seconds.
  merge(earlier, later) {
    const words = wordsIn([earlier, later]);
    const fits = "words" in earlier && "words" in later && words.length <= LIMITS.wordsInAMove;
    return fits ? { words } : undefined;
  },
};

export function wordsIn(moves: Move[]): string[] {
  return moves.flatMap((move) => ("words" in move ? move.words : []));
}

function feedbackOn(results: WordResult[], { language, minLength }: BoggleGame): Feedback {
  const verdictOn = ({ outcome, points }: WordResult): string =>
    ({
      accepted: `scores ${counted(points, "point")}.`,
      too_short: `is too short: use ${minLength} letters or more.`,
      repeat: "was found already.",
      not_on_board: "is not on the board.",
      not_a_word: "is not in the word list.",
    })[outcome];
  return {
    tone: results.some(({ outcome }) => outcome === "accepted") ? "good" : "bad",
    text: results.map((result, index) => (
      <span key={index}>
        “<UserText lang={language}>{result.word}</UserText>” {verdictOn(result)}{" "}
      </span>
    )),
  };
}

import type { VNode } from "preact";
import { type BoggleGame, LIMITS, type WordResult } from "../api";
import type { Feedback, Protocol } from "../games/protocol";
import { rich, t } from "../text";
import { UserText } from "../ui/text";

export type Move = { words: string[] } | { hint: true } | { finish: true };

export const protocol: Protocol<BoggleGame, Move> = {
  gameType: "boggle",
  read: (client, id) => client.getBoggleGame(id),

  async send(client, id, move, options) {
    if ("words" in move) {
      const { results, game } = await client.submitWords(id, move, options);
      return { game, feedback: results.map((result) => feedbackOn(result, game)) };
    }
    if ("hint" in move) {
      const { hint, game } = await client.takeBoggleHint(id, options);
      // The list of open hints shows it.
      return {
        game,
        feedback: [{ text: () => <span class="unseen">{hintInWords(hint, game)}</span> }],
      };
    }
    return { game: await client.finishBoggleGame(id, options) };
  },

  // What piled up while offline goes in one call, which matters in a game's last seconds.
  merge(earlier, later) {
    const words = [earlier, later].flatMap(wordsIn);
    const fits = "words" in earlier && "words" in later && words.length <= LIMITS.wordsInAMove;
    return fits ? { words } : undefined;
  },

  kindOf: (move) => ("words" in move ? "try" : "hint" in move ? "hint" : "end"),
  triesIn: wordsIn,
  isDecided: ({ status, found, wordCount }) => status !== "playing" && found.length === wordCount,
};

function wordsIn(move: Move): string[] {
  return "words" in move ? move.words : [];
}

export function hintInWords(hint: BoggleGame["openHints"][number], { board }: BoggleGame): string {
  const [x = 0, y = 0] = hint.cell;
  return t("boggle.hintAt", {
    length: hint.length,
    letter: board[y]?.[x] ?? "",
    row: y + 1,
    column: x + 1,
  });
}

function feedbackOn(result: WordResult, game: BoggleGame): Feedback {
  const { word, spelling = word, outcome, points } = result;
  const text = (): VNode =>
    rich(`boggle.outcome.${outcome}`, {
      word: <UserText lang={game.language}>{spelling}</UserText>,
      count: points,
      least: game.minLength,
    });
  const isWord = outcome === "accepted" || outcome === "bonus";
  return isWord ? { tone: "good", text } : { tone: "bad", text, lingers: true };
}

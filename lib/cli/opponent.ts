import { secureRandom } from "../core/random";
import { type ComputerTerms, type Level, logAfter } from "../game/computer";
import type { GameType, LogEntry } from "../game/game-type";

/** A computer that plays the same puzzle as the person at the terminal, from now on. */
interface Opponent<Entry> {
  /** Its score so far. */
  standing(): string;
  /** Its whole game, and who has won. */
  verdict(ownLog: readonly Entry[]): string;
}

export function opponentFor<Puzzle, Entry extends LogEntry>(
  { round, result }: Pick<GameType<Puzzle, Entry>, "round" | "result">,
  puzzle: Puzzle,
  level: Level | undefined,
  terms: Omit<ComputerTerms, "level">,
): Opponent<Entry> | undefined {
  const script = level && round.computer?.(puzzle, { level, ...terms }, secureRandom);
  if (!script) return undefined;
  const startedAt = Date.now();
  const scoreOf = (log: readonly Entry[]): number => result(puzzle, log).score;
  return {
    standing: () => `Computer: ${scoreOf(logAfter(script, Date.now() - startedAt))}`,
    verdict(ownLog) {
      const [own, its] = [scoreOf(ownLog), scoreOf(script.log)];
      const { summary } = round.score(puzzle, [ownLog], "count", [script.log]);
      const words = round.review(puzzle, script.log, summary).words.map(({ word }) => word);
      const outcome = own === its ? "It is a draw" : own > its ? "You win" : "The computer wins";
      return (
        `The ${level} computer found: ${words.join(", ") || "nothing"}\n` +
        `${outcome}, ${Math.max(own, its)} to ${Math.min(own, its)}.`
      );
    },
  };
}

import type { VNode } from "preact";
import type { BoggleGame, BoggleSettings } from "../api";
import type { Chip } from "../ui/word-chips";

/** Any real word is a bonus word. */
export const BONUS_LIST = "standard";

/** A board that can be cleared, as the daily `clear` has. */
export const CLEAR_THE_BOARD: BoggleSettings = {
  wordList: "familiar",
  bonusList: BONUS_LIST,
  minLength: 4,
  wordCount: { min: 30, max: 70 },
  longWord: 8,
};

export function isCleared({ progress, found, wordCount }: BoggleGame): boolean {
  return progress !== undefined && wordCount > 0 && found.length === wordCount;
}

export function bonusChips({ bonus = [] }: BoggleGame): Chip[] {
  return bonus.map((word) => ({ word }));
}

export function WordsLeft({ game: { progress } }: { game: BoggleGame }): VNode | null {
  if (!progress?.length) return null;
  return (
    <ul class="words-left" aria-label="Words left">
      {progress.map(({ length, found, total }) => (
        <li key={length} class={found === total ? "done" : undefined}>
          <small>{length} letters</small>{" "}
          <strong>{found === total ? "✓ Done" : `${total - found} left`}</strong>
        </li>
      ))}
    </ul>
  );
}

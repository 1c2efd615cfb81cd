import type { VNode } from "preact";
import type { BoggleGame, BoggleSettings } from "../api";
import { t } from "../text";
import type { Chip } from "../ui/word-chips";

/** With a list of familiar words, a board that can be cleared, as the daily `clear` has. */
export const CLEAR_THE_BOARD: BoggleSettings = {
  minLength: 4,
  wordCount: { min: 30, max: 70 },
  longWord: 8,
};

export function bonusChips({ bonus = [], bonusSpellings }: BoggleGame): Chip[] {
  return bonus.map((word, place) => ({ word, spelling: bonusSpellings?.[place] }));
}

export function WordsLeft({ game: { progress } }: { game: BoggleGame }): VNode | null {
  if (!progress?.length) return null;
  return (
    <ul class="words-left" aria-label={t("boggle.wordsLeft")}>
      {progress.map(({ length, found, total }) => (
        <li key={length} class={found === total ? "done" : undefined}>
          <small>{t("boggle.letterCount", { count: length })}</small>{" "}
          <strong>
            {found === total ? t("boggle.done") : t("boggle.left", { count: total - found })}
          </strong>
        </li>
      ))}
    </ul>
  );
}

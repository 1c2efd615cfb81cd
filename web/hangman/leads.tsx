import type { VNode } from "preact";
import type { HangmanGame } from "../api";
import { useLoad } from "../state/requests";
import { pageLanguage, rich, t } from "../text";
import { UserText } from "../ui/text";
import { categoriesIn } from "./categories";

/** The category and the difficulty that the word was drawn from, if any were asked for. */
export function Topic({
  category,
  difficulty,
  language,
}: Partial<Pick<HangmanGame, "category" | "difficulty" | "language">>): VNode | null {
  const { value: all } = useLoad(
    async () => (category ? categoriesIn(language) : []),
    [category, language, pageLanguage()],
  );
  if (!category && !difficulty) return null;
  return (
    <p class="row centred topic">
      {category && (
        <span class="count">
          {t("hangman.ofCategory", { name: all?.find(([id]) => id === category)?.[1] ?? category })}
        </span>
      )}
      {difficulty && <span class="count">{t(`hangman.ofDifficulty.${difficulty}`)}</span>}
    </p>
  );
}

export function Clue({ clue }: Pick<HangmanGame, "clue">): VNode {
  return (
    <div aria-live="polite" class="clue-line">
      {clue && (
        <p class="clue">
          {rich("hangman.clueIs", {
            label: (text) => <strong>{text}</strong>,
            clue: <UserText>{clue}</UserText>,
          })}
        </p>
      )}
    </div>
  );
}

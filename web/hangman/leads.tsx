import type { VNode } from "preact";
import { allOf, api, type HangmanGame } from "../api";
import { useLoad } from "../state/requests";
import { UserText } from "../ui/text";

/** The category and the difficulty that the word was drawn from, if any were asked for. */
export function Topic({
  category,
  difficulty,
}: Pick<HangmanGame, "category" | "difficulty">): VNode | null {
  const { value: all } = useLoad(
    async () => (category ? allOf(api().listCategories()) : []),
    [category],
  );
  if (!category && !difficulty) return null;
  return (
    <p class="row centred topic">
      {category && (
        <span class="count">
          Category: {all?.find(({ id }) => id === category)?.name ?? category}
        </span>
      )}
      {difficulty && <span class="count">Difficulty: {difficulty}</span>}
    </p>
  );
}

export function Clue({ clue }: Pick<HangmanGame, "clue">): VNode {
  return (
    <div aria-live="polite" class="clue-line">
      {clue && (
        <p class="clue">
          <strong>Clue: </strong>
          <UserText>{clue}</UserText>
        </p>
      )}
    </div>
  );
}

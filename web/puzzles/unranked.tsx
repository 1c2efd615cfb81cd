import type { VNode } from "preact";
import { type Attempt, api } from "../api";
import { useLoad } from "../state/requests";
import { t } from "../text";

/** Says why the player's game is not on the leaderboard, or will not be. */
export function Unranked({ attempt: { game, unranked } }: { attempt: Attempt }): VNode | null {
  if (!unranked) return null;
  const isAhead = !game && (unranked === "setter" || unranked === "late");
  return (
    <p class="note">
      {isAhead ? t(`puzzles.willBeUnranked.${unranked}`) : t(`puzzles.unranked.${unranked}`)}
    </p>
  );
}

export function UnrankedAfterwards({ puzzle }: { puzzle: string }): VNode | null {
  const { value } = useLoad(() => api().getAttempt(puzzle));
  return value ? <Unranked attempt={value} /> : null;
}

import type { VNode } from "preact";
import { type Attempt, api } from "../api";
import { useLoad } from "../state/requests";

const REASONS: Record<NonNullable<Attempt["unranked"]>, string> = {
  setter: "you set this challenge",
  late: "this daily's date has passed",
  hints: "you took a hint",
  lost: "only wins are",
};

/** Says why the player's game is not on the leaderboard, or will not be. */
export function Unranked({ attempt: { game, unranked } }: { attempt: Attempt }): VNode | null {
  if (!unranked) return null;
  return (
    <p class="note">
      {game ? "Your game is not ranked" : "You can play, but you will not be ranked"}, because{" "}
      {REASONS[unranked]}.{unranked === "late" && " It does not count for a streak."}
    </p>
  );
}

export function UnrankedAfterwards({ puzzle }: { puzzle: string }): VNode | null {
  const { value } = useLoad(() => api().getAttempt(puzzle));
  return value ? <Unranked attempt={value} /> : null;
}

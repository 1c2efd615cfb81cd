import type { ComponentChildren, VNode } from "preact";
import type { GameType, ListedGame } from "../api";
import { useSecondsUntil } from "../state/clock";
import { useLoad } from "../state/requests";
import { href } from "../state/route";
import { t } from "../text";
import { todays } from "./dailies";

interface Props {
  gameType: GameType;
  series?: string;
  /** The player's latest games, among which is today's daily if they have played it. */
  recent: ListedGame[];
  children: ComponentChildren;
}

export function DailyLink({ gameType, series, recent, children }: Props): VNode {
  const over = recent.filter(
    (game) => game.date && game.gameType === gameType && game.status !== "playing",
  );
  const { value: played } = useLoad(async () => {
    if (over.length === 0) return undefined;
    const { puzzle, nextAt } = await todays(gameType, series);
    const own = over.find((game) => game.puzzle === puzzle);
    return own && { nextAt };
  }, [over.length, series]);
  return (
    <a class="button" href={series ? href("daily", gameType, series) : href("daily", gameType)}>
      {played && <Mark {...played} />}
      {children}
    </a>
  );
}

/** It goes at midnight, also from a screen that stays open. */
function Mark({ nextAt }: { nextAt: string }): VNode | null {
  if (useSecondsUntil(nextAt) === 0) return null;
  return (
    <span aria-hidden="true" title={t("puzzles.played")}>
      ✓{" "}
    </span>
  );
}

import type { ComponentChildren, VNode } from "preact";
import { api, type GameType, type ListedGame } from "../api";
import { useLoad } from "../state/requests";
import { href } from "../state/route";
import { t } from "../text";
import { inOwnZone } from "./time-zone";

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
  const { value: isDone } = useLoad(async () => {
    if (over.length === 0) return false;
    const { puzzle } = await inOwnZone((zone) => api().getDaily(gameType, { ...zone, series }));
    return over.some((game) => game.puzzle === puzzle);
  }, [over.length, series]);
  return (
    <a
      class="button"
      href={series ? href("daily", gameType, series) : href("daily", gameType)}
      title={isDone ? t("puzzles.played") : undefined}
    >
      {isDone && <span aria-hidden="true">✓ </span>}
      {children}
    </a>
  );
}

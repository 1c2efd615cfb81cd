import type { VNode } from "preact";
import { api, type GameType, type ListedGame } from "../api";
import { uiOf } from "../games/registry";
import { useLoad } from "../state/requests";
import { href } from "../state/route";
import { inOwnZone } from "./time-zone";

interface Props {
  gameType: GameType;
  /** The player's latest games, among which is today's daily if they have played it. */
  recent: ListedGame[];
}

export function DailyLink({ gameType, recent }: Props): VNode {
  const over = recent.filter(
    (game) => game.date && game.gameType === gameType && game.status !== "playing",
  );
  const { value: isDone } = useLoad(async () => {
    if (over.length === 0) return false;
    const { puzzle } = await inOwnZone((zone) => api().getDaily(gameType, zone));
    return over.some((game) => game.puzzle === puzzle);
  }, [over.length]);
  return (
    <a
      class="button"
      href={href("daily", gameType)}
      title={isDone ? "You have played it" : undefined}
    >
      {isDone && <span aria-hidden="true">✓ </span>}
      Today's {uiOf(gameType).title}
    </a>
  );
}

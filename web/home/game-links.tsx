import type { VNode } from "preact";
import type { ListedGame } from "../api";
import { uiOf } from "../games/registry";
import { href } from "../state/route";
import { t } from "../text";
import { when } from "../ui/when";

export function GameLinks({
  games,
  showsStatus = true,
}: {
  games: ListedGame[];
  showsStatus?: boolean;
}): VNode {
  return (
    <ul class="rows">
      {games.map(({ id, gameType, status, createdAt, puzzle, date }) => (
        <li key={id}>
          <a href={href(gameType, id)}>
            {uiOf(gameType).title}, {when(createdAt)}
          </a>
          <span class="row">
            {puzzle && <span class="count mark">{t(date ? "home.daily" : "home.challenge")}</span>}
            {showsStatus && <span class="count">{t(`home.status.${status}`)}</span>}
          </span>
        </li>
      ))}
    </ul>
  );
}

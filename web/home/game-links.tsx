import type { ComponentChildren, VNode } from "preact";
import type { ListedGame } from "../api";
import { uiOf } from "../games/registry";
import { href } from "../state/route";
import { t } from "../text";
import { when } from "../ui/when";

export type LinkedGame = Omit<ListedGame, "status">;

export function GameLinks({ games }: { games: ListedGame[] }): VNode {
  return (
    <ul class="rows">
      {games.map((game) => (
        <GameLink key={game.id} game={game}>
          <span class="count">{t(`home.status.${game.status}`)}</span>
        </GameLink>
      ))}
    </ul>
  );
}

export function GameLink(props: { game: LinkedGame; children: ComponentChildren }): VNode {
  const { id, gameType, createdAt, puzzle, date } = props.game;
  return (
    <li>
      <a href={href(gameType, id)}>
        {uiOf(gameType).title}, {when(createdAt)}
      </a>
      <span class="row">
        {puzzle && <span class="count mark">{t(date ? "home.daily" : "home.challenge")}</span>}
        {props.children}
      </span>
    </li>
  );
}

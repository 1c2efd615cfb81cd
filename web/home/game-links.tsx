import type { VNode } from "preact";
import type { GameType } from "../api";
import { uiOf } from "../games/registry";
import { href } from "../state/route";

interface Props {
  title: string;
  games: { id: string; gameType: GameType; status: string; createdAt: string }[];
}

export function GameLinks({ title, games }: Props): VNode | null {
  if (games.length === 0) return null;
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <section class="card tight">
      <h2>{title}</h2>
      <ul class="rows">
        {games.map(({ id, gameType, status, createdAt }) => (
          <li key={id}>
            <a href={href(gameType, id)}>
              {uiOf(gameType).title}, {dates.format(new Date(createdAt))}
            </a>
            <span class="count">{status}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

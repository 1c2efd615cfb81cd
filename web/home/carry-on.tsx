import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api";
import type { AnyGame } from "../games/protocol";
import { uiOf } from "../games/registry";
import { seenGames } from "../games/seen-games";
import { useOpenDuels } from "../opponents/open-duels";
import { useLoad } from "../state/requests";
import { href } from "../state/route";
import { t } from "../text";
import { GameLink, type LinkedGame } from "./game-links";

/** Up to fifty games can be open, and they must not bury the rest. */
const GAMES_AT_FIRST = 3;
const MORE_GAMES = 10;

export function CarryOn({ games }: { games: LinkedGame[] }): VNode | null {
  const duels = useOpenDuels();
  const [shown, setShown] = useState(GAMES_AT_FIRST);
  const count = duels.length + games.length;
  if (count === 0) return null;
  return (
    <section class="card tight carry-on">
      <h2>
        {t("puzzles.carryOn")} {count > 1 && <span class="count">{count}</span>}
      </h2>
      <ul class="rows">
        {duels.map(({ section, gameType }) => (
          <li key={section + gameType}>
            <a href={href(section, gameType)}>
              {t(section === "match" ? "opponents.quickMatchAt" : "opponents.open.computer", {
                game: uiOf(gameType).title,
              })}
            </a>
          </li>
        ))}
        {games.slice(0, shown).map((game) => (
          <GameLink key={game.id} game={game}>
            <Glimpse {...game} />
          </GameLink>
        ))}
      </ul>
      {games.length > shown && (
        <button type="button" class="small" onClick={() => setShown(shown + MORE_GAMES)}>
          {t("ui.showMore")}
        </button>
      )}
    </section>
  );
}

/** How far a game has got, which tells it from the others. */
function Glimpse({ id, gameType }: Pick<AnyGame, "id" | "gameType">): VNode {
  const { protocol, glimpse } = uiOf(gameType);
  useLoad(async () => seenGames.set(id, { game: await protocol.read(api(), id) }));
  const game = seenGames.get(id)?.game;
  return <span class="muted glimpse">{game && glimpse(game)}</span>;
}

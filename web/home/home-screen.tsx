import type { VNode } from "preact";
import { api, type GameType, session } from "../api";
import { GAME_TYPES, uiOf } from "../games/registry";
import { Streak } from "../puzzles/streak";
import { JoinByCode } from "../rooms/join-by-code";
import { BackToRoom } from "../rooms/your-rooms";
import { useLoad } from "../state/requests";
import { href } from "../state/route";
import { ErrorNote } from "../ui/errors";
import { Screen } from "../ui/screen";
import { GameLinks } from "./game-links";

const RECENT_GAMES = 5;

export function HomeScreen(): VNode {
  const recent = useLoad(async () => {
    if (session.get()) return (await api().listMyGames({ limit: RECENT_GAMES })).items;
    // Any call shows early whether this server takes guests.
    await api().listCategories({ limit: 1 });
    return [];
  });
  const open = recent.value?.filter(({ status }) => status === "playing") ?? [];

  return (
    <Screen title="What shall we play?" aside={<Streak />}>
      <ErrorNote error={recent.error} retry={recent.reload} />
      <BackToRoom />
      <div class="columns even">
        {GAME_TYPES.map((gameType) => (
          <GameCard key={gameType} gameType={gameType} />
        ))}
      </div>
      <div class="columns even">
        <JoinByCode />
        <section class="card spread">
          <h2>For a class or a party</h2>
          <p class="muted">
            Everyone plays the same puzzle at once, on their own device. Bring your own words, in
            any language.
          </p>
          <div class="row">
            <a class="button" href={href("rooms")}>
              Host a room
            </a>
            <a class="button" href={href("lists")}>
              Add a word list
            </a>
          </div>
        </section>
      </div>
      <GameLinks title="Carry on" games={open} />
    </Screen>
  );
}

function GameCard({ gameType }: { gameType: GameType }): VNode {
  const { title, howToPlay, Picture } = uiOf(gameType);
  return (
    <section class={`card game-card ${gameType}`}>
      <div class="stack tight">
        <h2>{title}</h2>
        <p>{howToPlay}</p>
      </div>
      <div aria-hidden="true">
        <Picture />
      </div>
      <div class="row">
        <a class="button primary" href={href(gameType)}>
          Play {title}
        </a>
        <a class="button" href={href("daily", gameType)}>
          Today's {title}
        </a>
      </div>
    </section>
  );
}

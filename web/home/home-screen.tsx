import type { VNode } from "preact";
import { allOf, api, type GameType, hasCode, type ListedGame, session } from "../api";
import { BackToAssignment } from "../assignments/back-to-assignment";
import { GAME_TYPES, uiOf } from "../games/registry";
import { mayPass } from "../games/retrying";
import { seenOpenGames } from "../games/seen-games";
import { OpponentButtons } from "../opponents/home-parts";
import { useDailies } from "../puzzles/dailies";
import { DailyLink } from "../puzzles/daily-link";
import { OtherDailies } from "../puzzles/other-dailies";
import { Streak } from "../puzzles/streak";
import { JoinByCode } from "../rooms/join-by-code";
import { BackToRoom } from "../rooms/your-rooms";
import { useLoad } from "../state/requests";
import { href } from "../state/route";
import { t } from "../text";
import { ErrorNote } from "../ui/errors";
import { Screen } from "../ui/screen";
import { CarryOn } from "./carry-on";

const RECENT_GAMES = 30;

async function readGames(): Promise<{ open: ListedGame[]; recent: ListedGame[] }> {
  if (!session.get()) {
    // Any call shows early whether this server takes guests.
    await api().listCategories({ limit: 1 });
    return { open: [], recent: [] };
  }
  const { items: recent, nextCursor } = await api().listMyGames({ limit: RECENT_GAMES });
  const open = nextCursor
    ? await allOf(api().listMyGames({ status: "playing" }))
    : recent.filter(({ status }) => status === "playing");
  return { open, recent };
}

export function HomeScreen(): VNode {
  const load = useLoad(readGames);
  const { open = mayPass(load.error) ? seenOpenGames() : [], recent = [] } = load.value ?? {};
  const { language, seriesOf, others } = useDailies();

  return (
    <Screen title={t("home.title")} aside={<Streak />}>
      <ErrorNote error={load.error} retry={load.reload} />
      {!hasCode(load.error, "unauthorized") && <CarryOn games={open} />}
      <BackToRoom />
      <BackToAssignment />
      <div class="columns even">
        {GAME_TYPES.map((gameType) => (
          <GameCard
            key={gameType}
            gameType={gameType}
            series={seriesOf(gameType)}
            recent={recent}
          />
        ))}
      </div>
      <OtherDailies others={others} language={language} recent={recent} />
      <div class="columns even">
        <JoinByCode />
        <section class="card spread">
          <h2>{t("home.forGroups")}</h2>
          <p class="muted">{t("home.forGroupsExplained")}</p>
          <div class="row">
            <a class="button" href={href("rooms")}>
              {t("home.hostRoom")}
            </a>
            <a class="button" href={href("lists")}>
              {t("home.addList")}
            </a>
            <a class="button" href={href("homework")}>
              {t("home.assignments")}
            </a>
          </div>
        </section>
      </div>
    </Screen>
  );
}

interface CardProps {
  gameType: GameType;
  series: string | undefined;
  recent: ListedGame[];
}

function GameCard({ gameType, series, recent }: CardProps): VNode {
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
          {t("home.play", { game: title })}
        </a>
        <DailyLink gameType={gameType} series={series} recent={recent}>
          {t("puzzles.today", { game: title })}
        </DailyLink>
      </div>
      <OpponentButtons gameType={gameType} />
    </section>
  );
}

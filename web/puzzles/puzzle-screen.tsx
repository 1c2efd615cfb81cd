import type { ComponentChildren, VNode } from "preact";
import { allOf, api, type GameType, type Puzzle } from "../api";
import { uiOf } from "../games/registry";
import { useSecondsUntil } from "../state/clock";
import { useLoad } from "../state/requests";
import { fullAddress } from "../state/route";
import { Copyable } from "../ui/copyable";
import { Loaded } from "../ui/errors";
import { languageName } from "../ui/languages";
import { Screen } from "../ui/screen";
import { clockFace, Stat } from "../ui/stat";
import { UserText } from "../ui/text";
import { Entrance } from "./entrance";
import { LeaderboardCard } from "./leaderboard";
import { Streak } from "./streak";
import { inOwnZone } from "./time-zone";

export function DailyScreen({ gameType, series }: { gameType: GameType; series?: string }): VNode {
  const load = useLoad(async () => {
    const daily = await inOwnZone((zone) => api().getDaily(gameType, { ...zone, series }));
    return { nextAt: daily.nextAt, puzzle: await api().getPuzzle(daily.puzzle) };
  });
  return (
    <Screen title={`Today's ${uiOf(gameType).title}`} aside={<Streak />}>
      <Loaded load={load}>
        {({ puzzle, nextAt }) => (
          <Invitation puzzle={puzzle}>
            <NextPuzzle at={nextAt} />
          </Invitation>
        )}
      </Loaded>
    </Screen>
  );
}

export function PuzzleScreen({ id }: { id: string }): VNode {
  const load = useLoad(() => api().getPuzzle(id));
  return (
    <Screen title={load.value ? titleOf(load.value) : "A challenge"}>
      <Loaded load={load}>{(puzzle) => <Invitation puzzle={puzzle} />}</Loaded>
    </Screen>
  );
}

function titleOf({ gameType, date }: Puzzle): string {
  const { title } = uiOf(gameType);
  return date ? `The daily ${title}` : `A ${title} challenge`;
}

function Invitation({ puzzle, children }: { puzzle: Puzzle; children?: ComponentChildren }): VNode {
  const { id, gameType, date, series, seconds } = puzzle;
  const language = "language" in puzzle ? puzzle.language : "en";
  const ui = uiOf(gameType);

  return (
    <div class="columns">
      <div class="stack">
        <section class="card">
          {date && <h2>{longDate(date)}</h2>}
          {series && <SeriesName gameType={gameType} series={series} />}
          <p>{ui.howToPlay} Everyone gets the same puzzle, and one go at it.</p>
          <div class="stats">
            <ui.puzzle.Facts puzzle={puzzle} />
            <Stat value={seconds === null ? "None" : clockFace(seconds)} label="time limit" />
            {language !== "en" && <Stat value={languageName(language)} label="language" />}
          </div>
          <Entrance puzzle={puzzle} />
          {children}
        </section>
        <section class="card">
          <h2>Challenge a friend</h2>
          <Copyable text={fullAddress("puzzle", id)} />
        </section>
      </div>
      <LeaderboardCard puzzle={id} gameType={gameType} />
    </div>
  );
}

function SeriesName({ gameType, series }: { gameType: GameType; series: string }): VNode | null {
  const { value: all } = useLoad(() => allOf(api().listDailies()));
  const name = all?.find((row) => row.gameType === gameType && row.series === series)?.name;
  return name ? (
    <h3>
      <UserText>{name}</UserText>
    </h3>
  ) : null;
}

function NextPuzzle({ at }: { at: string }): VNode {
  const seconds = useSecondsUntil(at);
  return (
    <p class="muted centred">
      {seconds > 0 ? `Next puzzle in ${clockFace(seconds)}` : "Reload for the next puzzle."}
    </p>
  );
}

function longDate(date: string): string {
  return new Date(date).toLocaleDateString("en-GB", { dateStyle: "full", timeZone: "UTC" });
}

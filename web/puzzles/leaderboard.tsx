import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, type GameType, type Leaderboard } from "../api";
import { uiOf } from "../games/registry";
import { useLoad } from "../state/requests";
import { t } from "../text";
import { ActionButton } from "../ui/action-button";
import { Loaded } from "../ui/errors";
import { Ranking } from "../ui/ranking";
import { UserText } from "../ui/text";

const ROWS_A_PAGE = 10;

interface Props {
  puzzle: string;
  gameType: GameType;
}

interface CardProps extends Props {
  /** Hears who set the challenge. */
  onSetter?(name: string | undefined): void;
  children?: ComponentChildren;
}

export function LeaderboardCard({ onSetter, children, ...props }: CardProps): VNode {
  const load = useLoad(() => api().getLeaderboard(props.puzzle, { limit: ROWS_A_PAGE }));
  useEffect(() => onSetter?.(load.value?.setter?.name), [load.value]);
  return (
    <section class="card">
      <h2>{t("puzzles.leaderboard")}</h2>
      {children}
      <Loaded load={load}>{(first) => <Rows {...props} first={first} />}</Loaded>
      <p class="muted">{uiOf(props.gameType).puzzle.ranked}</p>
    </section>
  );
}

function Rows({ puzzle, gameType, first }: Props & { first: Leaderboard }): VNode {
  const [{ items, nextCursor, me }, setBoard] = useState(first);
  const isListed = items.some(({ player }) => player.id === me?.player.id);
  const rows = me && !isListed ? [...items, me] : items;
  if (rows.length === 0) return <p>{t("puzzles.nobodyRanked")}</p>;

  async function showMore(cursor: string): Promise<void> {
    const page = await api().getLeaderboard(puzzle, { cursor });
    setBoard({ ...page, items: [...items, ...page.items] });
  }

  return (
    <>
      <Ranking
        title={t("puzzles.leaderboard")}
        rows={rows}
        columns={{
          [t("puzzles.player")]: ({ player }) => <UserText>{player.name}</UserText>,
          [uiOf(gameType).puzzle.scoreHeading]: ({ score }) => score,
        }}
      />
      {nextCursor && (
        <ActionButton onClick={() => showMore(nextCursor)}>{t("ui.showMore")}</ActionButton>
      )}
    </>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, hasCode, type Puzzle } from "../api";
import { uiOf } from "../games/registry";
import { href } from "../state/route";
import { t } from "../text";
import { ActionButton } from "../ui/action-button";
import { PagedCard } from "../ui/paged";
import { when } from "../ui/when";

const A_PAGE = 10;

export function OwnChallenges(): VNode {
  return (
    <PagedCard
      title={t("puzzles.yourChallenges")}
      read={(from) => api().listMyPuzzles({ ...from, limit: A_PAGE })}
    >
      {(puzzles) => (
        <ul class="rows">
          {puzzles.map((puzzle) => (
            <Challenge key={puzzle.id} puzzle={puzzle} />
          ))}
        </ul>
      )}
    </PagedCard>
  );
}

function Challenge({ puzzle: { id, gameType, createdAt = "" } }: { puzzle: Puzzle }): VNode {
  const [isWithdrawn, setWithdrawn] = useState(false);

  async function withdraw(): Promise<void> {
    try {
      await api().deletePuzzle(id);
    } catch (error) {
      if (!hasCode(error, "not_found")) throw error;
    }
    setWithdrawn(true);
  }

  if (isWithdrawn) return <li class="muted">{t("puzzles.withdrawn")}</li>;
  return (
    <li>
      <a href={href("puzzle", id)}>
        {t("puzzles.challengeOf", { game: uiOf(gameType).title, time: when(createdAt) })}
      </a>
      <ActionButton class="small" question={t("puzzles.withdrawQuestion")} onClick={withdraw}>
        {t("puzzles.withdraw")}
      </ActionButton>
    </li>
  );
}

import type { VNode } from "preact";
import { PlayerName } from "../opponents/player-name";
import { t } from "../text";
import { Ranking } from "../ui/ranking";
import type { Place } from "./places";
import { CROWD } from "./places";

/** The table has about this many rows for each column, which leaves room for whole names. */
const ROWS_A_COLUMN = 7.6;

interface Props {
  title: string;
  places: Place[];
  /** Without these, a name cannot be chosen. */
  chosenId?: string | undefined;
  onChoose?(playerId: string): void;
}

/** On a wide screen its rows flow into columns, so that the whole class is seen at once. */
export function ClassTable({ title, places, chosenId, onChoose }: Props): VNode {
  const columns = Math.ceil(Math.sqrt(places.length / ROWS_A_COLUMN));
  const hasHints = places.some(({ hintsUsed }) => hintsUsed);
  // A place takes points.
  const rows = places.map((place) => ({ ...place, rank: place.score > 0 ? place.rank : null }));
  const hasTotals = places.some(({ total }) => total !== undefined);
  const classes = ["class-table", places.length > CROWD && "crowd", hasTotals && "with-totals"];
  return (
    <section
      class={classes.filter(Boolean).join(" ")}
      style={{ "--columns": columns, "--rows": Math.ceil(places.length / columns) }}
      aria-label={title}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a phone
      tabIndex={0}
    >
      <Ranking
        title={title}
        rows={rows}
        columns={{
          [t("rooms.playerColumn")]: ({ player }: Pick<Place, "player">) =>
            onChoose ? (
              <button
                type="button"
                class="chip"
                aria-pressed={player.id === chosenId}
                onClick={() => onChoose(player.id)}
              >
                <PlayerName player={player} />
              </button>
            ) : (
              <PlayerName player={player} />
            ),
          ...(hasHints && {
            [t("rooms.hintsColumn")]: ({ hintsUsed }: Pick<Place, "hintsUsed">) =>
              hintsUsed ? (
                <small class="hints">{t("rooms.hints", { count: hintsUsed })}</small>
              ) : null,
          }),
          [t("rooms.scoreColumn")]: ({ score }: Pick<Place, "score">) => <strong>{score}</strong>,
          ...(hasTotals && {
            [t("rooms.totalColumn")]: ({ total }: Pick<Place, "total">) => (
              <span class="total" data-label={t("rooms.totalMark")}>
                {total}
              </span>
            ),
          }),
        }}
      />
    </section>
  );
}

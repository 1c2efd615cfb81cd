import type { VNode } from "preact";
import { PlayerName } from "../opponents/player-name";
import { t } from "../text";
import type { Place } from "./places";

/** Half a class can share a place in Hangman. */
const NAMES_ON_A_STEP = 3;

/** The first three ranks. Nobody stands on it without a point. */
export function Podium({ places }: { places: Place[] }): VNode {
  const steps = [1, 2, 3]
    .map((step) => places.filter(({ rank, score }) => rank === step && score > 0))
    .filter((step): step is [Place, ...Place[]] => step.length > 0);
  if (steps.length === 0) return <p class="muted centred">{t("rooms.nobodyScored")}</p>;
  return (
    <ol class="podium" aria-label={t("rooms.podium")}>
      {steps.map((step) => {
        const [{ rank, score }] = step;
        const named = step.slice(
          0,
          step.length > NAMES_ON_A_STEP ? NAMES_ON_A_STEP - 1 : undefined,
        );
        return (
          <li key={rank} data-rank={rank}>
            {named.map(({ player }) => (
              <PlayerName key={player.id} player={player} />
            ))}
            {step.length > named.length && (
              <span>{t("rooms.andMore", { count: step.length - named.length })}</span>
            )}
            <div class="step">
              <strong>{rank}</strong> {t("ui.points", { count: score })}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

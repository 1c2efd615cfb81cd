import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useStore } from "../state/store";
import { rich, t } from "../text";
import { UserText } from "../ui/text";
import { type Loss, losses, outboxOf, storedMoves } from "./outbox";
import { uiOf } from "./registry";

/** A move that another tab has held for this long may be one of a tab that was closed. */
const TAKE_OVER_MS = 3000;

/** Sends the moves that a reload or a closed tab left behind. Returns a way to stop looking. */
function sendLeftovers(): () => void {
  let seen = storedMoves();
  function look(): void {
    const present = storedMoves();
    for (const { key, gameType, gameId } of present) {
      const hasWaited = seen.some((earlier) => earlier.key === key);
      if (hasWaited) void outboxOf(uiOf(gameType).protocol, gameId).sendAll();
    }
    seen = present;
  }
  look();
  const timer = setInterval(look, TAKE_OVER_MS);
  return () => clearInterval(timer);
}

/** On every screen: it sees stored moves to the server, and names those that did not count. */
export function UnsentMoves(): VNode | null {
  useEffect(sendLeftovers, []);
  const lost = useStore(losses);
  if (lost.length === 0) return null;
  return (
    <div class="note lost-moves" role="alert">
      <div>
        {[...new Set(lost.map(kindOf))].map((kind) => (
          <Lost key={kind} alike={lost.filter((loss) => kindOf(loss) === kind)} />
        ))}
      </div>
      <button type="button" class="small" onClick={losses.reset}>
        {t("games.ok")}
      </button>
    </div>
  );
}

function kindOf({ gameType, reason }: Loss): string {
  return `${gameType} ${reason}`;
}

/** Moves of one game type that were lost for one reason. */
function Lost({ alike }: { alike: Loss[] }): VNode {
  const { gameType, reason } = alike[0] as Loss;
  const tries = <UserText>{alike.map(({ tried }) => tried).join(", ")}</UserText>;
  return (
    <p>
      {reason && `${reason} `}
      {rich(reason ? "games.movesRefused" : "games.movesLate", {
        game: uiOf(gameType).title,
        tries,
      })}
    </p>
  );
}

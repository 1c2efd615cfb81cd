import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useStore } from "../state/store";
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
        {[...new Set(lost.map(headingOf))].map((heading) => (
          <p key={heading}>
            {heading}{" "}
            <UserText>
              {lost.flatMap((loss) => (headingOf(loss) === heading ? loss.tried : [])).join(", ")}
            </UserText>
          </p>
        ))}
      </div>
      <button type="button" class="small" onClick={losses.reset}>
        OK
      </button>
    </div>
  );
}

function headingOf({ gameType, reason }: Loss): string {
  const moves = `These ${uiOf(gameType).title} moves`;
  return reason
    ? `${reason} ${moves} did not count:`
    : `${moves} reached the server too late to count:`;
}

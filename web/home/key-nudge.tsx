import type { VNode } from "preact";
import { href } from "../state/route";
import { session, updatePlayer } from "../state/session";
import { useStore } from "../state/store";
import { saveKey } from "./saved-key";

/** For a player who now has something to lose: a list, or a room. */
export function KeyNudge(): VNode | null {
  const player = useStore(session);
  if (!player || player.needsNoNudge) return null;
  return (
    <div class="note stack tight">
      <p>
        Only this browser knows who you are, and it may forget. Save your key to keep your lists and
        rooms, or <a href={href("me")}>use them on another device</a>.
      </p>
      <div class="row">
        <button type="button" class="small" onClick={() => saveKey(player)}>
          Save my key
        </button>
        <button
          type="button"
          class="small"
          onClick={() => updatePlayer(player.id, { needsNoNudge: true })}
        >
          No thanks
        </button>
      </div>
    </div>
  );
}

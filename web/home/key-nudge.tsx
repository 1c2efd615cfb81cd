import type { VNode } from "preact";
import { href } from "../state/route";
import { session, updatePlayer } from "../state/session";
import { useStore } from "../state/store";
import { ActionButton } from "../ui/action-button";
import { saveKey } from "./saved-key";

/** For a player who now has something to lose: a list, or a room. */
export function KeyNudge(): VNode | null {
  const player = useStore(session);
  if (!player || player.needsNoNudge) return null;
  return (
    <div class="note">
      <p>
        Only this browser knows who you are, and it may forget. Save your key to keep your lists and
        rooms, or <a href={href("me")}>use them on another device</a>.
      </p>
      <div class="row">
        <ActionButton class="small" onClick={() => saveKey(player)}>
          Save my key
        </ActionButton>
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

import type { VNode } from "preact";
import type { Feedback } from "./use-game";

export function FeedbackLine({ feedback }: { feedback?: Feedback }): VNode {
  return (
    <p class={`feedback ${feedback?.tone ?? ""}`} role="status">
      {feedback?.text}
    </p>
  );
}

export function OfflineNote(): VNode {
  return (
    <p class="note" role="alert">
      No connection. Keep playing: your moves are saved here, and sent when it is back.
    </p>
  );
}

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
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

interface VerdictProps {
  title: string;
  tone?: string;
  children: ComponentChildren;
}

/** How a game ended. It takes the focus from the controls that it replaces. */
export function Verdict({ title, tone = "", children }: VerdictProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.querySelector("h2")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <div ref={box} class={`verdict ${tone}`}>
      <h2 tabIndex={-1}>{title}</h2>
      <p>{children}</p>
    </div>
  );
}

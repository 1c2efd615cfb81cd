import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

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

import type { VNode } from "preact";

/** Text that someone typed. Its direction never spills into the sentence around it. */
export function UserText({ children, lang }: { children: string; lang?: string }): VNode {
  return (
    <bdi dir="auto" lang={lang}>
      {children}
    </bdi>
  );
}

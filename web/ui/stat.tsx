import type { VNode } from "preact";

export function Stat({ value, label }: { value: string | number; label: string }): VNode {
  return (
    <div class="stat">
      <strong>{value}</strong> {label}
    </div>
  );
}

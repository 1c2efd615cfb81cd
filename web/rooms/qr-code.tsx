import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";

/** The margin that scanners need, in modules. */
const QUIET_ZONE = 4;

export function QrCode({ address, label }: { address: string; label: string }): VNode {
  const { size, data } = useMemo(() => encode(address, { border: QUIET_ZONE }), [address]);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <figure class="qr-place">
      <svg class="qr-code" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
        <path d={squares.join("")} />
      </svg>
    </figure>
  );
}

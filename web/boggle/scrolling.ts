import type { Path } from "./paths";

/**
 * Shows all of a path on a zoomed board, or its end if it is too long for that. It scrolls the
 * frame alone: `scrollIntoView` would move the page under a typing player too.
 */
export function bringIntoView(frame: HTMLElement | null, path: Path): void {
  if (!frame) return;
  for (const cell of path) {
    const tile = boxOf(frame, cell);
    if (!tile) continue;
    const view = frame.getBoundingClientRect();
    // Small, so that a tile just tapped is still under the finger for a second tap.
    const margin = tile.width / 4;
    frame.scrollBy(
      overhang(tile.left - margin - view.left, tile.right + margin - view.right),
      overhang(tile.top - margin - view.top, tile.bottom + margin - view.bottom),
    );
  }
}

/** For a hint, whose word may run in any direction. */
export function centreOn(frame: HTMLElement | null, cell: number | undefined): void {
  if (!frame || cell === undefined) return;
  const tile = boxOf(frame, cell);
  if (!tile) return;
  const view = frame.getBoundingClientRect();
  frame.scrollBy(
    (tile.left + tile.right - view.left - view.right) / 2,
    (tile.top + tile.bottom - view.top - view.bottom) / 2,
  );
}

function boxOf(frame: HTMLElement, cell: number): DOMRect | undefined {
  return frame.querySelector(`[data-cell="${cell}"]`)?.getBoundingClientRect();
}

function overhang(pastStart: number, pastEnd: number): number {
  return Math.min(0, pastStart) + Math.max(0, pastEnd);
}

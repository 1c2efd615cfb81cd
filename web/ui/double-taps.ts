/**
 * The second half of a double tap must not press what the first has put under the finger: a letter
 * of the game that it started, or "Unlock" in place of "Lock". A browser that does not count taps
 * has only the pauses in `styles/games.css`.
 */
export function ignoreStrayTaps(): void {
  let first: { control: Element | null; label?: string | null; x: number; y: number } | undefined;

  function check(event: MouseEvent): void {
    const { clientX: x, clientY: y, detail: count, target } = event;
    const control = (target as Element).closest("a, button");
    const label = control?.textContent;
    if (count === 1) first = { control, label, x, y };
    if (count < 2 || !first?.control) return;
    // Quick taps on two neighbouring keys are counted as a double tap too, and both are meant.
    const hasGone = !first.control.contains(document.elementFromPoint(first.x, first.y));
    const isRelabelled = control === first.control && label !== first.label;
    if (!hasGone && !isRelabelled) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("click", check, { capture: true });
}

import { useRef, useState } from "preact/hooks";
import { type Path, positionOf, type Rows, stepTo } from "./paths";

/** How near its centre a drag must pass to take a tile. Corners are left free for diagonals. */
const REACH = 0.42;

const ARROWS: Record<string, [dx: number, dy: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface Picker {
  onChange(path: Path): void;
  onSubmit(path: Path): void;
}

interface TilePicking {
  boardEvents: object;
  tileEvents(cell: number): object;
}

/** Choosing tiles by dragging, by tapping, and with the arrow keys and Space or Enter. */
export function useTilePicking(
  rows: Rows,
  path: Path,
  isZoomed: boolean,
  picker?: Picker,
): TilePicking {
  const size = rows.length;
  const letters = rows.flat();
  const [focused, setFocused] = useState(0);
  /** It is a drag only once it has `moved` to a second tile; until then it may be a tap. */
  const drag = useRef<{ path: Path; moved: boolean; slipped?: boolean } | null>(null);

  function cellUnder({ currentTarget, clientX, clientY }: PointerEvent, reach = 1): number {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const [x, y] = [((clientX - left) / width) * size, ((clientY - top) / width) * size];
    const isInside = Math.min(x, y) >= 0 && Math.max(x, y) < size;
    const isNear = Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) <= reach;
    return isInside && isNear ? Math.floor(y) * size + Math.floor(x) : -1;
  }

  function onPointerDown(event: PointerEvent): void {
    const cell = cellUnder(event);
    drag.current = letters[cell] && event.button === 0 ? { path: [cell], moved: false } : null;
  }

  function onPointerMove(event: PointerEvent): void {
    const soFar = event.buttons ? drag.current?.path : undefined;
    const cell = cellUnder(event, REACH);
    if (!soFar || !letters[cell]) return;
    // Going back undoes one tile; brushing past an earlier one does nothing.
    if (soFar.includes(cell) && cell !== soFar.at(-2)) return;
    const next = stepTo(soFar, cell, size);
    if (!next) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    drag.current = { path: next, moved: true };
    picker?.onChange(next);
  }

  function onPointerUp(event: PointerEvent): void {
    const ended = drag.current;
    drag.current = null;
    const cell = cellUnder(event);
    // No click follows a touch that was held back from the browser.
    if (ended?.slipped && !ended.moved && cell === ended.path[0]) tap(cell);
    if (!ended?.moved) return;
    if (ended.path.length > 1) picker?.onSubmit(ended.path);
    else picker?.onChange([]);
  }

  function onPointerCancel(): void {
    if (drag.current?.moved) picker?.onChange([]);
    drag.current = null;
  }

  /** Chrome takes a quick drag for a fling if it gets even the first move, and swallows the next tap. */
  function onTouchMove(event: TouchEvent): void {
    if (!event.cancelable || (isZoomed && !drag.current?.moved)) return;
    event.preventDefault();
    if (drag.current) drag.current.slipped = true;
  }

  function tap(cell: number): void {
    if (!letters[cell]) return;
    if (cell !== path.at(-1)) picker?.onChange(stepTo(path, cell, size) ?? [cell]);
    else if (path.length > 1) picker?.onSubmit(path);
    else picker?.onChange([]);
  }

  function moveFocus(event: KeyboardEvent, cell: number): void {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const { x, y } = positionOf(cell, size);
    const within = (at: number): number => Math.min(size - 1, Math.max(0, at));
    const next = within(y + step[1]) * size + within(x + step[0]);
    const tiles = (event.currentTarget as Element).parentElement?.children;
    (tiles?.[next] as HTMLElement | undefined)?.focus();
  }

  return {
    boardEvents: { onPointerDown, onPointerMove, onPointerUp, onPointerCancel, onTouchMove },
    tileEvents: (cell) => ({
      tabIndex: cell === focused ? 0 : -1,
      onFocus: () => setFocused(cell),
      onClick: () => tap(cell),
      onKeyDown: (event: KeyboardEvent) => moveFocus(event, cell),
    }),
  };
}

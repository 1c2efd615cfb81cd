import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../text";
import type { AnyGame } from "./protocol";
import type { LiveGame } from "./use-game";

/** Longer than a double tap. */
const HINT_PAUSE_MS = 800;

interface Props<Move> {
  game: AnyGame;
  live: LiveGame<AnyGame, Move>;
  /** The hints on offer, by their buttons' labels. */
  hints: Record<string, Move | false>;
  end: { label: string; question: string; move: Move; class?: string };
  /** Buttons to go before these. */
  children?: ComponentChildren;
}

/** The buttons that cost something. None of them acts by accident. */
export function Actions<Move>({ game, live, hints, end, children }: Props<Move>): VNode {
  const row = useRef<HTMLDivElement>(null);
  const [isPaused, setPaused] = useState(false);
  const isBusy = isPaused || live.isHintWaiting;

  useEffect(() => {
    const timer = isPaused ? setTimeout(() => setPaused(false), HINT_PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isPaused]);

  function takeHint(move: Move): void {
    // A button that kept the focus would take the Enter that is meant for a guess.
    row.current?.focus({ preventScroll: true });
    const isRanked = game.puzzle !== undefined && game.hintsUsed === 0;
    if (isBusy) return;
    if (isRanked && !confirm(t("games.hintUnranks"))) return;
    setPaused(true);
    live.play(move);
  }

  return (
    <div ref={row} class="row centred actions" tabIndex={-1}>
      {children}
      {Object.entries(game.hints ? hints : {}).map(
        ([label, move]) =>
          move !== false && (
            <button key={label} type="button" aria-disabled={isBusy} onClick={() => takeHint(move)}>
              {label}
            </button>
          ),
      )}
      <button
        type="button"
        class={end.class}
        onClick={() => confirm(end.question) && live.play(end.move)}
      >
        {end.label}
      </button>
    </div>
  );
}

import type { ComponentChildren, Ref, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { AS_TYPED } from "../ui/fields";
import type { Feedback } from "./use-game";

/** The API's limit. */
export const MAX_WORD_LENGTH = 100;

interface EntryProps {
  label: string;
  button: string;
  language: string;
  value: string;
  onChange(text: string): void;
  onSubmit(text: string): void;
  inputRef?: Ref<HTMLInputElement>;
}

/** A box to type a move in. */
export function Entry(props: EntryProps): VNode {
  const { label, button, language, value, onChange, onSubmit, inputRef } = props;
  return (
    <form
      class="entry"
      onSubmit={(event) => {
        event.preventDefault();
        if (value.trim()) onSubmit(value.trim());
        onChange("");
      }}
    >
      <input
        ref={inputRef}
        aria-label={label}
        placeholder={label}
        lang={language}
        dir="auto"
        maxLength={MAX_WORD_LENGTH}
        enterkeyhint="send"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
        onKeyDown={({ key }) => key === "Escape" && onChange("")}
        {...AS_TYPED}
      />
      <button type="submit" class="primary">
        {button}
      </button>
    </form>
  );
}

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

/** Asks first, if the hint would cost a place on a leaderboard. */
export function mayTakeHint(game: { puzzle?: string; hintsUsed: number }): boolean {
  const isRanked = game.puzzle !== undefined && game.hintsUsed === 0;
  return !isRanked || confirm("A hint takes this game off the leaderboard. Take it?");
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

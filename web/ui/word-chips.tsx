import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted, UserText } from "./text";

/** A large board has thousands of words, so they are shown a part at a time. */
const WORDS_AT_A_TIME = 120;

export interface Chip {
  word: string;
  points?: number;
  /** Said beside the word, and decides its look. */
  state?: "waiting" | "cancelled";
}

interface Props<T> {
  title: string;
  words: readonly T[];
  language?: string;
  /** Makes each word a button. */
  onPick?(word: T): void;
  picked?: string;
}

export function WordChips<T extends Chip>(props: Props<T>): VNode | null {
  const { title, words, language, onPick, picked } = props;
  const [limit, setLimit] = useState(WORDS_AT_A_TIME);
  if (words.length === 0) return null;

  function chip(item: T): VNode {
    const { word, points, state } = item;
    const face = (
      <>
        <UserText lang={language}>{word}</UserText>
        {state ? (
          <small> {state}</small>
        ) : (
          points !== undefined && (
            <small>
              <span aria-hidden="true">{points}</span>
              <span class="unseen">, {counted(points, "point")}</span>
            </small>
          )
        )}
      </>
    );
    if (!onPick) return <span class={`chip ${state ?? ""}`}>{face}</span>;
    return (
      <button
        type="button"
        class={`chip ${state ?? ""}`}
        aria-pressed={word === picked}
        onClick={() => onPick(item)}
      >
        {face}
      </button>
    );
  }

  return (
    <div class="stack tight">
      <h2 class="minor">
        {title} <span class="count">{words.length.toLocaleString("en")}</span>
      </h2>
      <ul class={onPick ? "chips scrolling" : "chips"} aria-label={title}>
        {words.slice(0, limit).map((item) => (
          <li key={item.word}>{chip(item)}</li>
        ))}
        {words.length > limit && (
          <li>
            <button type="button" class="small" onClick={() => setLimit(limit * 2)}>
              Show more
            </button>
          </li>
        )}
      </ul>
    </div>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { numeral, t } from "../text";
import { UserText } from "./text";

/** A large board has thousands of words, so they are shown a part at a time. */
const WORDS_AT_A_TIME = 120;

export interface Chip {
  word: string;
  spelling?: string;
  points?: number;
  /** Said beside the word, and decides its look. */
  state?: "cancelled";
  /** Said beside the word, as well as its points. */
  mark?: "planted";
}

interface Props<T> {
  title: string;
  words: readonly T[];
  language?: string;
  /** Makes each word a button. */
  onPick?(word: T): void;
  picked?: string;
  /** Shows only the title, until that is pressed. */
  isFolded?: boolean;
}

export function WordChips<T extends Chip>(props: Props<T>): VNode | null {
  const { title, words, language, onPick, picked, isFolded } = props;
  const [limit, setLimit] = useState(WORDS_AT_A_TIME);
  const [focused, setFocused] = useState<string>();
  if (words.length === 0) return null;
  const shown = words.slice(0, limit);
  // A list is one stop for Tab, and the arrow keys move within it.
  const tabStop = (shown.find(({ word }) => word === focused) ?? shown[0])?.word;

  function chip(item: T): VNode {
    const { word, spelling = word, points, state, mark } = item;
    const look = ["chip", state, mark].filter(Boolean).join(" ");
    const face = (
      <>
        <UserText lang={language}>{spelling}</UserText>
        {mark && <small> {t(`ui.chip.${mark}`)}</small>}
        {state ? (
          <small> {t(`ui.chip.${state}`)}</small>
        ) : (
          points !== undefined && (
            <small>
              <span aria-hidden="true">{points}</span>
              <span class="unseen">, {t("ui.points", { count: points })}</span>
            </small>
          )
        )}
      </>
    );
    if (!onPick) return <span class={look}>{face}</span>;
    return (
      <button
        type="button"
        class={look}
        aria-pressed={word === picked}
        tabIndex={word === tabStop ? 0 : -1}
        onKeyDown={moveFocus}
        onFocus={() => setFocused(word)}
        onClick={() => onPick(item)}
      >
        {face}
      </button>
    );
  }

  const heading = (
    <>
      {title} <span class="count">{numeral(words.length)}</span>
    </>
  );
  const list = (
    <ul class={onPick ? "chips scrolling" : "chips"} aria-label={title}>
      {shown.map((item) => (
        <li key={item.word}>{chip(item)}</li>
      ))}
      {words.length > limit && (
        <li>
          <button type="button" class="small" onClick={() => setLimit(limit * 2)}>
            {t("ui.showMore")}
          </button>
        </li>
      )}
    </ul>
  );
  return isFolded ? (
    <details>
      <summary>{heading}</summary>
      {list}
    </details>
  ) : (
    <div class="stack tight">
      <h2 class="minor">{heading}</h2>
      {list}
    </div>
  );
}

function moveFocus(event: KeyboardEvent): void {
  const item = (event.currentTarget as Element).parentElement;
  const next = {
    ArrowLeft: item?.previousElementSibling,
    ArrowUp: item?.previousElementSibling,
    ArrowRight: item?.nextElementSibling,
    ArrowDown: item?.nextElementSibling,
    Home: item?.parentElement?.firstElementChild,
    End: item?.parentElement?.lastElementChild,
  }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  next?.querySelector("button")?.focus();
}

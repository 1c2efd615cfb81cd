import type { ComponentChildren, VNode } from "preact";
import type { Draft } from "../state/draft";
import { t } from "../text";
import { type Option, Select, Toggle } from "../ui/fields";

export interface CommonDraft {
  seconds: number | null;
  hints: boolean;
}

/** Settings that cut a list to fewer than this are shown as a warning. */
const FEW_WORDS = 20;
const MINUTES = [1, 2, 3, 5, 10, 20];

type CommonProps = Pick<Draft<CommonDraft>, "field">;

export function TimeLimit({ field }: CommonProps): VNode {
  const limits: Option<number | null>[] = [
    [30, t("games.seconds", { count: 30 })],
    ...MINUTES.map((count) => [count * 60, t("games.minutes", { count })] as const),
    [null, t("games.noLimit")],
  ];
  return <Select label={t("games.timeLimit")} options={limits} {...field("seconds")} />;
}

/** How many of a list's `size` words a form's settings leave. Its line is there before that is known. */
export function WordsInPlay(props: {
  words?: number;
  size?: number;
  children?: ComponentChildren;
}): VNode {
  const { words, size = 0, children } = props;
  const isFewer = words !== undefined && words < size;
  return (
    <p class={isFewer && words < FEW_WORDS ? "note" : "muted"} aria-live="polite">
      {isFewer && t("picker.wordsLeft", { words, count: size })}
      {words === size && t("picker.allWords", { count: size })}
      {children ? " " : "\u00a0"}
      {children}
    </p>
  );
}

export function HintsToggle({ field }: CommonProps): VNode {
  return <Toggle label={t("games.allowHints")} {...field("hints")} />;
}

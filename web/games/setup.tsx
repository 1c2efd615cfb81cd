import type { VNode } from "preact";
import type { Draft } from "../state/draft";
import { t } from "../text";
import { type Option, Select, Toggle } from "../ui/fields";

export interface CommonDraft {
  seconds: number | null;
  hints: boolean;
}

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

export function HintsToggle({ field }: CommonProps): VNode {
  return <Toggle label={t("games.allowHints")} {...field("hints")} />;
}

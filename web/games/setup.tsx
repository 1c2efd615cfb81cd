import type { VNode } from "preact";
import type { Draft } from "../state/draft";
import { type Option, Select, Toggle } from "../ui/fields";
import { counted } from "../ui/text";

export interface CommonDraft {
  seconds: number | null;
  hints: boolean;
}

const TIME_LIMITS: Option<number | null>[] = [
  [30, "30 seconds"],
  ...[1, 2, 3, 5, 10, 20].map((minutes) => [minutes * 60, counted(minutes, "minute")] as const),
  [null, "No limit"],
];

type CommonProps = Pick<Draft<CommonDraft>, "field">;

export function TimeLimit({ field }: CommonProps): VNode {
  return <Select label="Time limit" options={TIME_LIMITS} {...field("seconds")} />;
}

export function HintsToggle({ field }: CommonProps): VNode {
  return <Toggle label="Allow hints" {...field("hints")} />;
}

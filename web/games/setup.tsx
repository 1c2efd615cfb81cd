import type { ComponentChildren, VNode } from "preact";
import { allOf, api, type WordList } from "../api";
import { stored, useStore } from "../state/store";
import { type Option, Select, Toggle } from "../ui/fields";
import { counted } from "../ui/text";
import type { Settings } from "./game-types";

export interface SetupProps {
  inRound?: boolean;
  /** Gets the `value` of the button that was pressed, too. */
  onSubmit(settings: Settings, button: string | undefined): Promise<unknown>;
  /** More fields, and the buttons. */
  children: ComponentChildren;
}

/** The "Words" choice of every setup form: the id of a list or a category. */
export const wordSource = stored("words", "");

export async function ownLists(): Promise<WordList[]> {
  return (await allOf(api().listWordLists())).filter(({ bundled }) => !bundled);
}

export function listOption({ id, name, size }: WordList): Option<string> {
  return [id, `${name} (${counted(size, "word")})`];
}

interface Draft<T> {
  draft: T;
  /** The props that tie a field to one setting. */
  field<Key extends keyof T>(key: Key): { value: T[Key]; onChange(value: T[Key]): void };
}

/** A form's choices, kept for the next game. */
export function useDraft<T extends object>(name: string, defaults: T): Draft<T> {
  const store = stored<Partial<T>>(`settings:${name}`, {});
  const draft = { ...defaults, ...useStore(store) };
  return {
    draft,
    field: (key) => ({
      value: draft[key],
      onChange: (value) => store.set({ ...store.get(), [key]: value }),
    }),
  };
}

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

import type { VNode } from "preact";
import type { WordList } from "../api";
import { type Store, stored, useStore } from "../state/store";
import { type Option, Select } from "../ui/fields";
import { counted } from "../ui/text";

export type Group = WordList["groups"][number];

/** One choice for each list, so that the week being taught follows it from screen to screen. */
export function groupChoiceOf(listId: string): Store<string> {
  return stored(`group:${listId}`, "");
}

/** The chosen part of a list, if not all of it, and the field to choose it in, if it has any. */
export function useGroup(list: WordList | undefined): [Group | undefined, VNode | null] {
  const choice = groupChoiceOf(list?.id ?? "");
  const chosen = useStore(choice);
  if (!list?.groups.length) return [undefined, null];
  const options = list.groups.map(
    ({ name, size }): Option<string> => [name, `${name} (${counted(size, "word")})`],
  );
  const field = (
    <Select
      label="Group"
      options={[["", "The whole list"], ...options]}
      value={chosen}
      onChange={choice.set}
    />
  );
  return [list.groups.find(({ name }) => name === chosen), field];
}

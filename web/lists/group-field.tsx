import type { VNode } from "preact";
import type { WordList } from "../api";
import { type Store, stored, useStore } from "../state/store";
import { t } from "../text";
import { type Option, Select } from "../ui/fields";

type Group = WordList["groups"][number];

/** One choice for each list, so that the week being taught follows it from screen to screen. */
export function groupChoiceOf(listId: string): Store<string> {
  return stored(`group:${listId}`, "");
}

export function titleOf({ name }: WordList, group: Group | undefined): string {
  return group ? t("picker.listAndGroup", { list: name, group: group.name }) : name;
}

/** The chosen part of a list, if not all of it, and the field to choose it in, if it has any. */
export function useGroup(list: WordList | undefined): [Group | undefined, VNode | null] {
  const choice = groupChoiceOf(list?.id ?? "");
  const chosen = useStore(choice);
  if (!list?.groups.length) return [undefined, null];
  const options = list.groups.map(
    ({ name, size }): Option<string> => [name, t("picker.nameAndSize", { name, count: size })],
  );
  const field = (
    <Select
      label={t("picker.group")}
      options={[["", t("picker.wholeList")], ...options]}
      value={chosen}
      onChange={choice.set}
    />
  );
  return [list.groups.find(({ name }) => name === chosen), field];
}

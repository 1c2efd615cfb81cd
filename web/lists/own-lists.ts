import { allOf, api, type WordList } from "../api";
import { locale, t } from "../text";
import type { Option } from "../ui/fields";

const LISTS_A_PAGE = 100;

export function allLists(): Promise<WordList[]> {
  return allOf(api().listWordLists({ limit: LISTS_A_PAGE }));
}

export async function ownLists(): Promise<WordList[]> {
  return ownListsIn(await allLists());
}

/** By name, with "Week 2" before "Week 10". */
export function ownListsIn(lists: WordList[]): WordList[] {
  return lists
    .filter(({ bundled }) => !bundled)
    .sort((a, b) => a.name.localeCompare(b.name, locale(), { numeric: true }));
}

export function listOption({ id, name, size }: WordList): Option<string> {
  return [id, t("picker.nameAndSize", { name, count: size })];
}

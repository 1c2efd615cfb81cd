import { allOf, api, type WordList } from "../api";
import { stored } from "../state/store";
import type { Option } from "../ui/fields";
import { counted } from "../ui/text";

/** The "Words" choice of every setup form: the id of a list or a category. */
export const wordSource = stored("words", "");

export async function ownLists(): Promise<WordList[]> {
  return (await allOf(api().listWordLists())).filter(({ bundled }) => !bundled);
}

export function listOption({ id, name, size }: WordList): Option<string> {
  return [id, `${name} (${counted(size, "word")})`];
}

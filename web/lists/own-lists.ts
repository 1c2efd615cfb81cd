import { allOf, api, type WordList } from "../api";
import type { Option } from "../ui/fields";
import { counted } from "../ui/text";

export async function ownLists(): Promise<WordList[]> {
  return (await allOf(api().listWordLists())).filter(({ bundled }) => !bundled);
}

export function listOption({ id, name, size }: WordList): Option<string> {
  return [id, `${name} (${counted(size, "word")})`];
}

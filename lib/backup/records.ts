// What a backup needs to know of the items that it copies.
import { Problem } from "../core/problem";
import { decodeItem, type Item, type Key, living } from "../store/item";

export function keyOf({ pk, sk }: Item): Key {
  return { pk: pk?.S ?? "", sk: sk?.S ?? "" };
}

/** A key as one string. No partition's name holds a line end. */
export function nameOf({ pk, sk }: Key): string {
  return `${pk}\n${sk}`;
}

/** The id and the record of an item that is stored under `keyFor(id)`, unless deleted or damaged. */
export function recordAt<T extends object>(
  keyFor: (id: string) => Key<T>,
  item: Item,
): { id: string; record: Exclude<T, { deleted: true }> } | undefined {
  const { pk, sk } = keyOf(item);
  const id = (keyFor("").pk === pk ? sk : pk).replace(/^.*?#/, "");
  if (nameOf(keyFor(id)) !== nameOf({ pk, sk })) return undefined;
  try {
    const record = living(decodeItem<Exclude<T, { deleted: true }>>(item, 0));
    return record && { id, record };
  } catch (error) {
    if (error instanceof Problem) throw error;
    return undefined;
  }
}

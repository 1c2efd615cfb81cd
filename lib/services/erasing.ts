import { mapConcurrently } from "../core/async";
import { keyIn, type Range } from "../store/item";
import { type Context, unlessDamaged } from "./context";

const NOTES_AT_ONCE = 200;

/** Deletes each note of a range after what it names, so that work cut short can go on. */
export async function eraseRange<Note extends object>(
  context: Context,
  range: Range<Note>,
  eraseNamed: (note: Note) => Promise<void>,
): Promise<void> {
  const { table } = context;
  for (;;) {
    const rows = await table.query(range, { limit: NOTES_AT_ONCE });
    if (rows.length === 0) return table.deleteRange(range);
    await mapConcurrently(rows, async ({ position, record }) => {
      await unlessDamaged(context, () => eraseNamed(record));
      await table.delete(keyIn(range, position));
    });
  }
}

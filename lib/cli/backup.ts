import { writeBackup } from "../backup/backup";
import { checkBackup, restoreBackup } from "../backup/restore";
import { isoTime, SECOND } from "../core/time";
import { wholeTableAt } from "../store/whole-table";
import type { Streams } from "./options";
import { type TableOptions, withTable } from "./table";

const PROGRESS_MS = SECOND;

export function backup(
  file: string,
  options: TableOptions & { overwrite?: boolean },
  { output, notes }: Streams,
): Promise<void> {
  return withTable(options, async ({ config, now }, place) => {
    const madeAt = isoTime(now());
    const items = await writeBackup(wholeTableAt(config.table, now), file, {
      madeAt,
      overwrite: options.overwrite,
      onProgress: progress(notes, (done) => `Read ${done} records`),
    });
    if (options.json) output.write(`${JSON.stringify({ file, items, madeAt })}\n`);
    notes.write(`Saved ${items} records from ${place} to ${file}.\n`);
  });
}

export async function restore(
  file: string,
  options: TableOptions,
  { output, notes }: Streams,
): Promise<void> {
  const summary = await checkBackup(file);
  const { items, madeAt } = summary;
  await withTable(options, async ({ config, table, now }, place) => {
    const target = { table, whole: wholeTableAt(config.table, now), place, now };
    const onProgress = progress(notes, (done) => `Wrote ${done} of ${items} records`);
    const { resumedAt } = await restoreBackup(target, file, summary, onProgress).catch((error) => {
      if (error.code === "unavailable") notes.write("To go on, run the same command again.\n");
      throw error;
    });
    if (options.json) output.write(`${JSON.stringify({ file, items, madeAt, resumedAt })}\n`);
    const resumed = resumedAt > 0 ? ` An earlier try had written ${resumedAt} of them.` : "";
    notes.write(`Restored ${items} records, saved at ${madeAt}, into ${place}.${resumed}\n`);
  });
}

/** Says how far the work is: at once, and then about once a second. */
function progress(
  notes: Streams["notes"],
  describe: (done: number) => string,
): (done: number) => void {
  let shownAt = -Infinity;
  return (done) => {
    if (performance.now() - shownAt < PROGRESS_MS) return;
    shownAt = performance.now();
    notes.write(`${describe(done)}…\n`);
  };
}

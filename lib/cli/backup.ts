import { writeBackup } from "../backup/backup";
import { refusal } from "../backup/backup-file";
import { replaceWithBackup } from "../backup/replace";
import { type CheckedBackup, checkBackup, restoreBackup, type Target } from "../backup/restore";
import { describeLists } from "../backup/whole-lists";
import { writeLines } from "../core/printable";
import { isoTime, SECOND } from "../core/time";
import { type Context, unlessDamaged } from "../services/context";
import { banPlayer, unbanPlayer } from "../services/workflows/moderation";
import { connectPatiently } from "../store/connection";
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

interface Restoring {
  context: Context;
  target: Target;
  file: string;
  summary: CheckedBackup;
  notes: Streams["notes"];
  onProgress(done: number): void;
}

/** What a way of restoring adds to the JSON, and to the last message. */
type Outcome = [fields: object, sentences: string[]];

export async function restore(
  file: string,
  options: TableOptions & { replace?: boolean },
  { output, notes }: Streams,
): Promise<void> {
  const summary = await checkBackup(file);
  const { items, madeAt, wordless } = summary;
  async function job(context: Context, place: string): Promise<void> {
    const { config, table, now } = context;
    const target = { table, whole: wholeTableAt(config.table, now), place, now };
    const onProgress = progress(notes, (done) => `Wrote ${done} of ${items} records`);
    const restoring = { context, target, file, summary, notes, onProgress };
    const [fields, sentences] = await (options.replace ? replace : fill)(restoring).catch(
      (error) => {
        if (error.code === "unavailable") notes.write("To go on, run the same command again.\n");
        throw error;
      },
    );
    if (options.json) output.write(`${JSON.stringify({ file, items, madeAt, ...fields })}\n`);
    const restored = items - wordless.length;
    writeLines(
      notes,
      `Restored ${restored} records, saved at ${madeAt}, into ${place}.`,
      ...sentences,
    );
  }
  await withTable(options, job, connectPatiently);
  if (wordless.length === 0) return;
  throw refusal(
    `${file} lacks the words of these lists, so they were left out: ${describeLists(wordless)}. ` +
      "Have their owners upload them again, or restore another backup with --replace.",
  );
}

async function fill({ target, file, summary, onProgress }: Restoring): Promise<Outcome> {
  const { resumedAt } = await restoreBackup(target, file, summary, onProgress);
  const { keys } = summary;
  const sentences = [
    keys.length === 0
      ? "It brings no server key."
      : "It brings these server keys, which work even if they were revoked after it was made:",
    ...keys.map(({ id, app }) => `  ${id}  ${app}`),
  ];
  if (resumedAt > 0) sentences.unshift(`An earlier try had written ${resumedAt} of them.`);
  return [{ resumedAt, keys }, sentences];
}

async function replace(restoring: Restoring): Promise<Outcome> {
  const { context, target, file, summary, notes, onProgress } = restoring;
  const result = await replaceWithBackup(target, file, summary, {
    ban: (id) => unlessDamaged(context, () => banPlayer(context, id)),
    unban: (id) => unlessDamaged(context, () => unbanPlayer(context, id)),
    onSaved: (path) => writeLines(notes, `Saved ${target.place} to ${path}.`),
    onProgress,
  });
  const { returnedPlayers: count, safetyBackup } = result;
  return [
    result,
    [
      `${count} deleted ${count === 1 ? "player has" : "players have"} returned.`,
      "Server keys, bans, and the other players' tokens and link codes are as they were just now.",
      `To undo this, restore ${safetyBackup} with --replace.`,
    ],
  ];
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

import { existsSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { Problem } from "../core/problem";
import type { WholeTable } from "../store/whole-table";
import { backupText, refusal } from "./backup-file";

interface BackupOptions {
  madeAt: string;
  overwrite?: boolean | undefined;
  onProgress(done: number): void;
}

/** The file only gets its name once it is whole, so a failure never costs an earlier backup. */
export async function writeBackup(
  table: WholeTable,
  path: string,
  { madeAt, overwrite, onProgress }: BackupOptions,
): Promise<number> {
  if (!overwrite && existsSync(path)) {
    throw refusal(`${path} exists. Choose another name, or add --overwrite.`);
  }
  const partial = `${path}.${process.pid}.partial`;
  let items = 0;
  try {
    // It holds pupils' names and every game's answer.
    const file = await open(partial, "w", 0o600);
    const text = backupText(table.pages(), madeAt, (count) => {
      items = count;
      onProgress(count);
    });
    await pipeline(text, createGzip(), file.createWriteStream({ flush: true }));
    await rename(partial, path);
    return items;
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    if (error instanceof Problem) throw error;
    throw refusal(`Cannot write ${path} (${(error as NodeJS.ErrnoException).code ?? error}).`);
  }
}

// How long the built command takes to restore a backup into a new local folder, and to save it again.
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { parseArgs } from "node:util";
import { createGzip } from "node:zlib";
import { backupText } from "../lib/backup/backup-file";
import { randomId } from "../lib/core/ids";
import { DAY, isoTime, SECOND } from "../lib/core/time";
import { encodeItem, type Item } from "../lib/store/item";
import { timed } from "./support/measure";
import { printMachine, printTable } from "./support/report";
import { COMMAND, inScratchFolder } from "./support/server";

const { values } = parseArgs({
  options: {
    items: { type: "string", default: "200000" },
    command: { type: "string", default: COMMAND },
  },
});

/** Most are the size of a game, and one in ten is large enough to be compressed. */
async function* madeUpPages(count: number): AsyncGenerator<Item[]> {
  for (let made = 0; made < count; made++) {
    const text = randomBytes(made % 10 === 0 ? 1500 : 200).toString("hex");
    const key = { pk: `game#${randomId()}`, sk: "game" };
    yield [encodeItem(key, { text, expiresAt: Date.now() + DAY }, randomId())];
  }
}

void inScratchFolder(async (folder) => {
  const file = join(folder, "made-up.gz");
  const text = backupText(madeUpPages(Number(values.items)), isoTime(Date.now()), () => {});
  await pipeline(text, createGzip(), createWriteStream(file));
  const rows = [
    ["restore", file],
    ["backup", join(folder, "again.gz")],
  ].map(([Command = "", path = ""]) => {
    const { result, milliseconds } = timed(() =>
      execFileSync(process.execPath, [values.command, Command, path, "--json"], {
        env: { DATA_DIR: join(folder, "data") },
        stdio: "pipe",
        encoding: "utf8",
      }),
    );
    return { Command, Items: JSON.parse(result).items, Seconds: milliseconds / SECOND };
  });
  printMachine();
  printTable("A local table", rows);
});

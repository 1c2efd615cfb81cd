import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** The built `wordgames`. */
export const COMMAND = join(__dirname, "../../dist/lib/cli.js");

export async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "wordgames-bench-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Runs `work` against `wordgames serve`, on loopback and with its default settings. */
export function withServer<T>(
  command: string,
  work: (url: string, pid: number) => Promise<T>,
): Promise<T> {
  return inScratchFolder(async (DATA_DIR) => {
    const server = spawn(process.execPath, [command, "serve", "--port", "0"], {
      env: { DATA_DIR },
      stdio: ["ignore", "pipe", "inherit"],
    });
    const stopped = once(server, "exit");
    try {
      for await (const line of createInterface(server.stdout)) {
        const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
        if (url) return await work(url, Number(server.pid));
      }
      throw new Error("The server did not start.");
    } finally {
      server.kill();
      await stopped;
    }
  });
}

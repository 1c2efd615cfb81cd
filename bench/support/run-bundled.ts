// Runs a benchmark as esbuild bundles it for users: tsx run-bundled.ts FILE [ARGUMENTS]
// Under tsx alone every import is a getter, which distorts hot loops.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { buildWords } from "../../tools/words/build";

const [entry, ...args] = process.argv.slice(2);
if (entry === undefined) throw new Error("Name a benchmark, such as bench/solver.ts.");

void buildWords().then(() => run(entry));

function run(entry: string): void {
  const directory = mkdtempSync(join(tmpdir(), "wordgames-bench-"));
  try {
    const outfile = join(directory, "bench.js");
    buildSync({
      entryPoints: [entry],
      outfile,
      bundle: true,
      platform: "node",
      target: "node20",
      // The bundled lists are found from here.
      define: { __dirname: JSON.stringify(__dirname) },
    });
    process.exitCode =
      spawnSync(process.execPath, [outfile, ...args], { stdio: "inherit" }).status ?? 1;
  } finally {
    rmSync(directory, { recursive: true });
  }
}

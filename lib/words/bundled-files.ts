import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Sources (`lib/words/`) and bundles (`dist/handlers/`, `dist/lib/`) both sit two levels down. */
export const BUNDLED_DIRECTORY = join(__dirname, "../../dist/words");

/** Reads a file that the build compiled from `words/`. */
export function readBundledFile(name: string): Buffer {
  return readFileSync(join(BUNDLED_DIRECTORY, name));
}

export function readBundledLines(name: string): string[] {
  return readBundledFile(name).toString().split("\n");
}

import { existsSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { writeAtomically } from "../write-atomically";

const MANIFEST = "manifest.json";

/** Contents by file name, in the order in which to write them. */
export type Files = Map<string, string | Uint8Array>;

interface Manifest {
  fingerprint: string;
  files: string[];
}

export function isUpToDate(directory: string, fingerprint: string): boolean {
  const manifest = readManifest(directory);
  return (
    manifest.fingerprint === fingerprint &&
    manifest.files.every((name) => existsSync(join(directory, name)))
  );
}

/** Writes the files, and removes those of the last build that are not among them. */
export function replaceOutput(directory: string, fingerprint: string, files: Files): void {
  const names = [...files.keys()];
  const stale = readManifest(directory).files.filter((name) => !files.has(name));
  // A build that is cut short must not pass for the old one, nor lose track of a file.
  writeManifest(directory, { fingerprint: "", files: [...names, ...stale] });
  for (const [name, content] of files) writeAtomically(join(directory, name), content);
  for (const name of stale) rmSync(join(directory, basename(name)), { force: true });
  writeManifest(directory, { fingerprint, files: names });
}

function readManifest(directory: string): Manifest {
  try {
    return { files: [], ...JSON.parse(readFileSync(join(directory, MANIFEST), "utf8")) };
  } catch {
    return { fingerprint: "", files: [] };
  }
}

function writeManifest(directory: string, manifest: Manifest): void {
  writeAtomically(join(directory, MANIFEST), JSON.stringify(manifest));
}

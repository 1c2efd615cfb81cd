import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { LICENCE_FILES, readPackageFile, type WordPackage } from "./packages";

const RELATIVE_IMPORT = /from "(\.[^"]+)"/g;

/** A hash of all that the output depends on: the sources, the packages and the compiling code. */
export function fingerprintOf(sourceDirectory: string, entryModule: string): string {
  const hash = createHash("sha256");
  for (const name of readdirSync(sourceDirectory, { recursive: true, encoding: "utf8" }).sort()) {
    const path = join(sourceDirectory, name);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) continue;
    hash.update(`\0${name}\0`).update(readFileSync(path));
  }
  for (const name of Object.keys(LICENCE_FILES) as WordPackage[]) {
    hash.update(readPackageFile(name, "package.json"));
  }
  // A Set's loop also visits what is added on the way.
  const modules = new Set([entryModule]);
  for (const path of modules) {
    const code = readFileSync(path, "utf8");
    hash.update(code);
    for (const [, target] of code.matchAll(RELATIVE_IMPORT)) {
      const imported = join(dirname(path), `${target}.ts`);
      if (existsSync(imported)) modules.add(imported);
    }
  }
  return hash.digest("hex");
}

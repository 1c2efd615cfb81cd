import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { Problem } from "../../lib/core/problem";
import { BUNDLED_DIRECTORY } from "../../lib/words/bundled-files";
import { ROOT, runStep, type Touched } from "../bundling/step";
import { writeAtomically } from "../write-atomically";

export interface BuildOptions {
  sourceDirectory?: string;
  outputDirectory?: string;
  receipts?: string;
}

/** Compiles the bundled lists, unless nothing has changed. Says whether it did. */
export function buildWords({
  sourceDirectory = join(ROOT, "words"),
  outputDirectory = BUNDLED_DIRECTORY,
  receipts,
}: BuildOptions = {}): Promise<boolean> {
  const make = async (): Promise<Touched> => {
    const { compileWordFiles }: typeof import("./compile") = require("./compile");
    const files = compileWordFiles(sourceDirectory);
    for (const [name, content] of files) writeAtomically(join(outputDirectory, name), content);
    return {
      inputs: [...treeOf(sourceDirectory), ...(await compilingCode())],
      outputs: [...files.keys()].map((name) => join(outputDirectory, name)),
    };
  };
  return runStep("words", make, receipts);
}

/** With its folders, whose times change when a file is added. */
function treeOf(directory: string): string[] {
  const names = readdirSync(directory, { recursive: true, encoding: "utf8" });
  return [directory, ...names.map((name) => join(directory, name))];
}

/** This module and all of the project's that it leads to. */
async function compilingCode(): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: [__filename],
    absWorkingDir: ROOT,
    platform: "node",
    packages: "external",
    bundle: true,
    write: false,
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

if (require.main === module) {
  buildWords().then(
    (isNew) => console.log(isNew ? "Compiled the word lists." : "The word lists are up to date."),
    (error) => {
      console.error(error instanceof Problem ? error.message : error);
      process.exitCode = 1;
    },
  );
}

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { generateDtsBundle } from "dts-bundle-generator";
import ts from "typescript";
import { writeAtomically } from "../write-atomically";
import { ROOT, type Touched } from "./step";

const ENTRIES = [
  { source: "lib/index.ts", targets: ["dist/lib/index.d.ts"] },
  { source: "lib/client/index.ts", targets: ["dist/lib/client.d.ts", "dist/lib/client.d.mts"] },
];

/** One file of types an entry, holding only what its exports reach. */
export async function bundleDeclarations(): Promise<Touched> {
  const sources = ENTRIES.map(({ source }) => join(ROOT, source));
  const texts = generateDtsBundle(
    sources.map((filePath) => ({
      filePath,
      output: { noBanner: true, exportReferencedTypes: false },
    })),
    { preferredConfigPath: join(__dirname, "tsconfig.declarations.json") },
  );
  ENTRIES.forEach(({ targets }, index) => {
    for (const target of targets) writeAtomically(join(ROOT, target), texts[index] as string);
  });
  return { inputs: withImports(sources), outputs: ENTRIES.flatMap(({ targets }) => targets) };
}

/** Unlike a bundler's list of inputs, this has the files that only give types. */
function withImports(sources: string[]): string[] {
  // A Set's loop also visits what is added on the way.
  const paths = new Set(sources);
  for (const path of paths) {
    for (const { fileName } of ts.preProcessFile(readFileSync(path, "utf8")).importedFiles) {
      const file = fileName.endsWith(".json") ? fileName : `${fileName}.ts`;
      if (fileName.startsWith(".")) paths.add(join(dirname(path), file));
    }
  }
  return [...paths];
}

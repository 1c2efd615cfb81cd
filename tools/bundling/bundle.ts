import { join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { writeAtomically } from "../write-atomically";
import { noticesOf } from "./notices";
import { ROOT, type Touched } from "./step";

export const FOR_NODE: BuildOptions = {
  platform: "node",
  format: "cjs",
  target: "node20",
  // The SDK's ES modules can be shaken, which halves its load time.
  mainFields: ["module", "main"],
};

/** Goes first in a server's bundle, so that its stack traces have the source's files and lines. */
export const SOURCE_LINES = join(__dirname, "source-lines.ts");

/** Quick to load, with a map for `SOURCE_LINES`. */
export const FOR_SERVERS: BuildOptions = {
  ...FOR_NODE,
  minify: true,
  lineLimit: 500,
  supported: {
    // A real `import()`, even of one of Node's own modules, first starts the loader of ES modules.
    "dynamic-import": false,
    // As a literal, a pattern has its Unicode tables looked up even if its function never runs.
    "regexp-unicode-property-escapes": false,
  },
  legalComments: "none",
  sourcemap: "external",
  sourcesContent: false,
};

/** Writes the bundles to `outdir`, and the licences of the packages in them to `notice` there. */
export async function bundle(
  outdir: string,
  notice: string,
  variants: BuildOptions[],
): Promise<Touched> {
  const results = await Promise.all(
    variants.map((options) =>
      build({
        ...options,
        absWorkingDir: ROOT,
        outdir,
        bundle: true,
        write: false,
        metafile: true,
        logLevel: "silent",
      }),
    ),
  );
  const metafiles = results.map(({ metafile }) => metafile);
  const files = [
    ...results.flatMap(({ outputFiles }) => outputFiles),
    { path: join(ROOT, outdir, notice), text: noticesOf(metafiles) },
  ];
  for (const { path, text } of files) writeAtomically(path, text);
  return {
    inputs: metafiles.flatMap(({ inputs }) => Object.keys(inputs)),
    outputs: files.map(({ path }) => path),
  };
}

import { join } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { writeAtomically } from "../write-atomically";
import { noticesOf } from "./notices";
import { ROOT, type Touched } from "./step";

const FOR_NODE: BuildOptions = {
  platform: "node",
  format: "cjs",
  target: "node20",
  // The SDK's ES modules can be shaken, which halves its load time.
  mainFields: ["module", "main"],
};

/** Names are kept and lines are short, so that a stack trace can be read without a source map. */
const COMPACT: BuildOptions = {
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 500,
  legalComments: "none",
};

/** What needs the AWS SDK is a bundle of its own, which the terminal games never load. */
const operatorApart: Plugin = {
  name: "operator-apart",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/operator$/ }, () => ({
      path: "./operator.js",
      external: true,
    }));
  },
};

const FOR_BROWSERS: BuildOptions = {
  platform: "browser",
  format: "esm",
  target: "es2022",
  outExtension: { ".js": ".mjs" },
};

/** Files cannot be read, and an import from Node that nothing uses is dropped. */
const withoutNode: Plugin = {
  name: "without-node",
  setup(bundler) {
    bundler.onResolve({ filter: /\/(?:bundled-files|text-file)$/ }, () => ({
      path: join(ROOT, "lib/words/no-files.ts"),
    }));
    bundler.onResolve({ filter: /^node:/ }, () => ({ external: true, sideEffects: false }));
  },
};

export function bundleHandlers(): Promise<Touched> {
  const entryPoints = ["api", "heavy", "socket", "site"].map((name) => `handlers/${name}.ts`);
  return bundle("dist/handlers", [{ ...FOR_NODE, ...COMPACT, entryPoints }]);
}

export function bundlePackage(): Promise<Touched> {
  return bundle("dist/lib", [
    { ...FOR_NODE, entryPoints: { index: "lib/index.ts", client: "lib/client/index.ts" } },
    { ...FOR_BROWSERS, entryPoints: { client: "lib/client/index.ts" } },
    { ...FOR_BROWSERS, entryPoints: { browser: "lib/index.ts" }, plugins: [withoutNode] },
    {
      ...FOR_NODE,
      ...COMPACT,
      entryPoints: { cli: "lib/cli/main.ts", operator: "lib/cli/operator.ts" },
      plugins: [operatorApart],
      supported: { "dynamic-import": false },
      // The first two load a native module; `ws` does without the others.
      external: ["dynalite", "level", "bufferutil", "utf-8-validate"],
    },
  ]);
}

async function bundle(outdir: string, variants: BuildOptions[]): Promise<Touched> {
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
    { path: join(ROOT, outdir, "NOTICE.txt"), text: noticesOf(metafiles) },
  ];
  for (const { path, text } of files) writeAtomically(path, text);
  return {
    inputs: metafiles.flatMap(({ inputs }) => Object.keys(inputs)),
    outputs: files.map(({ path }) => path),
  };
}

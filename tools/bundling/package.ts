import { join } from "node:path";
import type { BuildOptions, Plugin } from "esbuild";
import { bundle, FOR_NODE, FOR_SERVERS, SOURCE_LINES } from "./bundle";
import { ROOT, type Touched } from "./step";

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

/** The library, the client and the command. */
export function bundlePackage(): Promise<Touched> {
  return bundle("dist/lib", "NOTICE.txt", [
    { ...FOR_NODE, entryPoints: { index: "lib/index.ts", client: "lib/client/index.ts" } },
    { ...FOR_BROWSERS, entryPoints: { client: "lib/client/index.ts" } },
    { ...FOR_BROWSERS, entryPoints: { browser: "lib/index.ts" }, plugins: [withoutNode] },
    {
      ...FOR_SERVERS,
      entryPoints: {
        cli: "lib/cli/main.ts",
        operator: "lib/cli/operator.ts",
        worker: "lib/local/worker.ts",
      },
      inject: [SOURCE_LINES],
      plugins: [operatorApart],
      // The first two load a native module; `ws` does without the others.
      external: ["dynalite", "level", "bufferutil", "utf-8-validate"],
    },
  ]);
}

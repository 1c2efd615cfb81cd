import { relative } from "node:path";
import { build, type Plugin } from "esbuild";
import { ROOT } from "./step";

const NAMESPACE = "late";
const PACKAGE = /^[@a-z]/;

/**
 * Moves each package that is loaded by `import()` to a second bundle, `NAME.js`, which has its own copy
 * of whatever it shares with the first. The AWS SDK so loads ways to sign in that Lambda has no use
 * for. Left in, they are parsed at each cold start, and make esbuild wrap all that they share.
 */
export function latePackagesIn(name: string): Plugin {
  return {
    name: "late-packages",
    setup(bundler) {
      const files = new Map<string, string>();

      bundler.onResolve({ filter: PACKAGE }, async ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import") return undefined;
        const found = await bundler.resolve(path, { kind: "import-statement", resolveDir });
        if (found.external || !found.path) return undefined;
        const file = relative(ROOT, found.path);
        // The notices would take a name with `node_modules` in it for a package's file.
        const key = file.replaceAll("node_modules", "");
        files.set(key, `./${file}`);
        return { path: key, namespace: NAMESPACE };
      });
      bundler.onLoad({ filter: /./, namespace: NAMESPACE }, ({ path }) => {
        return { contents: `module.exports = require("./${name}.js")[${JSON.stringify(path)}]();` };
      });
      bundler.onResolve({ filter: /./, namespace: NAMESPACE }, () => ({ external: true }));

      bundler.onEnd(async ({ outputFiles, metafile }) => {
        if (!outputFiles || !metafile) return;
        const loaders = [...files]
          .sort()
          .map(
            ([key, file]) =>
              `exports[${JSON.stringify(key)}] = () => require(${JSON.stringify(file)});`,
          );
        const late = await build({
          ...bundler.initialOptions,
          stdin: { contents: loaders.join("\n"), resolveDir: ROOT },
          entryNames: name,
          inject: [],
          plugins: [],
          write: false,
          metafile: true,
        });
        outputFiles.push(...late.outputFiles);
        Object.assign(metafile.outputs, late.metafile.outputs);
      });
    },
  };
}

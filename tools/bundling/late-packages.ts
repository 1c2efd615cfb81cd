import { relative } from "node:path";
import { build, type OnResolveArgs, type Plugin } from "esbuild";
import { ROOT } from "./step";

const PACKAGE = /^[@a-z]/;

type IsLate = (use: OnResolveArgs) => boolean;

/** The AWS SDK so loads ways to sign in that Lambda has no use for. */
export const isImported: IsLate = ({ kind }) => kind === "dynamic-import";

/** The project's own code so loads the large packages that only the reading of a file needs. */
export const isRequired: IsLate = ({ kind, importer }) =>
  kind === "require-call" && !relative(ROOT, importer).includes("node_modules");

/**
 * Moves each package that is loaded late to another bundle, `NAME.js`, which has its own copy of
 * whatever it shares with the first. Left in, they are parsed at each cold start, and make esbuild
 * wrap all that they share.
 */
export function latePackagesIn(name: string, isLate: IsLate): Plugin {
  return {
    name: "late-packages",
    setup(bundler) {
      const files = new Map<string, string>();

      bundler.onResolve({ filter: PACKAGE }, async (use) => {
        if (!isLate(use)) return undefined;
        const { path, resolveDir } = use;
        const found = await bundler.resolve(path, { kind: "import-statement", resolveDir });
        if (found.external || !found.path) return undefined;
        const file = relative(ROOT, found.path);
        // The notices would take a name with `node_modules` in it for a package's file, and esbuild
        // one that ends in `.mjs` for an ES module.
        const key = file.replaceAll(/node_modules|\.mjs$/g, "");
        files.set(key, `./${file}`);
        return { path: key, namespace: name };
      });
      bundler.onLoad({ filter: /./, namespace: name }, ({ path }) => {
        return { contents: `module.exports = require("./${name}.js")[${JSON.stringify(path)}]();` };
      });
      bundler.onResolve({ filter: /./, namespace: name }, () => ({ external: true }));

      bundler.onEnd(async ({ outputFiles, metafile }) => {
        if (!outputFiles || !metafile) return;
        const kept = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
        const loaders = [...files]
          .filter(([key]) => kept.includes(`${name}:${key}`))
          .sort()
          .map(
            ([key, file]) =>
              `exports[${JSON.stringify(key)}] = () => require(${JSON.stringify(file)});`,
          );
        const late = await build({
          ...bundler.initialOptions,
          stdin: { contents: loaders.join("\n"), resolveDir: ROOT },
          entryNames: name,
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

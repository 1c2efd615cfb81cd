import { basename } from "node:path";
import { type BuildOptions, build, type Metafile, transform } from "esbuild";

/** The global through which the teacher's script reaches the modules that it shares with the page. */
const SHARED = "wordgamesShared";

/**
 * The page's script with its styles, and the teacher's script, which runs after it. They are plain
 * scripts, not modules, because Chrome never asks again for a module that once failed to load.
 */
export async function buildPageScripts(
  options: BuildOptions,
): Promise<{ files: Record<string, string>; metafile: Metafile }> {
  const { outputFiles, metafile } = await build({
    ...options,
    entryPoints: { page: "web/main.tsx", teacher: "web/teacher.ts" },
    format: "esm",
    splitting: true,
    chunkNames: "shared",
    metafile: true,
    write: false,
  });
  const output = (name: string): string => {
    const file = outputFiles.find(({ path }) => basename(path) === name);
    if (!file) throw new Error(`The page's build made no ${name}.`);
    return file.text;
  };
  const common = { target: options.target, minify: true };
  const linked = async (name: string): Promise<string> => {
    const { code } = await transform(output(name), { ...common, format: "iife" });
    return `(require=>{${code}})(()=>${SHARED});`;
  };
  const shared = await transform(output("shared.js"), {
    ...common,
    format: "iife",
    globalName: SHARED,
  });
  const files = {
    "page.js": shared.code + (await linked("page.js")),
    "page.css": output("page.css"),
    "teacher.js": await linked("teacher.js"),
  };
  return { files, metafile };
}

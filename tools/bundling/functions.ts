import { existsSync } from "node:fs";
import { join } from "node:path";
import type { BuildFailure } from "esbuild";
import { bundle, FOR_SERVERS, SOURCE_LINES } from "./bundle";
import { isImported, isRequired, latePackagesIn } from "./late-packages";
import { leanSdk } from "./lean-sdk";
import { ROOT, runStep, type Touched } from "./step";

export const FUNCTION_DIRECTORY = "dist/handlers";

/** Each function's `handler` in serverless.yml, such as `handlers/api.handler`, by its name. */
export type Handlers = Record<string, string>;

/** What the build makes of a function. */
export function bundleOf(name: string): { handler: string; files: string[] } {
  const stem = `${FUNCTION_DIRECTORY}/${name}`;
  return {
    handler: `${stem}.handler`,
    files: [
      ...["", ".imported", ".required"].flatMap((part) => [
        `${stem}${part}.js`,
        `${stem}${part}.js.map`,
      ]),
      `${stem}.NOTICE.txt`,
    ],
  };
}

export async function bundleFunctions(handlers: Handlers): Promise<void> {
  const steps = Object.entries(handlers).map(([name, handler]) =>
    runStep(`function-${name}`, () => bundleFunction(name, handler), { variant: handler }),
  );
  // A build that has failed must not still be writing when the next begins.
  await Promise.allSettled(steps);
  await Promise.all(steps);
}

async function bundleFunction(name: string, handler: string): Promise<Touched> {
  const [, path = handler, exported = ""] = /^(.*)\.([\w$]+)$/.exec(handler) ?? [];
  const source = `${path}.ts`;
  const fault = (cause: string): Error =>
    new Error(`The function ${name} in serverless.yml has the handler "${handler}", but ${cause}`);
  if (!exported || !existsSync(join(ROOT, source))) {
    throw fault(`it must name a source file and its export, as in "handlers/${name}.handler".`);
  }
  // Through this entry, an export that is missing fails the build and not the first request.
  // `SOURCE_LINES` is imported here because, injected, it is called at the head of every module.
  const contents = `import ${JSON.stringify(SOURCE_LINES)};
    export { ${exported} as handler } from ${JSON.stringify(`./${source}`)};`;
  const options = {
    ...FOR_SERVERS,
    stdin: { contents, resolveDir: ROOT },
    entryNames: name,
    plugins: [
      leanSdk,
      latePackagesIn(`${name}.imported`, isImported),
      latePackagesIn(`${name}.required`, isRequired),
    ],
  };
  return bundle(FUNCTION_DIRECTORY, `${name}.NOTICE.txt`, [options]).catch((error) => {
    const isInEntry = (error as BuildFailure).errors?.[0]?.location?.file === "<stdin>";
    throw isInEntry ? fault(`${source} exports no "${exported}".`) : error;
  });
}

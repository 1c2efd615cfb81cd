const { createHash } = require("node:crypto");
const { readFileSync } = require("node:fs");
const { transformSync, version } = require("esbuild");

const OWN_SOURCE = readFileSync(__filename, "utf8");

/** Jest's transform for TypeScript. Types are checked by `npm run typecheck`, not here. */
module.exports = {
  getCacheKey: (source, path, { instrument }) =>
    createHash("sha1").update([version, OWN_SOURCE, instrument, path, source].join()).digest("hex"),

  process(source, path, options) {
    const { code } = transformSync(source, {
      loader: "ts",
      format: "cjs",
      target: "es2023",
      supported: { "dynamic-import": false },
      tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
      sourcefile: path,
      sourcemap: "inline",
    });
    if (!source.includes("jest.mock(")) return { code };
    // Jest's own transform lifts mocks above the imports.
    return require("babel-jest").createTransformer().process(code, path, options);
  },
};

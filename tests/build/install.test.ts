import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT, run, scratchFolder } from "../support/command";

const LOCKED = {
  "": {},
  "node_modules/a": { version: "1.0.0" },
  "node_modules/for-another-platform": { version: "1.0.0", optional: true },
};

/** Runs the script in a project that has these files, beside an npm that says how it was called. */
function installWith(files) {
  const root = scratchFolder();
  const all = {
    "package-lock.json": JSON.stringify({ packages: LOCKED }),
    "bin/npm": '#!/bin/sh\necho "npm $1"; exit 7',
    ...files,
  };
  for (const [name, text] of Object.entries(all)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text, { mode: 0o755 });
  }
  const script = join(root, "tools/install.js");
  cpSync(join(ROOT, "tools/install.js"), script);
  return run(process.execPath, [script], { env: { PATH: join(root, "bin") } });
}

test("nothing is done when the installed packages are the lockfile's", async () => {
  const result = await installWith({ "node_modules/a/package.json": '{"version": "1.0.0"}' });
  expect(result).toEqual({ status: 0, stdout: "", stderr: "" });
});

test.each([
  ["missing", {}],
  ["out of date", { "node_modules/a/package.json": '{"version": "0.9.0"}' }],
  ["half written", { "node_modules/a/package.json": '{"vers' }],
])("a package that is %s starts an install, whose failure is passed on", async (_, files) => {
  expect(await installWith(files)).toMatchObject({ status: 7, stdout: "npm ci\n" });
});

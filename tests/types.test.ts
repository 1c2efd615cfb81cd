import { join } from "node:path";
import ts from "typescript";

const ROOT = join(__dirname, "..");

/** A slip in one file, and the file in which the compiler must object to it. */
const SLIPS = [
  {
    name: "a view with a field that its schema lacks",
    file: "lib/services/rooms/view.ts",
    edit: ["locked: room.locked,", "locked: room.locked, hostID: 42,"],
  },
  {
    name: "a status that the route does not declare",
    file: "lib/http/routes/general.ts",
    edit: ['json(200, { status: "ok" })', 'json(418, { status: "ok" })'],
  },
  {
    name: "a body that the route does not declare",
    file: "lib/http/routes/puzzles.ts",
    edit: ["json(200, await readPuzzle(call, parameters.id))", "json(200, { nonsense: 1 })"],
  },
  {
    name: "a setting renamed in its schema alone",
    file: "lib/boggle/schemas.ts",
    edit: ["size: optional(", "sise: optional("],
    objectsIn: "lib/boggle/generator.ts",
  },
];

let program;

beforeAll(() => {
  const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => {
    const slip = SLIPS.find(({ file }) => join(ROOT, file) === join(path));
    return slip ? ts.sys.readFile(path).replace(...slip.edit) : ts.sys.readFile(path);
  };
  program = ts.createProgram([join(ROOT, "handlers/api.ts")], options, host);
});

const errorsIn = (file) => program.getSemanticDiagnostics(program.getSourceFile(join(ROOT, file)));

test.each(SLIPS)("$name does not compile", ({ file, objectsIn = file }) => {
  expect(errorsIn(objectsIn)).not.toHaveLength(0);
});

test("a route without a slip compiles", () => {
  expect(errorsIn("lib/http/routes/rounds.ts")).toHaveLength(0);
});

import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";

const MAY_SEE_CALLS = /^(cost|faults)\/|^support\/(api|faults|proxy)\.ts$/;
const SEES_CALLS = /\.(callsOf|roundTripsOf|proxy)\b|from "[./]+(support\/)?(faults|proxy)"/;

test("only the tests of cost and faults see the calls to the database", () => {
  const seeing = readdirSync(__dirname, { recursive: true })
    .filter((path) => path.endsWith(".ts"))
    .filter((path) => SEES_CALLS.test(readFileSync(join(__dirname, path), "utf8")))
    .map((path) => path.replaceAll(sep, "/"));
  expect(seeing).toContain("cost/moves.test.ts");
  expect(seeing.filter((path) => !MAY_SEE_CALLS.test(path))).toEqual([]);
});

import { ALL_OPTIONS, attempt, scratchService } from "../artifact/service";
import { START_TIMEOUT } from "../offline/server";
import { tool } from "./tools";

/** The launcher in conda-forge's package is broken. */
const CFN_LINT = "import sys; from cfnlint.runner import main; sys.exit(main())";

jest.setTimeout(START_TIMEOUT);

const service = scratchService();
afterAll(() => service.remove());

test.each([
  ["the defaults", {}],
  ["every option", ALL_OPTIONS],
  ["an existing table", { ...ALL_OPTIONS, EXISTING_TABLE: "on" }],
])("cfn-lint finds nothing in the template with %s", async (_, settings) => {
  const python = tool("python");
  await service.serverless(["package"], settings);
  const result = await attempt(python, ["-c", CFN_LINT, service.templatePath]);
  expect(result).toEqual({ code: 0, output: "" });
});

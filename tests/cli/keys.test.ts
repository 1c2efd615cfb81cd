import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import dynalite from "dynalite";
import { createTableIfMissing } from "../../lib/store/create-table";
import { build } from "../../tools/build";
import { scratchFolder, serve, wordgames } from "../support/command";
import { closeServer, listenOnLoopback } from "../support/database";
import { freePorts } from "../support/ports";

beforeAll(build);

const keys = (line, options) => wordgames(["keys", ...line.split(" ")], options);

async function statusWith(key, url) {
  const headers = { authorization: `Bearer ${key}`, "player-id": "ann" };
  return (await fetch(`${url}/v1/players/me`, { headers })).status;
}

test("a local run's keys are managed whether it is up or not, without knowing its port", async () => {
  const cwd = scratchFolder();
  const before = (await keys("create bot", { cwd })).stdout.trim();
  const { url } = await serve(["--port", `${await freePorts()}`], { cwd });
  const during = JSON.parse((await keys("create quiz --json", { cwd })).stdout);
  expect([await statusWith(before, url), await statusWith(during.key, url)]).toEqual([200, 200]);

  const spare = (await keys("create bot", { cwd })).stdout.trim();
  expect((await keys(`revoke ${spare}`, { cwd })).status).toBe(0);
  expect(await statusWith(spare, url)).toBe(401);
  expect((await keys("list", { cwd })).stdout).toMatch(
    new RegExp(`^\\w{12}  \\S+  bot\n${during.id}  ${during.createdAt}  quiz\n$`),
  );
});

describe("with an AWS profile", () => {
  const aws = dynalite({ createTableMs: 0 });
  const signatures = [];
  let options;
  let endpoint;

  beforeAll(async () => {
    endpoint = await listenOnLoopback(aws);
    await createTableIfMissing({ name: "wordgames-prod", endpoint });
    aws.prependListener("request", ({ headers }) => {
      const [, id, region] = /Credential=(\w+)\/\d+\/([^/]+)/.exec(headers.authorization);
      signatures.push([id, region, headers["x-amz-security-token"]].join(" ").trim());
    });
  });
  afterAll(() => closeServer(aws));

  beforeEach(() => {
    signatures.length = 0;
    const AWS_CONFIG_FILE = join(scratchFolder(), "config");
    const profile = "region=eu-west-2\naws_access_key_id=operator\naws_secret_access_key=dummy";
    writeFileSync(AWS_CONFIG_FILE, `[profile mine]\n${profile}\n`);
    const env = {
      AWS_CONFIG_FILE,
      AWS_SHARED_CREDENTIALS_FILE: AWS_CONFIG_FILE,
      AWS_PROFILE: "mine",
      AWS_ENDPOINT_URL: endpoint,
      AWS_ACCESS_KEY_ID: undefined,
      AWS_SECRET_ACCESS_KEY: undefined,
      AWS_REGION: undefined,
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: undefined,
    };
    options = { cwd: scratchFolder(), env };
  });

  test("a stage's table is reached with it, and nothing is kept locally", async () => {
    const { id } = JSON.parse((await keys("create bot --stage prod --json", options)).stdout);
    const listed = await keys("list --table wordgames-prod --region eu-north-1", options);
    expect(listed).toEqual({ status: 0, stdout: expect.stringContaining(id), stderr: "" });
    expect([...new Set(signatures)]).toEqual(["operator eu-west-2", "operator eu-north-1"]);
    expect(readdirSync(options.cwd)).toEqual([]);
  });

  test("a stage that was never deployed is named, and gets no table", async () => {
    expect(await keys("create bot --stage typo", options)).toEqual({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/^error: Cannot use the table wordgames-typo .*--region.*\n$/),
    });
  });

  test("a local run never signs with it", async () => {
    Object.assign(options.env, {
      DYNAMODB_ENDPOINT: endpoint,
      AWS_SESSION_TOKEN: "dummy",
      AWS_USE_FIPS_ENDPOINT: "true",
    });
    expect(await keys("list", options)).toEqual({
      status: 0,
      stdout: "",
      stderr: `There are no keys in ${endpoint}.\n`,
    });
    expect([...new Set(signatures)]).toEqual(["local us-east-1"]);
  });
});

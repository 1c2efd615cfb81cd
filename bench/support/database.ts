import { spawn } from "node:child_process";
import { once } from "node:events";
import { useDummyAwsAccount } from "../../lib/local/database";
import { SETTINGS } from "../../lib/services/config";
import { createTableIfMissing } from "../../lib/store/create-table";

const SERVE = `const server = require("dynalite")({ createTableMs: 0 });
server.listen(0, "127.0.0.1", () => console.log(server.address().port));
process.stdin.resume().on("end", () => process.exit());`;

/** Runs `work` with the environment set to a dynalite, in memory and in a process of its own. */
export async function withDatabase(
  work: () => Promise<void>,
  { hasDefaultLimits = false } = {},
): Promise<void> {
  const server = spawn(process.execPath, ["-e", SERVE], { stdio: ["pipe", "pipe", "inherit"] });
  try {
    const [port] = await once(server.stdout, "data");
    const table = { name: "bench", endpoint: `http://127.0.0.1:${Number(port)}` };
    useDummyAwsAccount();
    Object.assign(process.env, { TABLE_NAME: table.name, DYNAMODB_ENDPOINT: table.endpoint });
    // Otherwise the limits are counted, as they are by default, but never reached.
    for (const name of Object.keys(SETTINGS).filter((name) => /_PER_/.test(name))) {
      process.env[name] = hasDefaultLimits ? "" : "1000000";
    }
    await createTableIfMissing(table);
    await work();
  } finally {
    server.kill();
  }
}

// Writes the client's types from the OpenAPI document. With --check, fails if they have drifted.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import openapiTypeScript, { astToString } from "openapi-typescript";
import { openApiDocument } from "../lib/http/openapi";

const FILE = join(__dirname, "../lib/client/openapi.ts");
const HEADER = "// Generated from the OpenAPI document by `npm run client:types`. Do not edit.\n\n";

async function main(): Promise<void> {
  const types = HEADER + astToString(await openapiTypeScript(JSON.stringify(openApiDocument())));
  if (!process.argv.includes("--check")) return writeFileSync(FILE, types);
  if (readFileSync(FILE, "utf8").replaceAll("\r\n", "\n") === types) return;
  console.error("lib/client/openapi.ts no longer fits the API. Run `npm run client:types`.");
  process.exitCode = 1;
}

void main();

import { Problem } from "../core/problem";
import { SECOND } from "../core/time";
import { QUIET_SDK, visitDatabase } from "../local/database";
import { createServerKey, listServerKeys, revokeServerKey } from "../services/callers/server-keys";
import { type Context, createContext, SERVER_KEY_CACHE_MS } from "../services/context";
import type { Streams } from "./options";

export interface KeysOptions {
  stage?: string;
  table?: string;
  region?: string;
  json?: boolean;
}

export function createKey(app: string, options: KeysOptions, streams: Streams): Promise<void> {
  return withTable(options, async (context, place) => {
    const created = await createServerKey(context, app);
    streams.output.write(`${options.json ? JSON.stringify(created) : created.key}\n`);
    streams.notes.write(`Made key ${created.id} for ${app} in ${place}. It is shown only once.\n`);
  });
}

export function listKeys(options: KeysOptions, streams: Streams): Promise<void> {
  return withTable(options, async (context, place) => {
    const keys = await listServerKeys(context);
    const rows = keys.map(({ id, createdAt, app }) => `${id}  ${createdAt}  ${app}\n`);
    streams.output.write(options.json ? `${JSON.stringify(keys)}\n` : rows.join(""));
    if (keys.length === 0) streams.notes.write(`There are no keys in ${place}.\n`);
  });
}

export function revokeKey(id: string, options: KeysOptions, streams: Streams): Promise<void> {
  return withTable(options, async (context, place) => {
    const revoked = await revokeServerKey(context, id);
    if (options.json) streams.output.write(`${JSON.stringify(revoked)}\n`);
    const delay = `It stops working within ${SERVER_KEY_CACHE_MS / SECOND} seconds.`;
    streams.notes.write(`Revoked key ${revoked.id} of ${revoked.app} in ${place}. ${delay}\n`);
  });
}

type Job = (context: Context, place: string) => Promise<void>;

async function withTable({ stage, table, region }: KeysOptions, job: Job): Promise<void> {
  if (table !== undefined) return onAws(table, region, job);
  if (stage !== undefined) return onAws(`wordgames-${stage}`, region, job);
  if (region !== undefined) {
    throw new Problem(
      "invalid_request",
      "--region is for a deployed table. Add --stage or --table.",
    );
  }
  const database = await visitDatabase(process.env);
  try {
    await job(createContext(database.environment), database.location);
  } finally {
    await database.close();
  }
}

/** With the operator's own credentials. `DYNAMODB_ENDPOINT` is a local run's, and plays no part. */
async function onAws(table: string, region: string | undefined, job: Job): Promise<void> {
  Object.assign(process.env, QUIET_SDK, region && { AWS_REGION: region });
  try {
    await job(createContext({ TABLE_NAME: table }), `the table ${table}`);
  } catch (error) {
    if (error instanceof Problem && !["unavailable", "internal"].includes(error.code)) throw error;
    const { message, name } = (error instanceof Problem ? (error.cause ?? error) : error) as Error;
    const cure = "Check the name, --region and your AWS credentials.";
    throw new Problem("unavailable", `Cannot use the table ${table} (${message || name}). ${cure}`);
  }
}

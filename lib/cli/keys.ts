import { SECOND } from "../core/time";
import { createServerKey, listServerKeys, revokeServerKey } from "../services/callers/tokens";
import { SERVER_KEY_CACHE_MS } from "../services/context";
import type { Streams } from "./options";
import { type TableOptions, withTable } from "./table";

export function createKey(app: string, options: TableOptions, streams: Streams): Promise<void> {
  return withTable(options, async (context, place) => {
    const created = await createServerKey(context, app);
    streams.output.write(`${options.json ? JSON.stringify(created) : created.key}\n`);
    streams.notes.write(`Made key ${created.id} for ${app} in ${place}. It is shown only once.\n`);
  });
}

export function listKeys(options: TableOptions, streams: Streams): Promise<void> {
  return withTable(options, async (context, place) => {
    const keys = await listServerKeys(context);
    const rows = keys.map(({ id, createdAt, app }) => `${id}  ${createdAt}  ${app}\n`);
    streams.output.write(options.json ? `${JSON.stringify(keys)}\n` : rows.join(""));
    if (keys.length === 0) streams.notes.write(`There are no keys in ${place}.\n`);
  });
}

export function revokeKey(id: string, options: TableOptions, streams: Streams): Promise<void> {
  return withTable(options, async (context, place) => {
    const revoked = await revokeServerKey(context, id);
    if (options.json) streams.output.write(`${JSON.stringify(revoked)}\n`);
    const delay = `It stops working within ${SERVER_KEY_CACHE_MS / SECOND} seconds.`;
    streams.notes.write(`Revoked key ${revoked.id} of ${revoked.app} in ${place}. ${delay}\n`);
  });
}

import { randomId } from "../../core/ids";
import { invalid, Problem } from "../../core/problem";
import { isoTime } from "../../core/time";
import { keyIn } from "../../store/item";
import { appKey, type ServerKey, serverKeys } from "../../store/records/callers";
import type { PlayerToken } from "../../store/records/players";
import { type Context, SERVER_KEY_CACHE_MS } from "../context";
import { formatToken, hashSecret, parseToken, type Token } from "./tokens";

const KEY_ID_LENGTH = 12;

interface ServerKeyView {
  id: string;
  app: string;
  createdAt: string;
}

/** Makes the app too, if it is new. The key itself is returned this once. */
export async function createServerKey(
  context: Context,
  app: string,
): Promise<ServerKeyView & { key: string }> {
  if (!/^[a-z\d][a-z\d._-]{0,63}$/.test(app)) {
    throw invalid("app", "An app's name is 1 to 64 lower-case letters, digits, '.', '_' or '-'.");
  }
  const { salt } = await context.table.putIfAbsent(appKey(app), { salt: randomId() });
  const token: Token = { kind: "server", id: randomId(KEY_ID_LENGTH), secret: randomId() };
  const key = { app, appSalt: salt, tokenHash: hashSecret(token.secret), createdAt: context.now() };
  await context.table.put(keyIn(serverKeys, token.id), key);
  return { id: token.id, app, createdAt: isoTime(key.createdAt), key: formatToken(token) };
}

export async function listServerKeys(context: Context): Promise<ServerKeyView[]> {
  const rows = await context.table.query(serverKeys);
  return rows
    .sort((a, b) => a.record.createdAt - b.record.createdAt)
    .map(({ position: id, record }) => ({
      id,
      app: record.app,
      createdAt: isoTime(record.createdAt),
    }));
}

/** Takes a key's id, or the key itself. */
export async function revokeServerKey(context: Context, idOrKey: string): Promise<ServerKeyView> {
  const id = parseToken(idOrKey)?.id ?? idOrKey;
  const key = (await listServerKeys(context)).find((listed) => listed.id === id);
  if (!key) throw new Problem("not_found", "No key has that id. List the keys to see their ids.");
  await context.table.delete(keyIn(serverKeys, id));
  return key;
}

/** A token that a server key made dies with that key. */
export async function isOrphaned(context: Context, { keyId }: PlayerToken): Promise<boolean> {
  return keyId !== undefined && !(await findServerKey(context, keyId));
}

export async function findServerKey(context: Context, id: string): Promise<ServerKey | undefined> {
  const readAt = context.now();
  const cached = context.caches.serverKeys.get(id);
  if (cached && readAt - cached.readAt < SERVER_KEY_CACHE_MS) return cached.key;
  const key = await context.table.get(keyIn(serverKeys, id));
  context.caches.serverKeys.set(id, key && { key, readAt });
  return key;
}

// Players' tokens, and apps' server keys.

import { timingSafeEqual } from "node:crypto";
import { derivedId, digest, randomId } from "../../core/ids";
import { invalid, notFound } from "../../core/problem";
import { isoTime } from "../../core/time";
import { keyIn } from "../../store/item";
import { appKey, type ServerKey, serverKeys } from "../../store/records/callers";
import type { Player, PlayerToken } from "../../store/records/players";
import { type Context, SERVER_KEY_CACHE_MS } from "../context";

const PREFIXES = { player: "wgp", server: "wgk" };

export const TOKEN_ID_LENGTH = 10;

/** A token names the record that holds its hash, so checking one takes one read. */
export interface Token {
  kind: keyof typeof PREFIXES;
  id: string;
  secret: string;
}

export function formatToken({ kind, id, secret }: Token): string {
  return `${PREFIXES[kind]}_${id}_${secret}`;
}

export function parseToken(text: string): Token | undefined {
  const [, prefix, id, secret] = /^(wg[pk])_([a-z\d]{1,32})_([a-z\d]{1,32})$/.exec(text) ?? [];
  if (!id || !secret) return undefined;
  return { kind: prefix === PREFIXES.player ? "player" : "server", id, secret };
}

/** Secrets are long and random, so a fast hash is enough. */
export function hashSecret(secret: string): string {
  return digest("token", secret).toString("base64url");
}

export function matchesHash({ secret }: Token, hash: string | undefined): boolean {
  return hash !== undefined && timingSafeEqual(Buffer.from(hashSecret(secret)), Buffer.from(hash));
}

/** All of a player's tokens, oldest first. */
export function tokensOf({ tokenHash, tokens = [], salt, createdAt }: Player): PlayerToken[] {
  if (tokenHash === undefined) return tokens;
  const id = derivedId(TOKEN_ID_LENGTH, salt, "first token");
  return [{ id, name: "First device", createdAt, hash: tokenHash }, ...tokens];
}

const KEY_ID_LENGTH = 12;

type ServerKeyView = { id: string; app: string; createdAt: string };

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
  return { ...viewKey(token.id, key), key: formatToken(token) };
}

export async function listServerKeys(context: Context): Promise<ServerKeyView[]> {
  const rows = await context.table.query(serverKeys);
  rows.sort((a, b) => a.record.createdAt - b.record.createdAt);
  return rows.map(({ position, record }) => viewKey(position, record));
}

function viewKey(id: string, { app, createdAt }: ServerKey): ServerKeyView {
  return { id, app, createdAt: isoTime(createdAt) };
}

/** Takes a key's id, or the key itself. */
export async function revokeServerKey(context: Context, idOrKey: string): Promise<ServerKeyView> {
  const id = parseToken(idOrKey)?.id ?? idOrKey;
  const key = (await listServerKeys(context)).find((listed) => listed.id === id);
  if (!key) throw notFound("No key has that id. List the keys to see their ids.");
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

import { timingSafeEqual } from "node:crypto";
import { derivedId, digest } from "../../core/ids";
import type { Player, PlayerToken } from "../../store/records/players";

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

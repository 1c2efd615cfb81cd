import { createHash, randomBytes } from "node:crypto";

const ID_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

/** 130 bits: enough for an id that is also its holder's key. */
export const SECRET_LENGTH = 26;

/** Spells the first `length` bytes, five bits a character by default. */
export function spell(bytes: Uint8Array, length: number, alphabet: string = ID_ALPHABET): string {
  let id = "";
  for (const byte of bytes.subarray(0, length)) id += alphabet[byte % alphabet.length];
  return id;
}

export function randomId(length: number = SECRET_LENGTH): string {
  return spell(randomBytes(length), length);
}

export function digest(...parts: string[]): Buffer {
  return createHash("sha256").update(JSON.stringify(parts)).digest();
}

/** The same parts give the same id, and the id gives none of them away. Up to 32 characters. */
export function derivedId(length: number, ...parts: string[]): string {
  return spell(digest(...parts), length);
}

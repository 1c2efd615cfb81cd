import { DAY } from "../core/time";
import type { TableAddress } from "../store/connection";

export type Environment = Record<string, string | undefined>;

export interface Config {
  table: TableAddress;
  /** The WebSocket API's address, where there is one. */
  socketUrl: string | undefined;
  allowedOrigins: "*" | string[];
  keysOnly: boolean;
  /** In milliseconds. */
  retention: { tokenlessGame: number; playerGame: number; puzzle: number; room: number };
  /** The function's memory, by which its time is billed. */
  gigabytes: number;
  /** For a minute; `undefined` when limits are off. */
  rateLimits: RateLimits | undefined;
}

export interface RateLimits {
  playerCreates: number;
  playerHeavyCalls: number;
  addressCreates: number;
  addressHeavyCalls: number;
  addressCents: number;
  addressMegabytes: number;
}

const MAX_DAYS = 3650;
const MAX_PER_MINUTE = 1_000_000;

/** Reads the operator's settings, and throws on the first that makes no sense. */
export function readConfig(env: Environment): Config {
  const days = (name: string, fallback: number): number =>
    wholeNumber(env, name, fallback, MAX_DAYS) * DAY;
  const perMinute = (name: string, fallback: number): number =>
    wholeNumber(env, name, fallback, MAX_PER_MINUTE);
  const rateLimits = {
    playerCreates: perMinute("PLAYER_CREATES_PER_MINUTE", 120),
    playerHeavyCalls: perMinute("PLAYER_HEAVY_CALLS_PER_MINUTE", 120),
    addressCreates: perMinute("ADDRESS_CREATES_PER_MINUTE", 3000),
    addressHeavyCalls: perMinute("ADDRESS_HEAVY_CALLS_PER_MINUTE", 600),
    addressCents: perMinute("ADDRESS_CENTS_PER_MINUTE", 3),
    addressMegabytes: perMinute("ADDRESS_MEGABYTES_PER_MINUTE", 75),
  };
  return {
    table: { name: env.TABLE_NAME || "wordgames", endpoint: url(env, "DYNAMODB_ENDPOINT", "http") },
    socketUrl: url(env, "SOCKET_URL", "ws"),
    allowedOrigins: origins(env.ALLOWED_ORIGINS || "*"),
    keysOnly: isOn(env, "KEYS_ONLY", false),
    retention: {
      tokenlessGame: days("TOKENLESS_GAME_DAYS", 30),
      playerGame: days("PLAYER_GAME_DAYS", 400),
      puzzle: days("PUZZLE_DAYS", 400),
      room: days("ROOM_DAYS", 90),
    },
    gigabytes: Number(env.AWS_LAMBDA_FUNCTION_MEMORY_SIZE || 1024) / 1024,
    rateLimits: isOn(env, "RATE_LIMITS", true) ? rateLimits : undefined,
  };
}

export function badSetting(name: string, expected: string, value: string): Error {
  return new Error(`${name} must be ${expected}, not ${JSON.stringify(value)}.`);
}

export function wholeNumber(env: Environment, name: string, fallback: number, max: number): number {
  const value = env[name];
  if (!value) return fallback;
  if (/^[1-9]\d*$/.test(value) && Number(value) <= max) return Number(value);
  throw badSetting(name, `a whole number from 1 to ${max}`, value);
}

export function isOn(env: Environment, name: string, fallback: boolean): boolean {
  const value = env[name];
  if (!value) return fallback;
  if (value === "on" || value === "off") return value === "on";
  throw badSetting(name, '"on" or "off"', value);
}

function url(env: Environment, name: string, scheme: string): string | undefined {
  const value = env[name];
  if (!value) return undefined;
  if (new RegExp(`^${scheme}s?://`).test(value) && URL.canParse(value)) return value;
  throw badSetting(name, `an address that starts with ${scheme}:// or ${scheme}s://`, value);
}

function origins(value: string): "*" | string[] {
  if (value === "*") return value;
  const listed = value.split(",").map((origin) => origin.trim());
  if (listed.every((origin) => URL.canParse(origin) && new URL(origin).origin === origin)) {
    return listed;
  }
  const expected = '"*" or origins between commas, such as "https://example.com" (no path)';
  throw badSetting("ALLOWED_ORIGINS", expected, value);
}

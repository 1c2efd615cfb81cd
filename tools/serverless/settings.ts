import { badSetting, type Environment, isOn, wholeNumber } from "../../lib/services/config";

/** The settings that shape the stack. Those that the handlers read are in `readConfig`. */
export interface StackSettings {
  throttle: Throttle;
  heavyThrottle: Throttle;
  apiConcurrency: number | undefined;
  heavyConcurrency: number | undefined;
  logDays: number;
  alarmEmail: string | undefined;
  existingTable: boolean;
}

export interface Throttle {
  ThrottlingRateLimit: number;
  ThrottlingBurstLimit: number;
}

const MAX_AMOUNT = 1_000_000;

/** The only periods that CloudWatch Logs takes. */
const LOG_DAYS = [
  1, 3, 5, 7, 14, 30, 60, 90, 120, 150, 180, 365, 400, 545, 731, 1096, 1827, 2192, 2557, 2922, 3288,
  3653,
];

/** Throws on the first setting that makes no sense. */
export function readStackSettings(env: Environment): StackSettings {
  const amount = (name: string, fallback: number): number =>
    wholeNumber(env, name, fallback, MAX_AMOUNT);
  return {
    // A round's start has each of 200 members read the room and their game at once.
    throttle: {
      ThrottlingRateLimit: amount("REQUESTS_PER_SECOND", 500),
      ThrottlingBurstLimit: amount("REQUEST_BURST", 1000),
    },
    heavyThrottle: {
      ThrottlingRateLimit: amount("HEAVY_REQUESTS_PER_SECOND", 20),
      ThrottlingBurstLimit: amount("HEAVY_REQUEST_BURST", 250),
    },
    apiConcurrency: amount("API_CONCURRENCY", 0) || undefined,
    heavyConcurrency: amount("HEAVY_CONCURRENCY", 0) || undefined,
    logDays: logDays(env.LOG_DAYS || "30"),
    alarmEmail: alarmEmail(env.ALARM_EMAIL),
    existingTable: isOn(env, "EXISTING_TABLE", false),
  };
}

function logDays(value: string): number {
  if (LOG_DAYS.map(String).includes(value)) return Number(value);
  throw badSetting("LOG_DAYS", `one of ${LOG_DAYS.join(", ")}`, value);
}

function alarmEmail(value: string | undefined): string | undefined {
  if (!value) return undefined;
  if (/^[^\s@,]+@[^\s@,]+\.[^\s@,]+$/.test(value)) return value;
  throw badSetting("ALARM_EMAIL", "one email address", value);
}

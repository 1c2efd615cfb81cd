import type { Config } from "../services/config";
import type { HttpResponse } from "./messages";

/** Set here alone: CORS set on the gateway would replace these. */
export function corsHeaders(
  allowed: Config["allowedOrigins"],
  origin: string | undefined,
): Record<string, string> {
  const exposed = { "access-control-expose-headers": "Retry-After, X-Request-Id" };
  if (allowed === "*") return { "access-control-allow-origin": "*", ...exposed };
  if (origin === undefined || !allowed.includes(origin)) return {};
  return { "access-control-allow-origin": origin, ...exposed };
}

export const PREFLIGHT: HttpResponse = {
  status: 204,
  headers: {
    "access-control-allow-methods": "GET, POST, PATCH, DELETE",
    "access-control-allow-headers": "Authorization, Content-Type, Idempotency-Key, Player-Id",
    "access-control-max-age": "86400",
  },
};

import type { Answer } from "./diagnosis";
import { insist } from "./failure";
import type { Site } from "./site";

/** A reserved name, which is on nobody's list. It is only ever sent as a header. */
const ANY_ORIGIN = "https://check.invalid";
const METHODS = ["patch", "delete"];
const HEADERS = ["authorization", "content-type", "idempotency-key"];
const LEAVE_TO_HANDLERS =
  "Turn off CORS on the gateway and any proxy, and let OPTIONS and the Origin header through.";

/** Asks as a page on another origin would. Without `named`, a stage may have a list of origins. */
export async function checkCors(site: Site, named: string | undefined): Promise<string> {
  const origin = named ?? ANY_ORIGIN;
  const preflight = await site.ask("/v1/players/me", {
    method: "OPTIONS",
    headers: {
      origin,
      "access-control-request-method": "PATCH",
      "access-control-request-headers": HEADERS.join(","),
    },
  });
  insist(
    preflight.status < 300,
    `A preflight was answered ${preflight.status}.`,
    LEAVE_TO_HANDLERS,
  );
  const missing = [
    ...lacking(preflight, "allow-methods", METHODS),
    ...lacking(preflight, "allow-headers", HEADERS),
  ];
  insist(
    missing.length === 0,
    `A preflight does not allow ${missing.join(", ")}.`,
    LEAVE_TO_HANDLERS,
  );

  const answer = await site.fetch("/v1/health", { headers: { origin } });
  const allows = ({ headers }: Answer): boolean =>
    ["*", origin].includes(headers.get("access-control-allow-origin") ?? "");
  insist(
    allows(preflight) === allows(answer),
    "A preflight and the real answer disagree on which origins are allowed.",
    LEAVE_TO_HANDLERS,
  );
  if (!allows(answer)) {
    insist(
      !named,
      `Pages at ${origin} may not call the API.`,
      "Add it to ALLOWED_ORIGINS, and deploy again.",
    );
    return "Preflights work, and an unknown origin is refused, as with ALLOWED_ORIGINS. Try yours with --origin.";
  }
  insist(
    lacking(answer, "expose-headers", ["retry-after"]).length === 0,
    "Pages on other origins cannot read Retry-After.",
    LEAVE_TO_HANDLERS,
  );
  return `Pages at ${named ?? "any origin"} may call the API.`;
}

function lacking({ headers }: Answer, name: string, wanted: string[]): string[] {
  const listed = (headers.get(`access-control-${name}`) ?? "").toLowerCase().split(/\s*,\s*/);
  // To a browser, "*" stands for everything but Authorization.
  return wanted.filter(
    (each) => !listed.includes(each) && (each === "authorization" || !listed.includes("*")),
  );
}

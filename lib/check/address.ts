// From what a person typed to the place where wordgames answers.
import { invalid } from "../core/problem";
import { type Answer, jsonOf, refusal } from "./diagnosis";
import { Failure, failureOf, quoted } from "./failure";
import { Site } from "./site";

/** Hosts that have no certificate, as a rule. */
const LOCAL_HOST =
  /^(?:localhost|.+\.local|\[::1\]|(?:127|10|192\.168|172\.(?:1[6-9]|2\d|3[01]))[.\d]+)$/;
/** What may follow the base in an address copied from a browser or a log. */
const OWN_PATH = /\/(?:(?:docs|v1|assets|index\.html)(?:\/.*)?)?$/;
/** Only POST is taken here, which `api` says without a token or its table. */
const POST_ONLY = "/v1/hangman/games";

/** The error does not repeat the text, which may be a key in the wrong place. */
export function parseAddress(typed: string, field: string): URL {
  const text = typed.trim();
  const hasScheme = text.includes("://");
  const whole = hasScheme ? text : `https://${text}`;
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  if (
    !url ||
    !/^https?:$/.test(url.protocol) ||
    url.username ||
    url.password ||
    /wgk_/.test(text)
  ) {
    const example = "such as https://games.example.com, with no password or key in it";
    throw invalid(field, `${field} must be a web address, ${example}.`);
  }
  return !hasScheme && LOCAL_HOST.test(url.hostname) ? new URL(`http://${text}`) : url;
}

export function baseOf({ origin, pathname }: URL): string {
  return origin + pathname.replace(OWN_PATH, "").replace(/\/+$/, "");
}

/** A proxy may serve wordgames under a path. If this one does not, the path is dropped. */
export async function findBase({ base, signal }: Site): Promise<string> {
  const { origin, host } = new URL(base);
  try {
    return await recognise(new Site(base, signal)).catch((error) => {
      if (base === origin) throw error;
      return recognise(new Site(origin, signal));
    });
  } catch (error) {
    if (!signal.aborted) throw error;
    throw new Failure(
      `${host} did not answer in time.`,
      "Check the address, and any firewall on the way. On a slow connection, raise --timeout.",
    );
  }
}

/** Either of two functions will do, so that a broken one is named by its own check. */
function recognise(site: Site): Promise<string> {
  async function probe(path: string, isOurs: (answer: Answer) => boolean): Promise<string> {
    const answer = await site.ask(path);
    if (isOurs(answer)) return site.base;
    throw stranger(site.base, path, answer);
  }
  return Promise.any([
    probe(POST_ONLY, (answer) => jsonOf(answer).code === "method_not_allowed"),
    probe("/v1/openapi.json", (answer) => POST_ONLY in Object(jsonOf(answer).paths)),
  ]).catch(({ errors }: AggregateError) => {
    throw failureOf(errors[0]);
  });
}

function stranger(base: string, path: string, answer: Answer): Failure {
  const { status, headers } = answer;
  const location = headers.get("location");
  if (location && status >= 300 && status < 400 && URL.canParse(location, base + path)) {
    return new Failure(
      `${base} redirects to ${quoted(baseOf(new URL(location, base + path)))}.`,
      "If that is your site, check that address instead.",
    );
  }
  if (status >= 500 || [401, 403, 429].includes(status)) return refusal("api", answer);
  return new Failure(
    `Something answers at ${base} (${status}), but it is not wordgames.`,
    "Use the address that the deploy printed. `npx serverless info --stage STAGE` shows it again.",
  );
}

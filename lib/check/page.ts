import { createHash } from "node:crypto";
import { inGroupsOf, mapConcurrently } from "../core/async";
import type { Answer } from "./diagnosis";
import { Failure, failureOf, insist, quoted } from "./failure";
import type { Site } from "./site";

/** The page names its scripts, styles and translations, each with the start of its content's hash. */
const ASSET = /assets\/[\w-]{1,40}\.([\da-f]{12})\.(js|css|json|svg)\b/g;
/** With the other checks, this stays within a new account's 10 functions at once. */
const ASSETS_AT_ONCE = 2;
const CURE =
  "Empty any CDN's cache, and make it pass files on unchanged. If there is none, deploy again.";

export async function checkPage(site: Site): Promise<string> {
  const page = await site.fetch("/");
  insistOnType("The page", page, "html");
  const assets = new Map(
    [...page.body.toString().matchAll(ASSET)].map((match) => [match[0], match]),
  );
  const count = (extension: string): number =>
    [...assets.keys()].filter((path) => path.endsWith(extension)).length;
  insist(
    count(".js") > 0,
    "The page at / is not the games' page: it names none of their scripts.",
    CURE,
  );
  for (const group of inGroupsOf(ASSETS_AT_ONCE, [...assets.values()])) {
    await mapConcurrently(group, (match) => checkAsset(site, match));
  }
  return `The page loads, with its styles, ${count(".js")} scripts and ${count(".json")} files of text.`;
}

async function checkAsset(
  site: Site,
  [path, hash = "", extension = ""]: RegExpMatchArray,
): Promise<void> {
  const file = await site.fetch(`/${path}`).catch((error) => {
    if (failureOf(error).answer.status !== 404) throw error;
    throw new Failure(`The page needs ${path}, which is missing.`, CURE);
  });
  insistOnType(path, file, extension === "js" ? "javascript" : extension);
  const isWhole = createHash("sha256").update(file.body).digest("hex").startsWith(hash);
  insist(isWhole, `${path} was changed or cut short on its way.`, CURE);
}

function insistOnType(what: string, { headers }: Answer, wanted: string): void {
  const type = headers.get("content-type") ?? "";
  insist(type.includes(wanted), `${what} came as ${quoted(type)}, not as ${wanted}.`, CURE);
}

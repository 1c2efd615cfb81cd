import { DOMAIN_TARGET } from "./domain";
import type { StackOutput } from "./framework";

/** What a deploy ends by printing, as pairs of a heading and its lines. */
export function nextSteps(
  outputs: readonly StackOutput[],
  { domain, keysOnly }: { domain: string | undefined; keysOnly: boolean },
): [string, string[]][] {
  const output = (key: string): string | undefined =>
    outputs.find(({ OutputKey }) => OutputKey === key)?.OutputValue;
  const check = (url: string): string =>
    `npx wordgames check ${url}${keysOnly ? " --key KEY" : ""}`;
  const checkNow = check(output("HttpApiUrl") ?? "URL");
  const target = output(DOMAIN_TARGET);
  if (domain === undefined || target === undefined) return [["check that it works", [checkNow]]];
  return [
    ["add this DNS record", [`${domain}. CNAME ${target}.`]],
    ["check that it works now", [checkNow]],
    ["and once the record is there", [check(`https://${domain}`)]],
  ];
}

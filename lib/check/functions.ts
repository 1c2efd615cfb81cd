// That each HTTP function answers, alone and in a crowd.
import { RAISE_CONCURRENCY } from "./diagnosis";
import { Failure, failureOf, insist, quoted } from "./failure";
import type { Site } from "./site";

const BURST = 50;

export async function checkApi(site: Site): Promise<string> {
  const { status } = await site.client().getHealth();
  insist(status === "ok", `The health route said ${quoted(status)}.`);
  return "The api function answers, and reaches its table.";
}

export async function checkSite(site: Site): Promise<string> {
  const { version } = Object((await site.client().getOpenApi()).info);
  insist(version, "The API's description has no version.");
  return `The site function answers, with version ${quoted(version)}.`;
}

/** It needs no player, so that it is tried even when `api` is broken. */
export async function checkHeavy(site: Site): Promise<string> {
  try {
    const { words } = await site.client().solveBoggle({ board: "PERS LATG SINE TERS" });
    insist(words.length > 0, "The solver found no word on a board that is full of them.");
    return "The heavy function answers, and solves a board.";
  } catch (error) {
    if (failureOf(error).answer.code !== "unauthorized") throw error;
    return "The heavy function answers, and asks for a key.";
  }
}

export async function checkBurst(site: Site): Promise<string> {
  const results = await Promise.allSettled(Array.from({ length: BURST }, () => checkApi(site)));
  const failures = results.flatMap((result) =>
    result.status === "rejected" ? [underLoad(failureOf(result.reason))] : [],
  );
  if (failures.length === 0) return `${BURST} requests at once were all answered.`;
  const kinds = [...new Map(failures.map((failure) => [failure.cure, failure])).values()];
  throw new Failure(
    [
      `${failures.length} of ${BURST} requests at once failed.`,
      ...kinds.map(({ message }) => message),
    ].join(" "),
    kinds.map(({ cure }) => cure).join(" "),
  );
}

/** The function has answered alone, so the gateway's 500 is no crash but a throttled call. */
function underLoad(failure: Failure): Failure {
  const { status, code } = failure.answer;
  if (code || (status !== 500 && status !== 503)) return failure;
  return new Failure(`Lambda ran out of concurrency (${status}).`, RAISE_CONCURRENCY);
}

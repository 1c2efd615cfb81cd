import { dynamoError, HANG_UP } from "./proxy";

/** An error that the SDK does not retry, so that a request stops where it is. */
export const DEAD = dynamoError("FunctionDied");

/**
 * Runs `scenario` with the function dying just before, and just after, each write of the step that
 * it passes to `dying`. Later requests reach a cold function. Each run begins with the table
 * and the clock as they are at this call, so build the scene first, and only once.
 *
 * Dying just after a write leaves the same table as dying just before the next. So a scenario that
 * ignores the dying step's answer can pass `tableOnly`, and meet each table once in half the runs.
 */
export async function dyingAtEveryWrite(api, scenario, { tableOnly = false } = {}) {
  const { now } = api;
  const restoreTable = await api.database.snapshot();
  for (let fatal = 1; ; fatal++) {
    for (const lands of tableOnly ? [false] : [false, true]) {
      await restoreTable();
      api.now = now;
      api.restart();
      let writes = 0;
      await scenario(async (step) => {
        api.proxy.intercept = async (call, forward) => {
          if (writes >= fatal) return DEAD;
          if (!call.isWrite || ++writes < fatal) return forward();
          if (lands) await forward();
          return DEAD;
        };
        const response = await step();
        api.proxy.intercept = undefined;
        api.restart();
        return response;
      });
      if (writes < fatal) return expect(fatal).toBeGreaterThan(1);
    }
  }
}

/** Lets each write land and drops its first reply, running `meanwhile` before the SDK retries. */
export function loseWriteReplies(api, meanwhile = async () => {}) {
  const seen = new Set();
  let isPaused = false;
  api.proxy.intercept = async (call, forward) => {
    const answer = await forward();
    const id = JSON.stringify(call.input);
    if (!call.isWrite || isPaused || seen.has(id)) return answer;
    seen.add(id);
    isPaused = true;
    await meanwhile();
    isPaused = false;
    return HANG_UP;
  };
}

/** Holds the first call that `matches` back until `meanwhile` is done, to force a race. */
export function holdBack(api, matches, meanwhile) {
  api.proxy.intercept = async (call, forward) => {
    if (matches(call)) {
      api.proxy.intercept = undefined;
      await meanwhile();
    }
    return forward();
  };
}

export function isWriteTo(prefix) {
  return ({ isWrite, input }) => isWrite && (input.Item ?? input.Key).pk.S.startsWith(prefix);
}

/** The write that puts a game into its player's history. */
export const isListingOfGame = ({ action, input }) =>
  action === "PutItem" && input.Item.sk.S.startsWith("game#");

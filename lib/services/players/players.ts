import { derivedId, randomId, SECRET_LENGTH } from "../../core/ids";
import { Problem } from "../../core/problem";
import { MINUTE } from "../../core/time";
import { type Player, playerKey } from "../../store/records/players";
import { living } from "../../store/records/tombstone";
import { type Caller, PLAYER_ID_LENGTH } from "../callers/callers";
import { defaultName, displayName } from "../callers/names";
import { formatToken, hashSecret } from "../callers/tokens";
import type { Context } from "../context";
import { type Intent, isRepeat, keyRefused } from "../intent";
import type { NewPlayerView } from "./schemas";

/** How long a retry is given the token that its first request made. */
export const TOKEN_REPLAY_MS = 10 * MINUTE;

export function blankPlayer(context: Context, id: string): Player {
  const createdAt = context.now();
  return { id, name: defaultName(id), createdAt, salt: randomId(), notesChallenges: true };
}

export function tokenNoLongerGiven(): Problem {
  return keyRefused(
    "This Idempotency-Key made a token that is no longer given out. Use a new key.",
  );
}

export async function createPlayer(
  context: Context,
  caller: Caller,
  intent: Intent,
  name: string | undefined,
): Promise<NewPlayerView> {
  if (context.config.keysOnly && !caller.app) {
    throw new Problem("forbidden", "On this server only a server key can make players.");
  }
  const id = derivedId(PLAYER_ID_LENGTH, intent.seed, "player");
  // The token takes both the caller's key and the stored salt: neither alone gives it.
  const secretFrom = (salt: string): string => derivedId(SECRET_LENGTH, intent.seed, salt);
  const blank = blankPlayer(context, id);
  const player = living(
    await context.table.putIfAbsent(playerKey(id), {
      ...blank,
      name: name === undefined ? blank.name : displayName(name),
      tokenHash: hashSecret(secretFrom(blank.salt)),
      origin: intent.receipt,
    }),
  );
  if (
    !player ||
    player.erasing ||
    !player.tokenHash ||
    !isRepeat(intent, player.origin) ||
    context.now() - player.createdAt > TOKEN_REPLAY_MS
  ) {
    throw tokenNoLongerGiven();
  }
  const token = formatToken({ kind: "player", id, secret: secretFrom(player.salt) });
  return { id, name: player.name, token };
}

import { derivedId, randomId, SECRET_LENGTH } from "../../core/ids";
import { MINUTE } from "../../core/time";
import { playerKey } from "../../store/records/players";
import { living } from "../../store/records/tombstone";
import { PLAYER_ID_LENGTH } from "../callers/callers";
import { defaultName, displayName } from "../callers/names";
import { formatToken, hashSecret } from "../callers/tokens";
import type { Context } from "../context";
import { type Intent, isRepeat, keyRefused } from "../intent";
import type { NewPlayerView } from "./schemas";

const TOKEN_REPLAY_MS = 10 * MINUTE;

export async function createPlayer(
  context: Context,
  intent: Intent,
  name: string | undefined,
): Promise<NewPlayerView> {
  const id = derivedId(PLAYER_ID_LENGTH, intent.seed, "player");
  // The token takes both the caller's key and the stored salt: neither alone gives it.
  const secretFrom = (salt: string): string => derivedId(SECRET_LENGTH, intent.seed, salt);
  const salt = randomId();
  const player = living(
    await context.table.putIfAbsent(playerKey(id), {
      id,
      name: name === undefined ? defaultName(id) : displayName(name),
      createdAt: context.now(),
      salt,
      tokenHash: hashSecret(secretFrom(salt)),
      origin: intent.receipt,
    }),
  );
  if (
    !player ||
    player.erasing ||
    !isRepeat(intent, player.origin) ||
    context.now() - player.createdAt > TOKEN_REPLAY_MS
  ) {
    throw keyRefused(
      "This Idempotency-Key made a player whose token is no longer given out. Use a new key.",
    );
  }
  const token = formatToken({ kind: "player", id, secret: secretFrom(player.salt) });
  return { id, name: player.name, token };
}

import { spell } from "../../core/ids";
import { Problem } from "../../core/problem";
import { isoTime, MINUTE } from "../../core/time";
import { type LinkCode, linkCodeKey } from "../../store/records/callers";
import type { Player } from "../../store/records/players";
import { type Caller, findPlayer, type PlayerCaller, refuseIfBanned } from "../callers/callers";
import { plainName } from "../callers/names";
import { hashSecret } from "../callers/tokens";
import type { Context } from "../context";
import { type Intent, isRepeat, KEY_LIFETIME_MS, withFreeId } from "../intent";
import { addToken, holds, refuseIfFull, secretIntent } from "./own-tokens";
import { TOKEN_REPLAY_MS, tokenNoLongerGiven } from "./players";
import type { LinkCodeView, NewPlayerView } from "./schemas";

/** 50 bits. */
const CODE_LENGTH = 10;
const CODE_LIFETIME_MS = 10 * MINUTE;

export async function createLinkCode(
  context: Context,
  caller: PlayerCaller,
  intent: Intent,
): Promise<LinkCodeView> {
  const { player, token } = caller;
  if (!token || token.keyId) throw forGuestsOnly();
  refuseIfFull(player);
  const createdAt = context.now();
  const link = {
    playerId: player.id,
    tokenId: token.id,
    origin: intent.receipt,
    createdAt,
    expiresAt: createdAt + KEY_LIFETIME_MS,
  };
  return withFreeId(secretIntent(caller, intent), async (idBytes) => {
    const code = spell(idBytes, CODE_LENGTH);
    const stored = await context.table.putIfAbsent(linkCodeKey(hashSecret(code)), link);
    if (!isRepeat(intent, stored.origin)) return undefined;
    const shown = code.toUpperCase().replace(/^.{5}/, "$&-");
    return { code: shown, expiresAt: isoTime(stored.createdAt + CODE_LIFETIME_MS) };
  });
}

/** The code is claimed first, by one request. Only that request, or its retry, gets a token. */
export async function linkPlayer(
  context: Context,
  caller: Caller,
  intent: Intent,
  { code, name = "Linked device" }: { code: string; name?: string | undefined },
): Promise<NewPlayerView> {
  if (caller.app || caller.token?.keyId) throw forGuestsOnly();
  const deviceName = plainName(name);
  const link = await claim(context, intent, code);
  if (!link?.use) throw noSuchCode();
  if (context.now() - link.use.at > TOKEN_REPLAY_MS) throw tokenNoLongerGiven();
  const { player, token } = await addToken(context, secretIntent(caller, intent), {
    playerId: link.playerId,
    name: deviceName,
    authorise: (stored) => playerBehind(link, stored),
  });
  return { id: player.id, name: player.name, token };
}

async function claim(
  context: Context,
  intent: Intent,
  typed: string,
): Promise<LinkCode | undefined> {
  // No code has an I, an L or an O, which are mistaken for digits.
  const code = typed.toLowerCase().replace(/[\s-]/g, "").replace(/[il]/g, "1").replaceAll("o", "0");
  const at = context.now();
  const link = await context.table.update(linkCodeKey(hashSecret(code)), async (stored) => {
    if (!stored || stored.use || at >= stored.createdAt + CODE_LIFETIME_MS) return stored;
    // A refusal now leaves the code unspent.
    refuseIfFull(playerBehind(stored, await findPlayer(context, stored.playerId)));
    return { ...stored, use: { receipt: intent.receipt, at } };
  });
  return isRepeat(intent, link?.use?.receipt) ? link : undefined;
}

function playerBehind({ tokenId }: LinkCode, player: Player | undefined): Player {
  if (!player || player.erasing || !holds(player, tokenId)) throw noSuchCode();
  refuseIfBanned(player, "code");
  return player;
}

function noSuchCode(): Problem {
  const detail = "This code is wrong, used or over ten minutes old. Make a new one.";
  return new Problem("not_found", detail, { field: "code" });
}

function forGuestsOnly(): Problem {
  return new Problem(
    "forbidden",
    "Link codes are for guests. An app gets its user a token from POST /v1/players/me/tokens.",
  );
}

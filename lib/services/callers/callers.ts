import { forbidden, invalid, Problem } from "../../core/problem";
import type { ServerKey } from "../../store/records/callers";
import { type Player, type PlayerToken, playerKey } from "../../store/records/players";
import { type Context, unlessDamaged } from "../context";
import type { Intent } from "../intent";
import type { Token } from "./tokens";

export const PLAYER_ID_LENGTH = 16;

/** Who is asking: nobody in particular, a guest, an app, or an app for one of its players. */
export interface Caller {
  address: string;
  player?: Player;
  app?: ServerKey;
  /** The token or the key that was sent. */
  bearer?: Token;
  /** Its record, if it is a player's token. */
  token?: PlayerToken;
}

/** One request: the services' context, who is asking, and what they mean to do. */
export interface Call extends Context, Caller {
  intent: Intent;
}

export type PlayerCall = Call & { player: Player };

export function requirePlayer({ player, app }: Caller): Player {
  if (player) return player;
  if (app) throw invalid("Player-Id", "Send Player-Id with a server key, to say who is playing.");
  throw new Problem(
    "unauthorized",
    "This needs a token. Get one from POST /v1/players, and send Authorization: Bearer TOKEN.",
  );
}

export function badToken(): Problem {
  const detail = "The token is not valid: it is mistyped or revoked, or its player was deleted.";
  return new Problem("unauthorized", detail);
}

/** An app's player can be deleted and begin again under the same id, and is then someone else. */
export function isStill({ salt }: Player, stored: Player | undefined): stored is Player {
  return stored?.salt === salt && !stored.erasing;
}

type Naming = "Authorization" | "Player-Id" | "code" | "ticket";

/** `field` is what named the player. It tells a ban from the other things that are forbidden. */
export function banned(field: Naming): Problem {
  const detail = "This player has been banned. If that seems wrong, ask whoever runs this server.";
  return forbidden(detail, field);
}

export function refuseIfBanned(player: Player | undefined, field: Naming): void {
  if (player?.bannedAt !== undefined) throw banned(field);
}

export function findPlayer(context: Context, id: string): Promise<Player | undefined> {
  return context.table.recall(playerKey(id));
}

/** Lists and assignments ask this of their owner, so that an unban loses nothing. */
export async function isBanned(context: Context, playerId: string): Promise<boolean> {
  const player = await unlessDamaged(context, () => findPlayer(context, playerId));
  return player?.bannedAt !== undefined;
}

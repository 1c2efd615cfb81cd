import { derivedId, randomId } from "../../core/ids";
import { invalid, Problem } from "../../core/problem";
import type { ServerKey } from "../../store/records/apps";
import { type Player, playerKey, type Tombstone } from "../../store/records/players";
import type { Context } from "../context";
import { defaultName } from "./names";
import { findServerKey } from "./server-keys";
import { matchesHash, parseToken } from "./tokens";

export const PLAYER_ID_LENGTH = 16;

/** Who is asking: nobody in particular, a guest, an app, or an app for one of its players. */
export interface Caller {
  address: string;
  player?: Player;
  app?: ServerKey;
}

export interface Credentials {
  address: string;
  bearer: string | undefined;
  /** The `Player-Id` header: the app's own name for a player. */
  outsideId: string | undefined;
}

export async function identify(context: Context, credentials: Credentials): Promise<Caller> {
  const { address, bearer, outsideId } = credentials;
  const token = bearer === undefined ? undefined : parseToken(bearer);
  if (token?.kind === "server") {
    const app = await findServerKey(context, token);
    if (!app) throw badToken();
    if (outsideId === undefined) return { address, app };
    return { address, app, player: await playerOfApp(context, app, outsideId) };
  }
  if (context.config.keysOnly) {
    throw new Problem("unauthorized", "This server takes server keys only. Ask its operator.");
  }
  const player = token && living(await context.table.get(playerKey(token.id)));
  if (bearer !== undefined && !(token && matchesHash(token, player?.tokenHash))) throw badToken();
  if (outsideId !== undefined) {
    throw invalid("Player-Id", "Player-Id works only with a server key as the bearer.");
  }
  return { address, player };
}

export function requirePlayer({ player, app }: Caller): Player {
  if (player) return player;
  if (app) throw invalid("Player-Id", "Send Player-Id with a server key, to say who is playing.");
  throw new Problem(
    "unauthorized",
    "This needs a token. Get one from POST /v1/players, and send Authorization: Bearer TOKEN.",
  );
}

/** Who will own what the caller makes. An app must say, or its game would be open to anyone. */
export function ownerFor(caller: Caller): Player | undefined {
  return caller.app ? requirePlayer(caller) : caller.player;
}

export function living<T extends object>(record: T | Tombstone | undefined): T | undefined {
  return record && !("deleted" in record) ? record : undefined;
}

export function badToken(): Problem {
  return new Problem(
    "unauthorized",
    "The token is not valid: it is mistyped or revoked, or its player was deleted.",
  );
}

async function playerOfApp(context: Context, app: ServerKey, outsideId: string): Promise<Player> {
  if (!/^[ -~]{1,128}$/.test(outsideId)) {
    throw invalid("Player-Id", "Player-Id must be 1 to 128 printable ASCII characters.");
  }
  const id = derivedId(PLAYER_ID_LENGTH, app.appSalt, outsideId);
  return context.table.update(
    playerKey(id),
    (stored) =>
      living(stored) ?? { id, name: defaultName(id), createdAt: context.now(), salt: randomId() },
  );
}

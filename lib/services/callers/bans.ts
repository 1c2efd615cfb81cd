import { Problem } from "../../core/problem";
import type { Player } from "../../store/records/players";

/** `field` is what named the player. It tells a ban from the other things that are forbidden. */
export function refuseIfBanned(
  player: Player | undefined,
  field: "Authorization" | "Player-Id" | "code" | "ticket",
): void {
  if (player?.bannedAt === undefined) return;
  const detail = "This player has been banned. If that seems wrong, ask whoever runs this server.";
  throw new Problem("forbidden", detail, { field });
}

import { forgetWithStores } from "../state/store";
import type { AnyGame } from "./protocol";

/** Each game as this tab last saw it, so that it can be opened again without a connection. */
export const seenGames = new Map<string, { game: AnyGame; inRound?: boolean }>();
forgetWithStores(() => seenGames.clear());

/** The player's own that were not over then, newest first. */
export function seenOpenGames(): AnyGame[] {
  return [...seenGames.values()]
    .flatMap(({ game, inRound }) => (game.status === "playing" && !inRound ? game : []))
    .sort((a, b) => b.createdAt.localeCompare(a.createdAt));
}

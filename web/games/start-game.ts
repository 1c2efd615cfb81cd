import { type GameType, signIn } from "../api";
import { go } from "../state/route";
import type { Settings } from "./game-types";

export async function startGame({
  gameType,
  ...settings
}: Settings | { gameType: GameType; puzzle: string }): Promise<void> {
  const client = await signIn();
  const game = await (gameType === "hangman"
    ? client.createHangmanGame(settings)
    : client.createBoggleGame(settings));
  go(gameType, game.id);
}

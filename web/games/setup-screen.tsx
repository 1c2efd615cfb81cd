import type { VNode } from "preact";
import { type GameType, signIn } from "../api";
import { BoggleSetup } from "../boggle/setup";
import { HangmanSetup } from "../hangman/setup";
import { go } from "../state/route";
import { Screen } from "../ui/screen";
import { type Settings, startGame, TITLES } from "./game-types";

export const SETUP = { hangman: HangmanSetup, boggle: BoggleSetup };

export const HOW_TO_PLAY: Record<GameType, string> = {
  hangman: "Guess the hidden word, a letter at a time, before the drawing is complete.",
  boggle: "Join touching letters into words, diagonals too. Longer words score more.",
};

async function start(settings: Settings, button: string | undefined): Promise<void> {
  if (button !== "challenge") return startGame(settings);
  const puzzle = await (await signIn()).createPuzzle(settings);
  go("puzzle", puzzle.id);
}

export function SetupScreen({ gameType }: { gameType: GameType }): VNode {
  const Setup = SETUP[gameType];
  return (
    <Screen title={`New ${TITLES[gameType]} game`} narrow>
      <p class="muted">{HOW_TO_PLAY[gameType]}</p>
      <div class="card">
        <Setup onSubmit={start}>
          <button type="submit" class="primary">
            Play
          </button>
          <button type="submit" value="challenge">
            Make a challenge link
          </button>
        </Setup>
      </div>
    </Screen>
  );
}

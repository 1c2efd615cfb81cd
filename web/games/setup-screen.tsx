import type { VNode } from "preact";
import { type GameType, signIn } from "../api";
import { BoggleSetup } from "../boggle/setup";
import { HangmanSetup } from "../hangman/setup";
import { go } from "../state/route";
import { Screen } from "../ui/screen";
import { HOW_TO_PLAY, type Settings, TITLES } from "./game-types";
import { startGame } from "./start-game";

export const SETUP = { hangman: HangmanSetup, boggle: BoggleSetup };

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

import type { GameUi } from "../games/game-ui";
import { Stat } from "../ui/stat";
import { Board } from "./board";
import { BogglePlay } from "./play";
import { protocol } from "./protocol";
import { NobodyFound } from "./review";
import { BoggleSetup } from "./setup";
import "./boggle.css";

const SAMPLE_BOARD = ["WOT", "ERA", "SDY"].map((row) => [...row]);

export const boggle: GameUi<"boggle"> = {
  title: "Boggle",
  howToPlay: "Join touching letters into words, diagonals too. Longer words score more.",
  Picture: () => <Board rows={SAMPLE_BOARD} path={[0, 1, 4, 7, 6]} />,
  Setup: BoggleSetup,
  create: (client, settings) => client.createBoggleGame(settings),
  protocol,
  Play: BogglePlay,
  Stats: ({ stats }) => (
    <>
      <Stat value={stats.played} label="Boggle games" />
      <Stat value={stats.bestScore} label="best score" />
    </>
  ),
  puzzle: {
    Facts: ({ puzzle: { size, hasBonusList } }) => (
      <>
        <Stat value={`${size} × ${size}`} label="board" />
        {hasBonusList && <Stat value="Every word" label="to find" />}
      </>
    ),
    scoreHeading: "Points",
    ranked: "Games",
  },
  round: {
    Projected: ({ round: { board } }) => (board ? <Board rows={board} /> : null),
    isSquare: true,
    Review: NobodyFound,
    hasDuplicates: true,
    foundNothing: "found no words.",
  },
  homework: { unit: "board", isWonOrLost: false },
};

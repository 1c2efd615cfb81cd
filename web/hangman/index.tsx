import type { GameUi } from "../games/game-ui";
import { Stat } from "../ui/stat";
import { UserText } from "../ui/text";
import { Drawing } from "./drawing";
import { Clue, Topic } from "./leads";
import { HangmanPlay } from "./play";
import { protocol } from "./protocol";
import { HangmanSetup } from "./setup";
import { Slots } from "./slots";
import "./hangman.css";

export const hangman: GameUi<"hangman"> = {
  title: "Hangman",
  howToPlay: "Guess the hidden word, a letter at a time, before the drawing is complete.",
  Picture: () => <Drawing strikes={0} maxStrikes={6} status="won" />,
  Setup: HangmanSetup,
  create: (client, settings) => client.createHangmanGame(settings),
  protocol,
  Play: HangmanPlay,
  Stats: ({ stats }) => <Stat value={`${stats.won} / ${stats.played}`} label="Hangman wins" />,
  puzzle: {
    Facts: ({ puzzle }) => (
      <Stat value={puzzle.maxStrikes} label={`strikes, ${puzzle.mode} mode`} />
    ),
    scoreHeading: "Strikes to spare",
    ranked: "Wins",
  },
  round: {
    Projected: ({ round: { userWord, category, clue } }) =>
      userWord ? (
        <div class="card stage">
          <Topic category={category} />
          <Slots userWord={userWord} />
          <Clue clue={clue} />
        </div>
      ) : null,
    isSquare: false,
    Answer: ({ round: { word, spelling } }) =>
      word ? (
        <div class="stack stage">
          <h3 class="minor">The word was</h3>
          <Slots userWord={word} />
          {/* The slots are all capitals. */}
          {spelling && (
            <p>
              It is written “<UserText>{spelling}</UserText>”.
            </p>
          )}
        </div>
      ) : null,
    hasDuplicates: false,
    foundNothing: "did not get the word.",
    missesTitle: "Wrong guesses",
  },
  homework: {
    unit: "word",
    isWonOrLost: true,
    async playAgain(client, lostId) {
      const { word, spelling, language, clue, maxStrikes } = await client.getHangmanGame(lostId);
      const showClue = clue !== undefined;
      return client.createHangmanGame({
        word: spelling ?? word,
        language,
        clue,
        showClue,
        maxStrikes,
      });
    },
  },
};

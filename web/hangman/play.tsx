import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { HangmanGame } from "../api";
import { Entry } from "../games/entry";
import { FeedbackLine, OfflineNote, Verdict } from "../games/feedback";
import type { PlayProps } from "../games/game-ui";
import { mayTakeHint } from "../games/hints";
import { isLetter } from "../games/letters";
import { type LiveGame, useGame } from "../games/use-game";
import { Loaded } from "../ui/errors";
import { Stat, Timer } from "../ui/stat";
import { counted, UserText } from "../ui/text";
import { WordChips } from "../ui/word-chips";
import { Drawing } from "./drawing";
import { Keyboard } from "./keyboard";
import { type Move, protocol } from "./protocol";
import { Slots } from "./slots";

export function HangmanPlay({ id, stage, wasStopped, afterwards }: PlayProps): VNode {
  const live = useGame(protocol, id, stage);
  return (
    <Loaded load={live.load}>
      {(game) => (
        <div class="play">
          <div class="card stage">
            <Drawing {...game} />
            <Slots {...game} />
            <div aria-live="polite" class="clue-line">
              {game.clue && (
                <p class="clue">
                  <strong>Clue: </strong>
                  <UserText>{game.clue}</UserText>
                </p>
              )}
            </div>
          </div>
          <div class="stack side">
            {game.status === "playing" ? (
              <Controls game={game} live={live} />
            ) : (
              <>
                <Ending game={game} wasStopped={wasStopped} />
                {afterwards(game)}
              </>
            )}
          </div>
        </div>
      )}
    </Loaded>
  );
}

function Controls({ game, live }: { game: HangmanGame; live: LiveGame<HangmanGame, Move> }): VNode {
  const { play, waiting, feedback, isOffline } = live;
  const [typed, setTyped] = useState("");
  const guess = (text: string): void =>
    play({ guess: isLetter(text) ? { letter: text } : { word: text } });
  const hint = (kind: "clue" | "letter"): unknown => mayTakeHint(game) && play({ hint: kind });

  return (
    <>
      <div class="stats">
        <Stat value={`${game.strikes} of ${game.maxStrikes}`} label="strikes" />
        {game.mode === "evil" && <Stat value="Evil" label="mode" />}
        {game.endsAt && <Timer endsAt={game.endsAt} />}
      </div>
      <FeedbackLine feedback={feedback} />
      <Keyboard
        game={game}
        waiting={waiting.flatMap((move) => ("guess" in move ? Object.values(move.guess) : []))}
        onGuess={guess}
      />
      {isOffline && <OfflineNote />}
      <Entry
        label="A letter or the whole word"
        button="Guess"
        language={game.language}
        value={typed}
        onChange={setTyped}
        onSubmit={guess}
      />
      <div class="row centred">
        {game.hints && game.mode === "classic" && !game.clue && (
          <button type="button" onClick={() => hint("clue")}>
            Clue
          </button>
        )}
        {game.hints && (
          <button type="button" onClick={() => hint("letter")}>
            Show a letter
          </button>
        )}
        <button
          type="button"
          class="danger"
          onClick={() => confirm("Give up this game?") && play({ giveUp: true })}
        >
          Give up
        </button>
      </div>
      <WordChips
        title="Wrong words"
        words={game.wrongWords.map((word) => ({ word }))}
        language={game.language}
      />
    </>
  );
}

function Ending({ game, wasStopped }: { game: HangmanGame; wasStopped?: boolean }): VNode {
  const { status, word, language, maxStrikes, strikes } = game;
  const wasCutShort = wasStopped && status === "lost" && strikes < maxStrikes;
  const title = status === "won" ? "You won!" : "Not this time";
  return (
    <Verdict {...(wasCutShort ? { title: "The host ended the round" } : { title, tone: status })}>
      {word && (
        <>
          The word was “<UserText lang={language}>{word}</UserText>”.{" "}
        </>
      )}
      {status === "won" && `You had ${counted(maxStrikes - strikes, "strike")} to spare.`}
    </Verdict>
  );
}

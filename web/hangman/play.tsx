import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { HangmanGame } from "../api";
import { Actions } from "../games/actions";
import { Entry } from "../games/entry";
import { FeedbackLine, StateNote, Verdict } from "../games/feedback";
import type { PlayProps } from "../games/game-ui";
import { isLetter } from "../games/letters";
import { type LiveGame, useGame } from "../games/use-game";
import { Loaded } from "../ui/errors";
import { Stat, Timer } from "../ui/stat";
import { counted, UserText } from "../ui/text";
import { WordChips } from "../ui/word-chips";
import { Drawing } from "./drawing";
import { doubtAbout, isGuessable } from "./guesses";
import { Keyboard } from "./keyboard";
import { Clue, Topic } from "./leads";
import { type Move, protocol } from "./protocol";
import { Slots } from "./slots";

export function HangmanPlay({ id, stage, wasStopped, onLoad, afterwards }: PlayProps): VNode {
  const live = useGame(protocol, { id, stage, onLoad });
  return (
    <Loaded load={live.load}>
      {(game) => (
        <div class="play">
          <div class="card stage">
            <Drawing
              {...game}
              status={wasStopped && !protocol.isDecided(game) ? "playing" : game.status}
            />
            <Topic {...game} />
            <Slots {...game} />
            <Clue {...game} />
          </div>
          <div class="stack side">
            {game.status === "playing" ? (
              <Playing game={game} live={live} />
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

interface Props {
  game: HangmanGame;
  live: LiveGame<HangmanGame, Move>;
}

function Playing({ game, live }: Props): VNode {
  return (
    <>
      <div class="stats">
        <Stat value={`${game.strikes} of ${game.maxStrikes}`} label="strikes" />
        {game.mode === "evil" && <Stat value="Evil" label="mode" />}
        {game.endsAt && <Timer endsAt={game.endsAt} />}
      </div>
      <FeedbackLine game={game} live={live} />
      {live.closed ? <StateNote game={game} live={live} /> : <Controls game={game} live={live} />}
      <WordChips
        title="Wrong words"
        words={game.wrongWords.map((word) => ({ word }))}
        language={game.language}
      />
    </>
  );
}

function Controls({ game, live }: Props): VNode {
  const [typed, setTyped] = useState("");
  const [held, setHeld] = useState<{ text: string; doubt: string }>();

  const note = useRef<HTMLDivElement>(null);
  useEffect(() => void note.current?.scrollIntoView({ block: "nearest" }), [held]);

  function send(text: string): void {
    setHeld(undefined);
    live.play({ guess: isLetter(text) ? { letter: text } : { word: text } });
  }

  function guess(text: string): void {
    const doubt = isGuessable(text) ? doubtAbout(text, game) : "is not a letter or a word.";
    if (doubt) setHeld({ text, doubt });
    else send(text);
  }

  return (
    <>
      <Keyboard game={game} waiting={live.waiting} onGuess={guess} />
      <Entry
        label="A letter or the whole word"
        button="Guess"
        language={game.language}
        value={typed}
        onChange={setTyped}
        onSubmit={guess}
      />
      <Actions
        game={game}
        live={live}
        hints={{
          Clue: game.hasClue && !game.clue && { hint: "clue" },
          "Show a letter": { hint: "letter" },
        }}
        end={{
          label: "Give up",
          question: "Give up this game?",
          move: { giveUp: true },
          class: "danger",
        }}
      />
      {held && (
        <div class="note" role="alert" ref={note}>
          <span>
            “<UserText>{held.text}</UserText>” {held.doubt} It cost you nothing.
          </span>
          {isGuessable(held.text) && (
            <button type="button" class="small" onClick={() => send(held.text)}>
              Guess it anyway
            </button>
          )}
        </div>
      )}
      <StateNote game={game} live={live} />
    </>
  );
}

function Ending({ game, wasStopped }: { game: HangmanGame; wasStopped?: boolean }): VNode {
  const { status, word, spelling, language, maxStrikes, strikes } = game;
  const verdict =
    wasStopped && !protocol.isDecided(game)
      ? { title: "The host ended the round" }
      : { title: status === "won" ? "You won!" : "Not this time", tone: status };
  return (
    <Verdict {...verdict}>
      {word && (
        <>
          The word was “<UserText lang={language}>{spelling ?? word}</UserText>”.{" "}
        </>
      )}
      {status === "won" && `You had ${counted(maxStrikes - strikes, "strike")} to spare.`}
    </Verdict>
  );
}

import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { BoggleGame } from "../api";
import { Entry, useLetterKeys } from "../games/entry";
import { FeedbackLine, OfflineNote, Verdict } from "../games/feedback";
import type { PlayProps } from "../games/game-ui";
import { mayTakeHint } from "../games/hints";
import { type LiveGame, useGame } from "../games/use-game";
import { Loaded } from "../ui/errors";
import { Stat, Timer } from "../ui/stat";
import { counted, UserText } from "../ui/text";
import { type Chip, WordChips } from "../ui/word-chips";
import { Board } from "./board";
import { type Path, pathOf, spell, trace } from "./paths";
import { type Move, protocol, wordsIn } from "./protocol";
import { Review } from "./review";

interface Props {
  game: BoggleGame;
  live: LiveGame<BoggleGame, Move>;
}

export function BogglePlay({ id, stage, afterwards }: PlayProps): VNode {
  const live = useGame(protocol, id, stage);
  return (
    <Loaded load={live.load}>
      {(game) =>
        game.status === "playing" ? (
          <Playing game={game} live={live} />
        ) : (
          <Finished game={game} live={live} inRound={stage !== undefined}>
            {afterwards(game)}
          </Finished>
        )
      }
    </Loaded>
  );
}

function Playing({ game, live: { play, waiting, feedback, isOffline } }: Props): VNode {
  const { board, language, size, found, openHints } = game;
  /** The word in the making: typing finds its path, and picking tiles spells it. */
  const [draft, setDraft] = useState<{ text: string; path: Path }>({ text: "", path: [] });
  const type = (text: string): void => setDraft({ text, path: trace(board, text, language) });
  const pick = (path: Path): void => setDraft({ text: spell(board, path, language), path });
  const submit = (word: string): void => {
    play({ words: [word] });
    pick([]);
  };

  // The letter then lands in the box.
  const input = useRef<HTMLInputElement>(null);
  useLetterKeys(() => input.current?.focus({ preventScroll: true }));

  const unjudged = [...new Set(wordsIn(waiting))]
    .filter((word) => !found.some((other) => other.word === word))
    .map((word): Chip => ({ word, state: "waiting" }));

  return (
    <div class="play">
      <Board
        rows={board}
        language={language}
        path={draft.path}
        marked={pathOf(
          openHints.map(({ cell }) => cell),
          size,
        )}
        picker={{ onChange: pick, onSubmit: (path) => submit(spell(board, path, language)) }}
      />
      <div class="stack side">
        <div class="stats">
          <Stat value={game.score} label="points" />
          <Stat value={`${found.length} / ${game.wordCount}`} label="words" />
          {game.endsAt && <Timer endsAt={game.endsAt} />}
        </div>
        <Entry
          label="Drag, tap or type a word"
          button="Enter"
          language={language}
          inputRef={input}
          value={draft.text}
          onChange={type}
          onSubmit={submit}
        />
        <FeedbackLine feedback={feedback} />
        {isOffline && <OfflineNote />}
        <div class="row centred">
          <button type="button" onClick={() => pick([])}>
            Clear
          </button>
          {game.hints && (
            <button type="button" onClick={() => mayTakeHint(game) && play({ hint: true })}>
              Hint
            </button>
          )}
          <button
            type="button"
            onClick={() => confirm("Finish this game now?") && play({ finish: true })}
          >
            Finish
          </button>
        </div>
        {isOffline && <WordChips title="Not sent yet" words={unjudged} language={language} />}
        <WordChips title="Found" words={[...found].reverse()} language={language} />
      </div>
    </div>
  );
}

interface FinishedProps extends Props {
  /** The standings give the score then, as cancelled words make it less than the game's own. */
  inRound: boolean;
  children: ComponentChildren;
}

function Finished({ game, live, inRound, children }: FinishedProps): VNode {
  const { board, language, found, missed = [], score, maxScore, wordCount } = game;
  const late = wordsIn(live.late);
  return (
    <Review
      board={board}
      language={language}
      lists={{ Missed: missed, Found: found }}
      above={
        <>
          <Verdict title={inRound ? "Your words" : counted(score, "point")}>
            You found {found.length} of {counted(wordCount, "word")}.
            {!inRound && ` The board holds ${counted(maxScore, "point")}.`}
          </Verdict>
          {late.length > 0 && (
            <p class="note" role="alert">
              These reached the server too late to count:{" "}
              <UserText lang={language}>{late.join(", ")}</UserText>
            </p>
          )}
        </>
      }
    >
      {children}
    </Review>
  );
}

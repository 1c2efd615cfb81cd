import type { VNode } from "preact";
import { api, type Round } from "../api";
import { Board } from "../boggle/board";
import { Review } from "../boggle/review";
import { PLAY } from "../games/game-screen";
import { HOW_TO_PLAY } from "../games/game-types";
import { Slots } from "../hangman/slots";
import { useSecondsUntil } from "../state/clock";
import { useLoad } from "../state/requests";
import { Loaded } from "../ui/errors";
import { Stat } from "../ui/stat";
import { Timer } from "../ui/timer";

interface Props {
  code: string;
  round: Round;
}

/** One's own game, or else the puzzle as a projector shows it. */
export function RoundView({ code, round }: Props): VNode | null {
  const { status, gameType, gameId } = round;
  if (status === "starting") return <Countdown round={round} />;
  if (!gameId && status === "playing") return <Projector round={round} />;
  if (!gameId) return round.board ? <NobodyFound code={code} round={round} /> : null;
  const Play = PLAY[gameType];
  return <Play id={gameId} stage={status} afterwards={() => <AfterOwnGame round={round} />} />;
}

function Countdown({ round }: { round: Round }): VNode {
  return (
    <section class="card waiting-room">
      <h2>Get ready!</h2>
      <div class="countdown" role="timer">
        {Math.max(1, useSecondsUntil(round.startsAt))}
      </div>
      <p class="muted">{HOW_TO_PLAY[round.gameType]}</p>
    </section>
  );
}

function AfterOwnGame({ round: { status, gameType, duplicates } }: { round: Round }): VNode {
  return (
    <p class="muted centred">
      {status === "playing" && "The answers and the standings come when everyone is done. "}
      {gameType === "boggle" &&
        duplicates === "cancel" &&
        "In the standings, a word that two players found scores for neither."}
    </p>
  );
}

function Projector({ round: { board, userWord, endsAt, progress } }: { round: Round }): VNode {
  return (
    <div class={board ? "play projector live" : "stack projector live"}>
      {board && <Board rows={board} />}
      {userWord && (
        <div class="card stage">
          <Slots userWord={userWord} />
        </div>
      )}
      <div class="stack side">
        <div class="stats">
          {endsAt && <Timer endsAt={endsAt} />}
          <Stat value={`${progress.finished} / ${progress.players}`} label="players finished" />
        </div>
        <progress aria-label="Players finished" value={progress.finished} max={progress.players} />
        <p class="muted centred">You are watching. Anyone who joins now plays the next round.</p>
      </div>
    </div>
  );
}

function NobodyFound({ code, round }: Props): VNode {
  // A room's round comes without the missed words.
  return (
    <Loaded load={useLoad(() => api().getRound(code, round.number))}>
      {({ board, missed = [] }) =>
        board && <Review board={board} lists={{ "Nobody found": missed }} />
      }
    </Loaded>
  );
}

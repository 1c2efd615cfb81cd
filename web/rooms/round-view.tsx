import type { VNode } from "preact";
import type { Round } from "../api";
import { uiOf } from "../games/registry";
import { useSecondsUntil } from "../state/clock";
import { Stat, Timer } from "../ui/stat";

interface Props {
  code: string;
  round: Round;
}

/** One's own game, or else the puzzle as a projector shows it. */
export function RoundView({ code, round }: Props): VNode | null {
  const { status, gameType, gameId } = round;
  const {
    Play,
    round: { Review },
  } = uiOf(gameType);
  if (status === "starting") return <Countdown round={round} />;
  if (!gameId && status === "playing") return <Projector round={round} />;
  if (!gameId) return Review ? <Review code={code} round={round} /> : null;
  return <Play id={gameId} stage={status} afterwards={() => <AfterOwnGame round={round} />} />;
}

function Countdown({ round }: { round: Round }): VNode {
  return (
    <section class="card waiting-room">
      <h2>Get ready!</h2>
      <div class="countdown" role="timer">
        {Math.max(1, useSecondsUntil(round.startsAt))}
      </div>
      <p class="muted">{uiOf(round.gameType).howToPlay}</p>
    </section>
  );
}

function AfterOwnGame({ round: { status, gameType, duplicates } }: { round: Round }): VNode {
  return (
    <p class="muted centred">
      {status === "playing" && "The answers and the standings come when everyone is done. "}
      {uiOf(gameType).round.hasDuplicates &&
        duplicates === "cancel" &&
        "In the standings, a word that two players found scores for neither."}
    </p>
  );
}

function Projector({ round }: { round: Round }): VNode {
  const { endsAt, progress } = round;
  const { Projected, isSquare } = uiOf(round.gameType).round;
  return (
    <div class={isSquare ? "play projector live" : "stack projector live"}>
      <Projected round={round} />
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

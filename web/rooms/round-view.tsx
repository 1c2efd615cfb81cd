import type { VNode } from "preact";
import { type Room, type Round, session } from "../api";
import { uiOf } from "../games/registry";
import { useSecondsUntil } from "../state/clock";
import { t } from "../text";
import { Stat, Timer } from "../ui/stat";
import { wasCalledOff } from "./places";

/** One's own game; or else the puzzle as a projector shows it, or a note for one who came late. */
export function RoundView({ room, round }: { room: Room; round: Round }): VNode | null {
  const { status, gameType, gameId, stoppedAt } = round;
  const {
    Play,
    round: { Review },
  } = uiOf(gameType);
  if (wasCalledOff(round)) return null;
  if (!gameId && status === "finished")
    return Review ? <Review code={room.code} round={round} /> : null;
  if (!gameId && session.get()?.id !== room.hostId) return <TooLate round={round} />;
  if (status === "starting") return <Countdown round={round} />;
  if (!gameId) return <Projector room={room} round={round} />;
  return (
    <Play
      id={gameId}
      stage={status}
      wasStopped={stoppedAt !== undefined}
      afterwards={() => <AfterOwnGame round={round} />}
    />
  );
}

function TooLate({ round }: { round: Round }): VNode {
  return (
    <section class="card waiting-room">
      <h2>{t("rooms.tooLateTitle")}</h2>
      <p class="muted">{t("rooms.tooLate")}</p>
      {round.status === "playing" && <Progress round={round} />}
    </section>
  );
}

function Countdown({ round }: { round: Round }): VNode {
  return (
    <section class="card waiting-room get-ready">
      <h2>{t("rooms.getReady")}</h2>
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
      {status === "playing" && t("rooms.waitForOthers")}{" "}
      {uiOf(gameType).round.hasDuplicates && duplicates === "cancel" && t("rooms.cancelRule")}
    </p>
  );
}

function Projector({ room, round }: { room: Room; round: Round }): VNode {
  const { Projected, isSquare } = uiOf(round.gameType).round;
  return (
    <div class={isSquare ? "play projector" : "stack projector"}>
      <Projected round={round} />
      <div class="stack side">
        <Progress round={round} />
        <p class="muted centred">
          {room.locked
            ? t("rooms.nobodyCanJoin")
            : t("rooms.joinForNext", { host: location.host, code: room.code })}
        </p>
      </div>
    </div>
  );
}

function Progress({ round: { endsAt, progress } }: { round: Round }): VNode {
  return (
    <>
      <div class="stats">
        {endsAt && <Timer endsAt={endsAt} />}
        <Stat
          value={`${progress.finished} / ${progress.players}`}
          label={t("rooms.finishedCount")}
        />
      </div>
      <progress
        aria-label={t("rooms.finishedBar")}
        value={progress.finished}
        max={progress.players}
      />
    </>
  );
}

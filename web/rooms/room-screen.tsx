import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, hasCode, type Round, session } from "../api";
import { uiOf } from "../games/registry";
import { KeyNudge } from "../home/key-nudge";
import { go } from "../state/route";
import { ActionButton } from "../ui/action-button";
import { Loaded } from "../ui/errors";
import { Screen } from "../ui/screen";
import { UserText } from "../ui/text";
import { Door } from "./door";
import { NotYou } from "./door-parts";
import { Invitation } from "./invitation";
import { Members } from "./members";
import { NextRound, showNextRound } from "./next-round";
import { forgetRoom } from "./recent-rooms";
import { RoundView } from "./round-view";
import { type Results, Standings } from "./standings";
import { type RoomProps, useRoom } from "./use-room";

/** What a screen reader is told as a round moves on. */
const NEWS: Record<Round["status"], string> = {
  starting: "Get ready: a round is about to start.",
  playing: "The round has begun.",
  finished: "The round is over, and the standings are in.",
};

export function RoomScreen({ code }: { code: string }): VNode {
  const live = useRoom(code);
  const { value: room, error, isOffline, refresh } = live;
  const [replacing, setReplacing] = useState<string>();
  const round = room?.round;
  // Other results than the latest round's, until the next round begins.
  const [other, setOther] = useState<Results>();
  useEffect(() => setOther(undefined), [round?.number]);

  function enter(): void {
    setReplacing(undefined);
    live.reload();
  }

  const isOutside = !session.get() || hasCode(error, "not_found") || replacing !== undefined;
  if (isOutside) return <Door code={code} replacing={replacing} onEnter={enter} />;

  const title =
    round && !other ? `Round ${round.number}: ${uiOf(round.gameType).title}` : `Room ${code}`;
  return (
    <Screen title={title} aside={room && !other && <TitleAside room={room} refresh={refresh} />}>
      {isOffline && (
        <p class="note" role="alert">
          The room cannot be reached. Trying again…
        </p>
      )}
      <Loaded load={live}>
        {(room) => (
          <Inside
            room={room}
            refresh={refresh}
            other={other}
            onOther={setOther}
            onNotMe={setReplacing}
          />
        )}
      </Loaded>
    </Screen>
  );
}

function TitleAside({ room: { code, hostId, round }, refresh }: RoomProps): VNode | null {
  if (!round) return null;
  return (
    <div class="row">
      {session.get()?.id === hostId && round.status !== "finished" && (
        <ActionButton
          class="small danger"
          question="End the round for everyone now?"
          onClick={() => api().finishRound(code, round.number).then(refresh)}
        >
          End the round
        </ActionButton>
      )}
      <span class="count">Room {code}</span>
    </div>
  );
}

interface InsideProps extends RoomProps {
  other: Results | undefined;
  onOther(other: Results | undefined): void;
  /** Someone else has sat down at this member's computer. */
  onNotMe(name: string): void;
}

function Inside({ room, refresh, other, onOther, onNotMe }: InsideProps): VNode {
  const { round } = room;
  const isHost = session.get()?.id === room.hostId;
  const isUnderWay = round !== null && round.status !== "finished";

  useEffect(() => {
    scrollTo(0, 0);
  }, [round?.status]);

  return (
    <>
      <p class="unseen" aria-live="assertive">
        {round && NEWS[round.status]}
      </p>
      {round?.status === "finished" && (
        <Standings
          key={round.number}
          room={room}
          refresh={refresh}
          latest={round}
          choice={other ?? round.number}
          onChoose={(choice) => onOther(choice === round.number ? undefined : choice)}
        >
          {isHost && (
            <button type="button" class="primary" onClick={showNextRound}>
              Next round
            </button>
          )}
        </Standings>
      )}
      {round && !other && <RoundView key={`round ${round.number}`} room={room} round={round} />}
      {isHost && <HostDesk room={room} isUnderWay={isUnderWay} refresh={refresh} />}
      {isHost && !isUnderWay && <KeyNudge />}
      {!isHost && !isUnderWay && <Waiting room={room} onNotMe={onNotMe} />}
    </>
  );
}

function Waiting({
  room: { code, members },
  onNotMe,
}: Pick<InsideProps, "room" | "onNotMe">): VNode {
  const me = session.get()?.id ?? "";
  const name = members.find(({ id }) => id === me)?.name ?? "";

  async function leave(): Promise<void> {
    await api().removeMember(code, me);
    forgetRoom(code);
    go();
  }

  return (
    <section class="card waiting-room">
      <h2>
        You are in, <UserText>{name}</UserText>!
      </h2>
      <p class="muted">The next round starts when the host is ready. Keep this page open.</p>
      <div class="row centred">
        <NotYou name={name} onClick={() => onNotMe(name)} />
        <ActionButton class="small" question="Leave this room?" onClick={leave}>
          Leave the room
        </ActionButton>
      </div>
    </section>
  );
}

function HostDesk({ isUnderWay, ...props }: RoomProps & { isUnderWay: boolean }): VNode {
  return (
    <div class="host-desk">
      <Invitation room={props.room} />
      <Members {...props} />
      {!isUnderWay && <NextRound {...props} />}
    </div>
  );
}

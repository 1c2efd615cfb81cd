import type { VNode } from "preact";
import { api, type GameType, type NewRound, type Room } from "../api";
import { GAME_TYPES, TITLES } from "../games/game-types";
import { useDraft } from "../games/setup";
import { SETUP } from "../games/setup-screen";
import { fullAddress, go } from "../state/route";
import { ActionButton, saveFile } from "../ui/buttons";
import { Copyable } from "../ui/copyable";
import { Choice, type Option, Select } from "../ui/fields";
import { counted, UserText } from "../ui/text";
import { QrCode } from "./qr-code";
import { forgetRoom } from "./recent-rooms";

interface Props {
  room: Room;
  refresh(): void;
}

type Plan = Pick<NewRound, "gameType" | "countdown" | "duplicates">;

const GAMES = GAME_TYPES.map((type): Option<GameType> => [type, TITLES[type]]);
const COUNTDOWNS: Option<Plan["countdown"]>[] = [
  [0, "None"],
  ...[3, 10, 30].map((seconds) => [seconds, counted(seconds, "second")] as const),
];
const DUPLICATES: Option<Plan["duplicates"]>[] = [
  ["cancel", "Scores for neither"],
  ["count", "Scores for both"],
];
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function HostDesk({ isUnderWay, ...props }: Props & { isUnderWay: boolean }): VNode {
  return (
    <div class="columns">
      <div class="stack">
        <Invitation room={props.room} />
        {!isUnderWay && <Members {...props} />}
      </div>
      {isUnderWay ? <Members {...props} /> : <NextRound {...props} />}
    </div>
  );
}

function Invitation({ room: { code, locked } }: { room: Room }): VNode {
  const address = fullAddress("room", code);
  return (
    <section class="card">
      <div class="invitation">
        <div>
          <h2>Join at {location.host}</h2>
          <p class="room-code">{code}</p>
          <p class="muted">{locked ? "The room is locked." : "Type the code, or scan it."}</p>
        </div>
        <QrCode address={address} />
      </div>
      {LOOPBACK.test(location.hostname) && (
        <p class="note">
          Only this computer can open this address. For a class, run “wordgames serve --host
          0.0.0.0” and host from the network address that it prints.
        </p>
      )}
      <Copyable label="Link" text={address} />
    </section>
  );
}

function Members({ room: { code, hostId, locked, members, round }, refresh }: Props): VNode {
  async function deleteRoom(): Promise<void> {
    await api().deleteRoom(code);
    forgetRoom(code);
    go("rooms");
  }

  async function saveReport(): Promise<void> {
    saveFile(`room-${code}.csv`, await api().getReport(code));
  }

  return (
    <section class="card">
      <h2 aria-live="polite">
        Players <span class="count">{members.length}</span>
      </h2>
      {members.length === 0 && <p class="muted">Nobody has joined yet.</p>}
      <ul class="rows" aria-label="Players">
        {[...members]
          .sort((a, b) => b.total - a.total)
          .map(({ id, name, total }) => (
            <li key={id}>
              <UserText>{name}</UserText>
              <div class="row">
                {round && <span class="muted">{counted(total, "point")}</span>}
                {id !== hostId && (
                  <ActionButton
                    class="small"
                    question={`Remove ${name}? They cannot come back.`}
                    onClick={() => api().removeMember(code, id).then(refresh)}
                  >
                    Remove<span class="unseen"> {name}</span>
                  </ActionButton>
                )}
              </div>
            </li>
          ))}
      </ul>
      <div class="row">
        <ActionButton onClick={() => api().updateRoom(code, { locked: !locked }).then(refresh)}>
          {locked ? "Unlock the room" : "Lock the room"}
        </ActionButton>
        {round && <ActionButton onClick={saveReport}>Download the report</ActionButton>}
        <ActionButton
          class="danger"
          question="Delete this room and its results? This cannot be undone."
          onClick={deleteRoom}
        >
          Delete the room
        </ActionButton>
      </div>
    </section>
  );
}

function NextRound({ room: { code, members }, refresh }: Props): VNode {
  const { draft, field } = useDraft<Plan>("round", {
    gameType: "boggle",
    countdown: 3,
    duplicates: "cancel",
  });
  const Setup = SETUP[draft.gameType];

  async function start(settings: NewRound): Promise<void> {
    if (members.length === 0) throw new Error("Wait until someone has joined.");
    await api().startRound(code, { ...draft, ...settings });
    refresh();
  }

  return (
    <section class="card">
      <h2>Next round</h2>
      <Choice label="Game" options={GAMES} {...field("gameType")} />
      <Setup inRound onSubmit={start}>
        <div class="fields">
          <Select label="Countdown" options={COUNTDOWNS} {...field("countdown")} />
          {draft.gameType === "boggle" && (
            <Select label="A word that two find" options={DUPLICATES} {...field("duplicates")} />
          )}
        </div>
        <button type="submit" class="primary">
          Start the round
        </button>
      </Setup>
    </section>
  );
}

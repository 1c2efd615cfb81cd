import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, becomeNewPlayer, type Client, hasCode, session, signIn } from "../api";
import { useLoad } from "../state/requests";
import { href } from "../state/route";
import { stored } from "../state/store";
import { Loaded } from "../ui/errors";
import { Form } from "../ui/fields";
import { Screen } from "../ui/screen";
import { UserText } from "../ui/text";
import { JoinByCode, noSuchRoom } from "./join-by-code";
import { forgetRoom, recentRooms } from "./recent-rooms";
import { RoomNameField } from "./room-name-field";

/** The name that this player last gave at a door. */
const doorName = stored("room-name", "");

type Invitation = Awaited<ReturnType<Client["getInvitation"]>>;

interface Props {
  code: string;
  /** Set when someone else sits down at a member's computer: that member's name. */
  replacing?: string | undefined;
  /** Called after joining, or when it is the member after all. */
  onEnter(): void;
}

/** Says first whether the room can be joined, and only then asks for a name. */
export function Door(props: Props): VNode {
  const { code, replacing, onEnter } = props;
  const [wasInside] = useState(recentRooms.get().includes(code));
  const load = useLoad(() => api().getInvitation(code));
  const isGone = hasCode(load.error, "not_found");
  const isRemoved = load.value?.removed;
  useEffect(() => {
    if (isGone || isRemoved) forgetRoom(code);
  }, [isGone, isRemoved]);

  if (isGone && wasInside) {
    return (
      <Farewell title="The room is closed">Its host has deleted it, or it has expired.</Farewell>
    );
  }
  if (isGone) {
    return (
      <Screen title="No such room" narrow>
        <p class="note" role="alert">
          {noSuchRoom(code)}
        </p>
        <JoinByCode initial={code} />
      </Screen>
    );
  }
  if (isRemoved) {
    return (
      <Farewell title="You are out of the room">
        The host removed you, so you cannot join it again.
      </Farewell>
    );
  }
  return (
    <Screen title={`Join room ${code}`} narrow>
      <Loaded load={load}>
        {(invitation) =>
          invitation.locked ? (
            <p class="note" role="alert">
              The room is locked. Ask the host to open it.
              <button type="button" class="small" onClick={load.reload}>
                Try again
              </button>
            </p>
          ) : (
            <JoinForm {...props} invitation={invitation} onRefused={load.reload} />
          )
        }
      </Loaded>
      {replacing && (
        <button type="button" onClick={onEnter}>
          Go back as <UserText>{replacing}</UserText>
        </button>
      )}
    </Screen>
  );
}

function Farewell({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <Screen title={title} narrow>
      <section class="card waiting-room">
        <p role="alert">{children}</p>
        <a class="button primary" href={href()}>
          Go to the games
        </a>
      </section>
    </Screen>
  );
}

function JoinForm(props: Props & { invitation: Invitation; onRefused(): void }): VNode {
  const { code, replacing, invitation, onEnter, onRefused } = props;
  const player = session.get();
  const [isNewcomer, setNewcomer] = useState(replacing !== undefined);
  const knownAs = isNewcomer ? "" : doorName.get() || (player?.choseName ? player.name : "");
  const [name, setName] = useState(knownAs);
  const asksName = invitation.names === "own";

  async function join(): Promise<void> {
    const typed = asksName ? name.trim() : undefined;
    if (typed === "") throw new Error("Type your name, so that the host knows who you are.");
    if (isNewcomer) await becomeNewPlayer(typed);
    else if (!player) await signIn(typed);
    setNewcomer(false);
    try {
      await api().joinRoom(code, { name: typed });
    } catch (error) {
      if (hasCode(error, "not_found", "room_locked", "forbidden")) return onRefused();
      throw error;
    }
    if (typed) doorName.set(typed);
    onEnter();
  }

  function startAfresh(): void {
    setNewcomer(true);
    setName("");
  }

  return (
    <div class="card">
      {knownAs && (
        <div class="row spread">
          <p>
            Hello again,{" "}
            <strong>
              <UserText>{knownAs}</UserText>
            </strong>
            .
          </p>
          <NotYou name={knownAs} onClick={startAfresh} />
        </div>
      )}
      {isNewcomer && <p class="muted">You will join as a new player, with scores of your own.</p>}
      <Form onSubmit={join}>
        {asksName ? (
          <RoomNameField label="Your name" value={name} onChange={setName} />
        ) : (
          <p>Everyone in this room gets a made-up name.</p>
        )}
        <button type="submit" class="primary">
          Join the room
        </button>
      </Form>
    </div>
  );
}

/** For the next pupil at a shared computer. */
export function NotYou({ name, onClick }: { name: string; onClick(): void }): VNode {
  return (
    <button type="button" class="small" onClick={onClick}>
      Not <UserText>{name}</UserText>?
    </button>
  );
}

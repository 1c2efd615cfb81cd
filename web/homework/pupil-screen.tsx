import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type AssignmentProgress, api, hasCode, session } from "../api";
import { uiOf } from "../games/registry";
import { Farewell, NotYou, useDoorName } from "../rooms/door-parts";
import { RoomNameField } from "../rooms/room-name-field";
import { useLoad } from "../state/requests";
import { href } from "../state/route";
import { setAside, switchTo } from "../state/session";
import { useStore } from "../state/store";
import { Loaded } from "../ui/errors";
import { Form } from "../ui/fields";
import { Screen } from "../ui/screen";
import { UserText } from "../ui/text";
import { NextStep, ProgressBar, playOrExplain, Standstill } from "./next-step";
import { hasMoreToPlay, pupilNameOf } from "./progress";
import { Terms } from "./terms";

/** Where a homework's link leads. */
export function PupilScreen({ id }: { id: string }): VNode {
  const player = useStore(session);
  const load = useLoad(() => api().getAssignment(id), [player?.id]);
  if (hasCode(load.error, "not_found")) {
    return (
      <Farewell title="This homework is not here">
        The teacher has deleted it, it has expired, or the link was cut short.
      </Farewell>
    );
  }
  return (
    <Screen title={load.value?.name ?? "Homework"} narrow>
      <Loaded load={load}>
        {(progress) => (
          <>
            {progress.isOwner && (
              <p class="note">
                You set this homework. This is what your pupils see.
                <a href={href("homework", id, "results")}>See the results</a>
              </p>
            )}
            <section class="card">
              <Terms assignment={progress} />
              <p>{uiOf(progress.gameType).howToPlay}</p>
              <p>
                <strong>Your teacher sees your name and your results</strong>, with your misses and
                hints. Other pupils do not.
              </p>
            </section>
            <Desk progress={progress} onChanged={load.reload} />
          </>
        )}
      </Loaded>
    </Screen>
  );
}

interface Props {
  progress: AssignmentProgress;
  onChanged(): void;
}

/** The present player's part, and the ways for someone else to take over the computer. */
function Desk({ progress, onChanged }: Props): VNode {
  const { playerName, removed } = progress;
  const [isReplacing, setReplacing] = useState(false);
  const knownAs = playerName ?? (removed ? pupilNameOf(progress.id).get() : "");
  const isKnown = playerName !== undefined || removed;

  if (isKnown && !isReplacing) {
    return (
      <section class="card">
        {knownAs && (
          <div class="row spread">
            <h2>
              <UserText>{knownAs}</UserText>
            </h2>
            <NotYou name={knownAs} onClick={() => setReplacing(true)} />
          </div>
        )}
        {!removed && <ProgressBar progress={progress} />}
        <NextStep progress={progress} label="Carry on" onChanged={onChanged} />
      </section>
    );
  }
  const asNewcomer = isReplacing ? { ...progress, done: 0, removed: false } : progress;
  return (
    <>
      {hasMoreToPlay(asNewcomer) ? (
        <NameForm id={progress.id} isReplacing={isReplacing} onChanged={onChanged} />
      ) : (
        <Standstill progress={asNewcomer} />
      )}
      <div class="row">
        {knownAs && (
          <button type="button" onClick={() => setReplacing(false)}>
            Go back as <UserText>{knownAs}</UserText>
          </button>
        )}
        <EarlierPupils id={progress.id} onSwitch={() => setReplacing(false)} />
      </div>
    </>
  );
}

function NameForm(props: { id: string; isReplacing: boolean; onChanged(): void }): VNode {
  const { id, isReplacing, onChanged } = props;
  const { nameField, greeting, enter } = useDoorName(isReplacing);

  async function start(): Promise<void> {
    const name = nameField.value.trim();
    if (!name) throw new Error("Type your name, so that your teacher knows who you are.");
    await enter(name, () => playOrExplain(id, onChanged, name));
  }

  return (
    <div class="card">
      {greeting}
      <Form onSubmit={start}>
        <RoomNameField label="Your name" placeholder="As your teacher knows you" {...nameField} />
        <button type="submit" class="primary">
          Start
        </button>
      </Form>
    </div>
  );
}

/** Those who began this homework in this browser. Typing their name again would start it afresh. */
function EarlierPupils({ id, onSwitch }: { id: string; onSwitch(): void }): VNode {
  const buttons = useStore(setAside).map(({ player, stores }) => {
    const name: string | null = JSON.parse(stores[pupilNameOf(id).key] ?? "null");
    function comeBack(): void {
      switchTo(player);
      onSwitch();
    }
    return (
      name && (
        <button key={player.id} type="button" onClick={comeBack}>
          Go back as <UserText>{name}</UserText>
        </button>
      )
    );
  });
  return <>{buttons}</>;
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { anyone, hasCode, type NewPlayer, session } from "../api";
import { useAction } from "../state/requests";
import { go } from "../state/route";
import { forgetSetAside, type Guest, givenName, setAside, switchTo } from "../state/session";
import { useStore } from "../state/store";
import { ActionButton } from "../ui/action-button";
import { ErrorNote } from "../ui/errors";
import { AS_TYPED, Form, TextField } from "../ui/fields";
import { Screen } from "../ui/screen";
import { UserText } from "../ui/text";
import { deviceName, withRoomForDevice } from "./device";
import { playerOfKey } from "./saved-key";

const DEFAULT_NAME = /^Player \d+$/;
/** A key's file is a few lines. */
const MAX_KEY_FILE_BYTES = 10_000;

/** Where a link code's QR code leads. It waits for a tap, as anyone can send such a link. */
export function LinkScreen({ code }: { code: string }): VNode {
  return (
    <Screen title="Use this device too" narrow>
      <div class="card">
        <p>Go on only if this code is from a device of your own.</p>
        <CodeForm initial={code} />
        <Displacement />
      </div>
    </Screen>
  );
}

export function ComeBack(): VNode {
  const [hasKey, setHasKey] = useState(false);
  return (
    <section class="card">
      <h2>Played somewhere else?</h2>
      <p class="muted">On that device, open "You" and choose "Use on another device".</p>
      <CodeForm initial="" />
      {hasKey ? (
        <KeyForm onDone={() => setHasKey(false)} />
      ) : (
        <button type="button" onClick={() => setHasKey(true)}>
          Use a saved key
        </button>
      )}
      <Displacement />
    </section>
  );
}

function nameOf(player: Guest): string {
  return givenName(player) ?? player.name;
}

function Displacement(): VNode | null {
  const player = useStore(session);
  if (!player) return null;
  return (
    <p class="minor">
      <UserText>{nameOf(player)}</UserText> plays in this browser now. Another player would take
      their place, but their games and lists are kept, and you can switch back under "You".
    </p>
  );
}

function arrive(player: NewPlayer, needsNoNudge: boolean): void {
  switchTo({ ...player, choseName: !DEFAULT_NAME.test(player.name), needsNoNudge });
  go("me");
  scrollTo(0, 0);
}

function CodeForm({ initial }: { initial: string }): VNode {
  const [code, setCode] = useState(initial);

  async function link(): Promise<void> {
    try {
      arrive(await withRoomForDevice(anyone.linkPlayer({ code, name: deviceName() })), false);
    } catch (error) {
      if (!hasCode(error, "not_found")) throw error;
      throw new Error(
        "That code is wrong, used or over 10 minutes old. Check it, or get a new one.",
      );
    }
    setCode("");
  }

  return (
    <Form onSubmit={link}>
      <TextField
        {...AS_TYPED}
        label="Code from your other device"
        class="code-input"
        placeholder="Ten letters and digits"
        required
        value={code}
        onChange={setCode}
      />
      <button type="submit" class="primary">
        Use this code
      </button>
    </Form>
  );
}

function KeyForm({ onDone }: { onDone(): void }): VNode {
  const [typed, setTyped] = useState("");
  const reading = useAction();

  async function enter(text: string): Promise<void> {
    arrive(await playerOfKey(text), true);
    onDone();
  }

  function read(file: File | undefined): void {
    if (file) reading.run(async () => enter(await file.slice(0, MAX_KEY_FILE_BYTES).text()));
  }

  return (
    <Form onSubmit={() => enter(typed)}>
      <label class="field">
        Your key's file
        <input type="file" onChange={(event) => read(event.currentTarget.files?.[0])} />
      </label>
      <ErrorNote error={reading.error} />
      <TextField
        {...AS_TYPED}
        label="Or paste your key"
        required
        value={typed}
        onChange={setTyped}
      />
      <button type="submit">Use this key</button>
    </Form>
  );
}

export function SetAsidePlayers(): VNode | null {
  const others = useStore(setAside);
  if (others.length === 0) return null;
  return (
    <section class="card tight">
      <h2>Others who played in this browser</h2>
      <ul class="rows">
        {others.map(({ player }) => (
          <li key={player.id}>
            <UserText>{nameOf(player)}</UserText>
            <span class="row">
              <button type="button" class="small" onClick={() => switchTo(player)}>
                Switch back
              </button>
              <ActionButton
                class="small"
                question={`Remove ${nameOf(player)} from this browser? Without a saved key or another device, their games and lists are lost.`}
                onClick={async () => forgetSetAside(player.id)}
              >
                Remove
              </ActionButton>
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

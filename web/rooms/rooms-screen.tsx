import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { signIn } from "../api";
import { go, href } from "../state/route";
import { useStore } from "../state/store";
import { AS_TYPED, Form, TextField, Toggle } from "../ui/fields";
import { useNameField } from "../ui/name-field";
import { Screen } from "../ui/screen";
import { recentRooms } from "./recent-rooms";

/** A code as the server writes it, from one as people type it. */
export function tidyCode(typed: string): string {
  return typed.toUpperCase().replace(/[^A-Z\d]/g, "");
}

export function RoomsScreen(): VNode {
  const codes = useStore(recentRooms);
  return (
    <Screen title="Rooms">
      <div class="columns">
        <HostARoom />
        <div class="stack">
          <JoinByCode />
          {codes.length > 0 && (
            <section class="card tight">
              <h2>Your rooms</h2>
              <ul class="rows">
                {codes.map((code) => (
                  <li key={code}>
                    <a href={href("room", code)}>Room {code}</a>
                  </li>
                ))}
              </ul>
            </section>
          )}
        </div>
      </div>
    </Screen>
  );
}

export function JoinByCode(): VNode {
  const [typed, setTyped] = useState("");

  async function open(): Promise<void> {
    if (!tidyCode(typed)) throw new Error("Type the letters and digits on the host's screen.");
    go("room", tidyCode(typed));
  }

  return (
    <section class="card">
      <h2>Join a room</h2>
      <Form onSubmit={open}>
        <TextField
          label="Room code"
          class="code-input"
          placeholder="It is on the host's screen"
          required
          value={typed}
          onChange={setTyped}
          {...AS_TYPED}
        />
        <button type="submit" class="primary">
          Join
        </button>
      </Form>
    </section>
  );
}

function HostARoom(): VNode {
  const [hostPlays, setHostPlays] = useState(false);
  const [name, nameField] = useNameField({ required: true });

  async function host(): Promise<void> {
    const client = await signIn(hostPlays ? name : undefined);
    go("room", (await client.createRoom({ hostPlays })).code);
  }

  return (
    <section class="card">
      <h2>Host a room</h2>
      <p class="muted">
        Players join with a code and a name. You start each round, and your screen shows the puzzle,
        the clock and the standings.
      </p>
      <Form onSubmit={host}>
        <Toggle label="I will play too" value={hostPlays} onChange={setHostPlays} />
        {hostPlays && nameField}
        <button type="submit" class="primary">
          Make a room
        </button>
      </Form>
    </section>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { signIn } from "../api";
import { go, href } from "../state/route";
import { useStore } from "../state/store";
import { Form, Toggle } from "../ui/fields";
import { useNameField } from "../ui/name-field";
import { Screen } from "../ui/screen";
import { JoinByCode } from "./join-by-code";
import { recentRooms } from "./recent-rooms";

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

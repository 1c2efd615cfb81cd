import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { signIn } from "../api";
import { go } from "../state/route";
import { Form, Toggle } from "../ui/fields";
import { useNameField } from "../ui/name-field";
import { Screen } from "../ui/screen";
import { JoinByCode } from "./join-by-code";
import { YourRooms } from "./your-rooms";

export function RoomsScreen(): VNode {
  return (
    <Screen title="Rooms">
      <div class="columns">
        <HostARoom />
        <div class="stack">
          <JoinByCode />
          <YourRooms />
        </div>
      </div>
    </Screen>
  );
}

function HostARoom(): VNode {
  const [hostPlays, setHostPlays] = useState(false);
  const [makesUpNames, setMakesUpNames] = useState(false);
  const asksName = hostPlays && !makesUpNames;
  const [name, nameField] = useNameField({ required: true });

  async function host(): Promise<void> {
    const client = await signIn(asksName ? name : undefined);
    const names = makesUpNames ? "generated" : "own";
    go("room", (await client.createRoom({ hostPlays, names })).code);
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
        <Toggle
          label="Give everyone a made-up name"
          value={makesUpNames}
          onChange={setMakesUpNames}
        />
        {asksName && nameField}
        <button type="submit" class="primary">
          Make a room
        </button>
      </Form>
    </section>
  );
}

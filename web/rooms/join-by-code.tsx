import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { tidyRoomCode } from "../api";
import { go } from "../state/route";
import { AS_TYPED, Form, TextField } from "../ui/fields";

export function JoinByCode(): VNode {
  const [typed, setTyped] = useState("");

  async function open(): Promise<void> {
    if (!tidyRoomCode(typed)) throw new Error("Type the letters and digits on the host's screen.");
    go("room", tidyRoomCode(typed));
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

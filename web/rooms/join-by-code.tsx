import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { go } from "../state/route";
import { AS_TYPED, Form, TextField } from "../ui/fields";

/** A code as the server writes it, from one as people type it. */
export function tidyCode(typed: string): string {
  return typed.toUpperCase().replace(/[^A-Z\d]/g, "");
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

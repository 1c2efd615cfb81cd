import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, hasCode, tidyRoomCode } from "../api";
import { go } from "../state/route";
import { AS_TYPED, Form, TextField } from "../ui/fields";

export function noSuchRoom(code: string): string {
  return `There is no room ${code}. Check the code with the host.`;
}

export function JoinByCode({ initial = "" }: { initial?: string }): VNode {
  const [typed, setTyped] = useState(initial);

  async function open(): Promise<void> {
    const code = tidyRoomCode(typed);
    if (!code) throw new Error("Type the letters and digits on the host's screen.");
    try {
      await api().getInvitation(code);
    } catch (error) {
      throw hasCode(error, "not_found") ? new Error(noSuchRoom(code)) : error;
    }
    go("room", code);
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

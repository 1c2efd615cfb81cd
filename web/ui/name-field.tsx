import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LIMITS, session } from "../api";
import { TextField } from "./fields";

/** The name as typed so far, for `signIn`, and the field to type it in. */
export function useNameField({ required = false } = {}): [name: string, field: VNode] {
  const player = session.get();
  const [name, setName] = useState(player?.choseName ? player.name : "");
  const field = (
    <TextField
      label="Your name"
      placeholder="Other players see it"
      autocomplete="nickname"
      maxLength={LIMITS.nameLength}
      required={required}
      value={name}
      onChange={setName}
    />
  );
  return [name, field];
}

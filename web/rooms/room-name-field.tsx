import type { VNode } from "preact";
import { LIMITS } from "../api";
import { TextField } from "../ui/fields";

/** A name for one room or homework. A shared computer must not suggest those typed before. */
export function RoomNameField(props: {
  label: string;
  placeholder?: string;
  value: string;
  onChange(name: string): void;
}): VNode {
  return (
    <TextField
      placeholder="Everyone in this room sees it"
      autocomplete="off"
      maxLength={LIMITS.nameLength}
      required
      {...props}
    />
  );
}

import type { VNode } from "preact";
import { LIMITS } from "../api";
import { t } from "../text";
import { TextField } from "../ui/fields";

/** A name for one room or assignment. A shared computer must not suggest those typed before. */
export function RoomNameField(props: {
  label: string;
  placeholder?: string;
  value: string;
  onChange(name: string): void;
}): VNode {
  return (
    <TextField
      placeholder={t("rooms.namePlaceholder")}
      autocomplete="off"
      maxLength={LIMITS.nameLength}
      required
      {...props}
    />
  );
}

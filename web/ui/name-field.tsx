import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { LIMITS, session } from "../api";
import { useStore } from "../state/store";
import { t } from "../text";
import { TextField } from "./fields";

/** The name as typed so far, for `signIn`, and the field to type it in. */
export function useNameField({ required = false } = {}): [name: string, field: VNode] {
  const player = useStore(session);
  const known = player?.choseName ? player.name : "";
  const [name, setName] = useState(known);
  // Another player may take over, or another tab or device may change the name.
  useLayoutEffect(() => setName(known), [known]);
  const field = (
    <TextField
      label={t("ui.yourName")}
      placeholder={t("ui.nameIsSeen")}
      autocomplete="nickname"
      maxLength={LIMITS.nameLength}
      required={required}
      value={name}
      onChange={setName}
    />
  );
  return [name, field];
}

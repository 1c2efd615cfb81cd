import type { VNode } from "preact";
import { api, session } from "../api";
import { nameOf, type Someone } from "../opponents/player-name";
import { t } from "../text";
import { ActionButton } from "../ui/action-button";
import type { RoomProps } from "./use-room";

/** Only the host sees it, and never for themselves. */
export function RemoveButton({
  room,
  refresh,
  member,
}: RoomProps & { member: Someone }): VNode | null {
  if (session.get()?.id !== room.hostId || member.id === room.hostId) return null;
  return (
    <ActionButton
      class="danger"
      question={t(member.level ? "opponents.removeQuestion" : "rooms.removeQuestion", {
        name: nameOf(member),
      })}
      onClick={() => api().removeMember(room.code, member.id).then(refresh)}
    >
      <span aria-hidden="true">{t("rooms.remove")}</span>
      <span class="unseen">{t("rooms.removeName", { name: nameOf(member) })}</span>
    </ActionButton>
  );
}

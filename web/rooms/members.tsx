import type { VNode } from "preact";
import { api } from "../api";
import { go } from "../state/route";
import { ActionButton } from "../ui/action-button";
import { saveFile } from "../ui/save-file";
import { counted, UserText } from "../ui/text";
import { forgetRoom } from "./recent-rooms";
import type { RoomProps } from "./use-room";

export function Members({
  room: { code, hostId, locked, members, round },
  refresh,
}: RoomProps): VNode {
  async function deleteRoom(): Promise<void> {
    await api().deleteRoom(code);
    forgetRoom(code);
    go("rooms");
  }

  async function saveReport(): Promise<void> {
    saveFile(`room-${code}.csv`, await api().getReport(code));
  }

  return (
    <section class="card">
      <h2 aria-live="polite">
        Players <span class="count">{members.length}</span>
      </h2>
      {members.length === 0 && <p class="muted">Nobody has joined yet.</p>}
      <ul class="chips scrolling" aria-label="Players">
        {[...members]
          .sort((a, b) => b.total - a.total)
          .map(({ id, name, total }) => (
            <li key={id} class="chip member">
              <UserText>{name}</UserText>
              {round && <small>{counted(total, "point")}</small>}
              {id !== hostId && (
                <ActionButton
                  question={`Remove ${name}? They cannot come back.`}
                  onClick={() => api().removeMember(code, id).then(refresh)}
                >
                  <span aria-hidden="true">×</span>
                  <span class="unseen">Remove {name}</span>
                </ActionButton>
              )}
            </li>
          ))}
      </ul>
      <div class="row">
        <ActionButton onClick={() => api().updateRoom(code, { locked: !locked }).then(refresh)}>
          {locked ? "Unlock the room" : "Lock the room"}
        </ActionButton>
        {round && <ActionButton onClick={saveReport}>Download the report</ActionButton>}
        <ActionButton
          class="danger"
          question="Delete this room and its results? This cannot be undone."
          onClick={deleteRoom}
        >
          Delete the room
        </ActionButton>
      </div>
    </section>
  );
}

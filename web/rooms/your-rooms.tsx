import type { VNode } from "preact";
import { api, hasCode, type Room, session } from "../api";
import { uiOf } from "../games/registry";
import { useLoad } from "../state/requests";
import { href } from "../state/route";
import { useStore } from "../state/store";
import { counted, UserText } from "../ui/text";
import { forgetRoom, lastVisit, recentRooms } from "./recent-rooms";

/** Longer than a lesson or a party, and shorter than a night. */
const STILL_RUNNING_MS = 4 * 3600 * 1000;
const NAMES_SHOWN = 3;

/** The home screen's way back to the room that the player was just in. */
export function BackToRoom(): VNode | null {
  const visit = useStore(lastVisit);
  const code = visit && Date.now() - visit.at < STILL_RUNNING_MS ? visit.code : undefined;
  const { value: room } = useLoad(async () => (code ? readOwnRoom(code) : undefined), [code]);
  if (!room) return null;
  return (
    <section class="card">
      <div class="row spread">
        <div>
          <h2>Room {room.code}</h2>
          <About room={room} />
        </div>
        <a class="button primary" href={href("room", room.code)}>
          Back to the room
        </a>
      </div>
    </section>
  );
}

export function YourRooms(): VNode | null {
  const codes = useStore(recentRooms);
  if (codes.length === 0) return null;
  return (
    <section class="card tight">
      <h2>Your rooms</h2>
      <ul class="rows">
        {codes.map((code) => (
          <RoomRow key={code} code={code} />
        ))}
      </ul>
    </section>
  );
}

function RoomRow({ code }: { code: string }): VNode {
  const { value: room } = useLoad(() => readOwnRoom(code));
  return (
    <li>
      <a href={href("room", code)}>Room {code}</a>
      {room && <About room={room} />}
    </li>
  );
}

/** Forgets a room that is no longer open to this player. */
async function readOwnRoom(code: string): Promise<Room | undefined> {
  try {
    return await api().getRoom(code);
  } catch (error) {
    if (!hasCode(error, "not_found")) throw error;
    forgetRoom(code);
    return undefined;
  }
}

function About({ room: { hostId, members, round } }: { room: Room }): VNode {
  const me = session.get()?.id;
  const others = members.filter(({ id }) => id !== me).map(({ name }) => name);
  const more = others.length > NAMES_SHOWN ? ` and ${others.length - NAMES_SHOWN} more` : "";
  return (
    <p class="muted">
      {hostId === me ? "You host" : "You play with"}{" "}
      <UserText>{others.slice(0, NAMES_SHOWN).join(", ") || "nobody yet"}</UserText>
      {more}. {progressOf(round)}
    </p>
  );
}

function progressOf(round: Room["round"]): string {
  if (!round) return "No round has been played.";
  if (round.status !== "finished") return `A round of ${uiOf(round.gameType).title} is on now.`;
  const day = new Date(round.startsAt).toLocaleDateString("en", { month: "long", day: "numeric" });
  return `${counted(round.number, "round")} played, most recently on ${day}.`;
}

import type { ComponentChildren, VNode } from "preact";
import { api, hasCode, type Room, session } from "../api";
import { uiOf } from "../games/registry";
import { nameOf } from "../opponents/player-name";
import { useLoad } from "../state/requests";
import { href } from "../state/route";
import { useStore } from "../state/store";
import { locale, rich, t } from "../text";
import { UserText } from "../ui/text";
import { forgetRoom, lastVisit, recentRooms } from "./recent-rooms";
import { seenRooms } from "./use-room";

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
          <h2>{t("rooms.room", { code: room.code })}</h2>
          <About room={room} />
        </div>
        <a class="button primary" href={href("room", room.code)}>
          {t("rooms.backToRoom")}
        </a>
      </div>
    </section>
  );
}

export function YourRooms(): VNode | null {
  const codes = useStore(recentRooms);
  const player = useStore(session);
  if (codes.length === 0 || player?.isGone) return null;
  return (
    <section class="card tight">
      <h2>{t("rooms.yourRooms")}</h2>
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
      <a href={href("room", code)}>{t("rooms.room", { code })}</a>
      {room && <About room={room} />}
    </li>
  );
}

/** Forgets a room that is no longer open to this player. */
async function readOwnRoom(code: string): Promise<Room | undefined> {
  try {
    return await api().getRoom(code);
  } catch (error) {
    if (!hasCode(error, "not_found")) return seenRooms.get(code);
    forgetRoom(code);
    return undefined;
  }
}

function About({ room }: { room: Room }): VNode {
  return (
    <p class="muted">
      {companyIn(room)} {progressOf(room.round)}
    </p>
  );
}

function companyIn({ hostId, members }: Room): ComponentChildren {
  const me = session.get()?.id;
  const others = members.filter(({ id }) => id !== me).map(nameOf);
  if (others.length === 0) return t(hostId === me ? "rooms.youHostAlone" : "rooms.youPlayAlone");
  const shown = <UserText>{others.slice(0, NAMES_SHOWN).join(", ")}</UserText>;
  const count = others.length - NAMES_SHOWN;
  const names = count > 0 ? rich("rooms.namesAndMore", { names: shown, count }) : shown;
  return rich(hostId === me ? "rooms.youHost" : "rooms.youPlayWith", { names });
}

function progressOf(round: Room["round"]): string {
  if (!round) return t("rooms.noRoundYet");
  if (round.status !== "finished")
    return t("rooms.roundIsOn", { game: uiOf(round.gameType).title });
  const day = new Date(round.startsAt).toLocaleDateString(locale(), {
    month: "long",
    day: "numeric",
  });
  return t("rooms.roundsPlayed", { count: round.number, day });
}

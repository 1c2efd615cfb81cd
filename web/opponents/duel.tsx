// A room of two, shown as one game against one opponent: no code, no host and no standings.
import type { ComponentChildren, VNode } from "preact";
import { type GameType, type Room, type Round, session } from "../api";
import { Verdict } from "../games/feedback";
import { uiOf } from "../games/registry";
import { OfflineNote, RoundNews, RoundView, useHasFinished } from "../rooms/round-view";
import { MemberPlay } from "../rooms/standings";
import type { LiveRoom } from "../rooms/use-room";
import { rich, t } from "../text";
import { Loaded } from "../ui/errors";
import { Screen } from "../ui/screen";
import { LiveStrip } from "./live-scores";
import { type OpenDuel, useNoteOfDuel } from "./open-duels";
import { nameOf, PlayerName } from "./player-name";

interface Props {
  section: OpenDuel["section"];
  gameType: GameType;
  live: LiveRoom;
  /** Shown until the room has a round. */
  before?(room: Room): ComponentChildren;
  /** Shown instead, once the room has gone. */
  entrance: VNode;
  /** What to offer once the player's game is over. */
  children: ComponentChildren;
}

export function Duel({ section, gameType, live, before, entrance, children }: Props): VNode {
  const round = live.value?.round;
  const hasFinished = useHasFinished(round);
  useNoteOfDuel(
    { section, gameType, endsAt: round?.endsAt ?? null },
    !live.isOutside && live.value && round?.status === "playing" && !hasFinished,
  );
  if (live.isOutside) return entrance;
  return (
    <Screen title={uiOf(gameType).title} aside={round && <LiveStrip round={round} />}>
      {live.isOffline && <OfflineNote round={round} />}
      <RoundNews round={round} />
      <Loaded load={live}>
        {(room) =>
          round ? (
            <div key={round.number} class="stack duel">
              {round.status !== "playing" && <Replaced room={room} />}
              {round.status === "starting" && <Opponent room={room} />}
              {round.status === "finished" && (
                <Result room={room} round={round}>
                  {children}
                </Result>
              )}
              <RoundView room={room} round={round} meanwhile={section === "match" && children} />
              {/* Above the game, it would move the board under a finger. */}
              {round.status === "playing" && <Replaced room={room} />}
            </div>
          ) : (
            before?.(room)
          )
        }
      </Loaded>
    </Screen>
  );
}

function Opponent({ room }: { room: Room }): VNode | null {
  const other = room.members.find(({ id }) => id !== session.get()?.id);
  if (!other) return null;
  return (
    <h2 class="centred">{rich("opponents.against", { name: <PlayerName player={other} /> })}</h2>
  );
}

function Replaced({ room }: { room: Room }): VNode | null {
  return room.match?.replaced ? <p class="minor centred">{t("opponents.replaced")}</p> : null;
}

function Result(props: { room: Room; round: Round; children: ComponentChildren }): VNode {
  const { room, round, children } = props;
  const own = round.standings?.find(({ player }) => player.id === session.get()?.id);
  const other = round.standings?.find((row) => row !== own);
  const { scoring } = uiOf(round.gameType).round;
  const score = own?.score ?? 0;
  const lead = score - (other?.score ?? 0);
  // A match has its result from the server, which stands when the opponent's row has gone.
  const result = room.match?.result ?? (lead > 0 ? "won" : lead < 0 ? "lost" : "drawn");
  const name = other ? nameOf(other.player) : t("opponents.opponent");
  return (
    <section class="card duel-result">
      <Verdict title={t(`opponents.result.${result}`, { name })} tone={result}>
        <span>
          {t("opponents.you")} <strong>{t("ui.points", { count: score })}</strong>
        </span>{" "}
        {other && (
          <span>
            <PlayerName player={other.player} />{" "}
            <strong>{t("ui.points", { count: other.score })}</strong>
          </span>
        )}
      </Verdict>
      <div class="stack">
        {scoring && <p class="muted centred">{scoring}</p>}
        {children}
      </div>
      {other && <MemberPlay code={room.code} round={round} member={other.player} />}
    </section>
  );
}

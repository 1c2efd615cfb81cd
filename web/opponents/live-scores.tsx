// Neither list is a live region: a screen reader would talk over the whole round.
import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Round, session } from "../api";
import { cancelsWords, type Place, ranked } from "../rooms/places";
import { t } from "../text";
import { PlayerName } from "./player-name";

const PLACES_ON_A_PHONE = 3;
const PLACES_ON_A_PROJECTOR = 10;
const SLIDE_MS = 500;

/** One line, for those who play: the leaders, and the reader if they are further down. */
export function LiveStrip({ round }: { round: Round }): VNode | null {
  const places = ranked(round.live ?? []);
  const shown = places.slice(0, PLACES_ON_A_PHONE);
  const own = places.find(isOwn);
  if (own && !shown.includes(own)) shown.splice(-1, 1, own);
  if (shown.length === 0) return null;
  return (
    <div class={own && shown[2] === own ? "live live-strip own-third" : "live live-strip"}>
      <Race places={shown} />
      <CancellingNote round={round} />
    </div>
  );
}

/** For the projector. Those at the back of a large class are not named. */
export function LiveBoard({ round }: { round: Round }): VNode | null {
  const places = ranked(round.live ?? []);
  const more = places.length - PLACES_ON_A_PROJECTOR;
  if (places.length === 0) return null;
  return (
    <div class="live live-board">
      <Race places={places.slice(0, PLACES_ON_A_PROJECTOR)} />
      <div class="row spread">
        {more > 0 && <p class="muted">{t("rooms.andMore", { count: more })}</p>}
        <CancellingNote round={round} />
      </div>
    </div>
  );
}

function CancellingNote({ round }: { round: Round }): VNode | null {
  return cancelsWords(round) ? <p class="muted">{t("opponents.beforeCancelling")}</p> : null;
}

function Race({ places }: { places: Place[] }): VNode {
  const list = useSliding(places.map(({ player }) => player.id).join());
  return (
    <ol ref={list} aria-label={t("opponents.live")}>
      {places.map((place) => (
        <li key={place.player.id} class={isOwn(place) ? "own" : undefined}>
          <span class="place" data-medal={place.score > 0 ? place.rank : undefined}>
            {place.score > 0 ? place.rank : "–"}
          </span>{" "}
          {isOwn(place) ? <bdi>{t("opponents.you")}</bdi> : <PlayerName player={place.player} />}{" "}
          <strong aria-hidden="true">{place.score}</strong>
          <span class="unseen">{t("ui.points", { count: place.score })}</span>
        </li>
      ))}
    </ol>
  );
}

function isOwn({ player }: Place): boolean {
  return player.id === session.get()?.id;
}

/** When `order` changes, the list's items slide from where they were to where they are. */
function useSliding(order: string): RefObject<HTMLOListElement | null> {
  const list = useRef<HTMLOListElement>(null);
  const items = (): HTMLElement[] => [...(list.current?.querySelectorAll("li") ?? [])];
  // Measured while drawing, when the page still shows the order before.
  const before = new Map(items().map((item) => [item, [item.offsetLeft, item.offsetTop] as const]));

  useLayoutEffect(() => {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const item of items()) {
      const was = before.get(item);
      const from = was
        ? { transform: `translate(${was[0] - item.offsetLeft}px, ${was[1] - item.offsetTop}px)` }
        : { opacity: 0 };
      item.animate([{ ...from, offset: 0 }], { duration: SLIDE_MS, easing: "ease-in-out" });
    }
  }, [order]);

  return list;
}

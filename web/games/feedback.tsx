import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { rich, t } from "../text";
import { UserText } from "../ui/text";
import type { AnyGame } from "./protocol";
import type { LiveGame } from "./use-game";

interface Props {
  game: AnyGame & { language?: string };
  live: LiveGame;
}

/** What became of the latest moves, and which are still on their way. */
export function FeedbackLine({ game, live }: Props): VNode {
  const { feedback, waiting, isHintWaiting, isOffline } = live;
  const isWaiting = waiting.length > 0 || isHintWaiting;
  return (
    <p class="feedback">
      <span role="status" aria-atomic={false}>
        {feedback.map(
          ({ tone, text, lingers }, index) =>
            (lingers || !isWaiting) && (
              <span key={index} class={tone}>
                {text()}{" "}
              </span>
            ),
        )}
      </span>
      {waiting.length > 0 && (
        <span>
          {rich(isOffline ? "games.notSent" : "games.checking", {
            tries: <UserText lang={game.language}>{waiting.join(", ")}</UserText>,
          })}{" "}
        </span>
      )}
      {isHintWaiting && <span>{t("games.askingForHint")}</span>}
    </p>
  );
}

/** Says what a player can still do, when the game is closed or the connection is gone. */
export function StateNote({ game, live: { closed, isOffline } }: Props): VNode | null {
  if (!closed && !isOffline) return null;

  return (
    <p class="note" role="alert">
      {closed
        ? `${t(`games.closed.${closed}`)} ${t(isOffline ? "games.resultLater" : "games.gettingResult")}`
        : t(game.endsAt ? "games.offlineTimed" : "games.offline")}
    </p>
  );
}

interface VerdictProps {
  title: string;
  tone?: string;
  children: ComponentChildren;
}

/** How a game ended. It takes the focus from the controls that it replaces. */
export function Verdict({ title, tone = "", children }: VerdictProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.querySelector("h2")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <div ref={box} class={`verdict ${tone}`}>
      <h2 tabIndex={-1}>{title}</h2>
      <p>{children}</p>
    </div>
  );
}

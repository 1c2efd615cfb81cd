import type { ComponentChildren, VNode } from "preact";
import { type ErrorCode, forgetPlayer, hasCode, takesGuests, WordgamesError } from "../api";
import { type Load, useLoad } from "../state/requests";
import { t } from "../text";

/** For the codes whose `detail` speaks to programmers. */
const PLAIN_WORDS: Partial<Record<ErrorCode, string>> = {
  not_found: "This is not here. It may have expired, been deleted, or belong to someone else.",
  game_over: "The game is over.",
  not_started: "The round has not started yet. Keep this page open.",
  busy: "The server is busy. Try again in a moment.",
  rate_limited: "That was a lot at once. Wait a minute, then try again.",
  internal: "Something went wrong on the server. Try again.",
};

export function explain(error: unknown): string {
  if (!(error instanceof Error)) return "Something went wrong. Reload the page.";
  if (!(error instanceof WordgamesError)) return error.message;
  const text = (PLAIN_WORDS[error.code] ?? error.detail).replaceAll("`", "");
  const reference = error.code === "internal" ? ` (Reference: ${error.requestId})` : "";
  return text.charAt(0).toUpperCase() + text.slice(1) + reference;
}

export function ErrorNote({ error, retry }: { error: unknown; retry?(): void }): VNode | null {
  if (error === undefined) return null;
  if (hasCode(error, "unauthorized")) return <Refused />;
  return (
    <div class="note error" role="alert">
      {explain(error)}
      {retry && !hasCode(error, "not_found") && (
        <button type="button" class="small" onClick={retry}>
          {t("ui.tryAgain")}
        </button>
      )}
    </div>
  );
}

function Refused(): VNode {
  const { value: isOpen, error } = useLoad(takesGuests);
  return (
    <div class="note error" role="alert">
      {error !== undefined && explain(error)}
      {isOpen === false &&
        "This server is only open to its operator's own apps, so you cannot play on this page."}
      {isOpen && (
        <>
          The server no longer knows your player. It was deleted, or this device was signed out.
          <button type="button" class="small" onClick={forgetPlayer}>
            Start again as a new player
          </button>
        </>
      )}
    </div>
  );
}

interface LoadedProps<T> {
  load: Load<T>;
  children(value: T): ComponentChildren;
}

/** Shows what was loaded, or why it was not. */
export function Loaded<T>({ load: { value, error, reload }, children }: LoadedProps<T>): VNode {
  return (
    <>
      <ErrorNote error={error} retry={reload} />
      {value !== undefined && children(value)}
      {value === undefined && error === undefined && <p class="loading">{t("ui.loading")}</p>}
    </>
  );
}

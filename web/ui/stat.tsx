import type { VNode } from "preact";
import { useSecondsUntil } from "../state/clock";
import { rich, t } from "../text";

export function Stat({ value, label }: { value: string | number; label: string }): VNode {
  return (
    <div class="stat">
      <strong>{value}</strong> {label}
    </div>
  );
}

/** One whose value is words too, which other languages divide from its label in their own way. */
export function WordedStat({
  message,
}: {
  message: "boggle.findEveryWord" | "puzzles.untimed";
}): VNode {
  return <div class="stat">{rich(message, { value: (text) => <strong>{text}</strong> })}</div>;
}

const HURRY_SECONDS = 10;

/** "2:05", or "13:02:05". */
export function clockFace(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index > 0 ? 2 : 1, "0")).join(":");
}

/** The time left, by the server's clock. A screen reader is told once, near the end. */
export function Timer({ endsAt }: { endsAt: string }): VNode {
  const seconds = useSecondsUntil(endsAt);
  const hurry = seconds <= HURRY_SECONDS;
  return (
    <div class={hurry ? "stat timer hurry" : "stat timer"}>
      {rich("ui.timeLeft", { time: <strong role="timer">{clockFace(seconds)}</strong> })}
      <span class="unseen" aria-live="assertive">
        {hurry && t("ui.hurry")}
      </span>
    </div>
  );
}

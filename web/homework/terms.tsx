import type { VNode } from "preact";
import type { Assignment } from "../api";
import { uiOf } from "../games/registry";
import { counted } from "../ui/text";
import { when } from "../ui/when";
import { isPastDue } from "./progress";

export function Terms({ assignment }: { assignment: Assignment }): VNode {
  const { gameType, count, dueAt } = assignment;
  const { title, homework } = uiOf(gameType);
  return (
    <p class="muted">
      {counted(count, homework.unit)} of {title}.{" "}
      {dueAt ? `${isPastDue(assignment) ? "Was due" : "Due"} on ${when(dueAt)}.` : "No due date."}
    </p>
  );
}

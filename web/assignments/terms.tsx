import type { VNode } from "preact";
import type { Assignment } from "../api";
import { t } from "../text";
import { when } from "../ui/when";
import { isPastDue } from "./progress";

export function Terms({ assignment }: { assignment: Assignment }): VNode {
  const { gameType, count, dueAt } = assignment;
  const due = isPastDue(assignment) ? "pupil.wasDue" : "pupil.due";
  return (
    <p class="muted">
      {t(`pupil.${gameType}.size`, { count })}{" "}
      {dueAt ? t(due, { date: when(dueAt) }) : t("pupil.noDueDate")}
    </p>
  );
}

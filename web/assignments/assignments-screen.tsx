import type { VNode } from "preact";
import { api, session } from "../api";
import { href } from "../state/route";
import { t } from "../text";
import { PagedCard } from "../ui/paged";
import { Screen } from "../ui/screen";
import { UserText } from "../ui/text";
import { Terms } from "./terms";

export function AssignmentsScreen(): VNode {
  return (
    <Screen title={t("assignments.title")} narrow>
      {session.get() && (
        <PagedCard title={t("assignments.setByYou")} read={(from) => api().listAssignments(from)}>
          {(assignments) => (
            <ul class="rows">
              {assignments.map((assignment) => (
                <li key={assignment.id}>
                  <a href={href("homework", assignment.id, "results")}>
                    <UserText>{assignment.name}</UserText>
                  </a>
                  <Terms assignment={assignment} />
                </li>
              ))}
            </ul>
          )}
        </PagedCard>
      )}
      <section class="card">
        <p>{t("assignments.howToSet")}</p>
        <a class="button primary" href={href("lists")}>
          {t("assignments.toLists")}
        </a>
      </section>
    </Screen>
  );
}

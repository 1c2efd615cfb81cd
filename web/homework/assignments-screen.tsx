import type { VNode } from "preact";
import { api, session } from "../api";
import { href } from "../state/route";
import { PagedCard } from "../ui/paged";
import { Screen } from "../ui/screen";
import { UserText } from "../ui/text";
import { Terms } from "./terms";

export function AssignmentsScreen(): VNode {
  return (
    <Screen title="Homework" narrow>
      {session.get() && (
        <PagedCard title="Set by you" read={(from) => api().listAssignments(from)}>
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
        <p>
          To set homework, open one of your word lists and press “Set as homework”. To do homework,
          open the link that your teacher gave you.
        </p>
        <a class="button primary" href={href("lists")}>
          Go to your lists
        </a>
      </section>
    </Screen>
  );
}

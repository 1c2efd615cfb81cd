import type { VNode } from "preact";
import { type AssignmentProgress, api, hasCode } from "../api";
import { useLoad } from "../state/requests";
import { href } from "../state/route";
import { t } from "../text";
import { UserText } from "../ui/text";
import { ProgressBar } from "./next-step";
import { hasMoreToPlay, latestGame } from "./progress";

/** Forgets an assignment that has gone. */
async function readLatest(): Promise<AssignmentProgress | undefined> {
  const id = latestGame.get()?.assignment;
  try {
    return id ? await api().getAssignment(id) : undefined;
  } catch (error) {
    if (hasCode(error, "not_found")) latestGame.reset();
    throw error;
  }
}

/** The home screen's way back to an assignment that the pupil has not finished. */
export function BackToAssignment(): VNode | null {
  const { value: progress } = useLoad(readLatest);
  if (!progress || !hasMoreToPlay(progress)) return null;
  return (
    <section class="card">
      <div class="row spread">
        <div>
          <h2>
            <UserText>{progress.name}</UserText>
          </h2>
          <ProgressBar progress={progress} />
        </div>
        <a class="button primary" href={href("homework", progress.id)}>
          {t("pupil.back")}
        </a>
      </div>
    </section>
  );
}

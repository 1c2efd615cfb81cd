import type { VNode } from "preact";
import { type AssignmentProgress, hasCode } from "../api";
import { uiOf } from "../games/registry";
import { ActionButton } from "../ui/action-button";
import { counted } from "../ui/text";
import { when } from "../ui/when";
import { hasMoreToPlay, isPastDue, playNext, practise } from "./progress";

export function ProgressBar({ progress }: { progress: AssignmentProgress }): VNode {
  const { done, count, gameType } = progress;
  return (
    <label class="homework-progress">
      {done} of {counted(count, uiOf(gameType).homework.unit)} done
      <progress value={done} max={count} />
    </label>
  );
}

/** Why no more can be played, if that is so. */
export function Standstill({ progress }: { progress: AssignmentProgress }): VNode | null {
  const { done, count, dueAt, removed } = progress;
  if (done === count) return <p class="homework-done">You have finished this homework.</p>;
  if (!removed && !isPastDue(progress)) return null;
  return (
    <p class="note" role="alert">
      {removed
        ? "Your teacher removed you from this homework. Ask them what to do."
        : `It is too late to go on: this homework was due on ${when(dueAt ?? "")}.`}
    </p>
  );
}

/** `onChanged` hears of a refusal that reading the homework again will explain. */
export async function playOrExplain(
  id: string,
  onChanged: () => void,
  name?: string,
): Promise<void> {
  try {
    await playNext(id, name);
  } catch (error) {
    if (hasCode(error, "game_over", "forbidden", "not_found")) return onChanged();
    if (hasCode(error, "room_full")) {
      throw new Error("This homework is full, and has no place for you. Tell your teacher.");
    }
    throw error;
  }
}

interface Props {
  progress: AssignmentProgress;
  /** For the button that leads to the next game. */
  label: string;
  onChanged(): void;
}

/** What a pupil who has begun can do now. */
export function NextStep({ progress, label, onChanged }: Props): VNode {
  const { id, gameType, gamesToPractise } = progress;
  if (hasMoreToPlay(progress)) {
    return (
      <ActionButton class="primary" onClick={() => playOrExplain(id, onChanged)}>
        {label}
      </ActionButton>
    );
  }
  const { unit, playAgain } = uiOf(gameType).homework;
  return (
    <>
      <Standstill progress={progress} />
      {playAgain && gamesToPractise.length > 0 && (
        <>
          <ActionButton class="primary" onClick={() => practise(progress, gamesToPractise)}>
            Practise {counted(gamesToPractise.length, `missed ${unit}`)}
          </ActionButton>
          <p class="minor">Your teacher does not see your practice.</p>
        </>
      )}
    </>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Assignment, type AssignmentReport, api } from "../api";
import { uiOf } from "../games/registry";
import { ActionButton } from "../ui/action-button";
import { Choice } from "../ui/fields";
import { Table } from "../ui/table";
import { counted, UserText } from "../ui/text";

type Pupil = AssignmentReport["players"][number];

const WORDS_AT_FIRST = 10;

const missesOf = ({ done, solved }: Pupil): number => done - solved;

interface Props {
  assignment: Assignment;
  pupils: Pupil[];
  onRemoved(): void;
}

export function PupilTable({ assignment, pupils, onRemoved }: Props): VNode {
  const { id, count, gameType } = assignment;
  const [isByName, setByName] = useState(false);
  if (pupils.length === 0) return <p class="muted">Nobody has begun yet.</p>;

  const { isWonOrLost } = uiOf(gameType).homework;
  const byName = (a: Pupil, b: Pupil): number => a.name.localeCompare(b.name);
  const byNeed = (a: Pupil, b: Pupil): number =>
    (isWonOrLost ? missesOf(b) - missesOf(a) : a.solved - b.solved) ||
    b.hints - a.hints ||
    a.done - b.done;
  const finished = pupils.filter(({ done }) => done === count).length;

  return (
    <>
      <p>
        {counted(pupils.length, "pupil")} began, and {finished} finished.
      </p>
      <Choice
        label="Order"
        options={[
          [false, "Who needs help"],
          [true, "By name"],
        ]}
        value={isByName}
        onChange={setByName}
      />
      <Table
        title="Pupils"
        class="marks pupils"
        rows={[...pupils].sort((a, b) => (isByName ? 0 : byNeed(a, b)) || byName(a, b))}
        keyOf={(pupil) => pupil.id}
        columns={{
          Pupil: ({ name }) => <UserText>{name}</UserText>,
          Done: ({ done, open }) => (
            <>
              {done}/{count}
              {open > 0 && <small> 1 open</small>}
            </>
          ),
          ...(isWonOrLost
            ? { Missed: (pupil: Pupil) => <Misses count={missesOf(pupil)} /> }
            : { Words: ({ solved }: Pupil) => solved, Score: ({ score }: Pupil) => score }),
          Hints: ({ hints }) => hints,
          Remove: (pupil) => (
            <ActionButton
              class="small danger"
              question={`Remove ${pupil.name}? Their results will go, and they cannot carry on.`}
              onClick={() => api().removePupil(id, pupil.id).then(onRemoved)}
            >
              <span aria-hidden="true">✕</span>
              <span class="unseen">Remove {pupil.name}</span>
            </ActionButton>
          ),
        }}
      />
    </>
  );
}

function Misses({ count }: { count: number }): VNode {
  return count > 0 ? <strong class="danger">{count}</strong> : <span>0</span>;
}

export function HardestWords({ words }: Pick<AssignmentReport, "words">): VNode | null {
  const [showsAll, setShowsAll] = useState(false);
  const played = words.filter(({ attempts }) => attempts > 0);
  if (played.length === 0) return null;
  const shown = showsAll ? played : played.slice(0, WORDS_AT_FIRST);
  return (
    <section class="card tight">
      <h2>Hardest words</h2>
      <Table
        title="Hardest words"
        class="marks"
        rows={shown}
        keyOf={({ word }) => word}
        columns={{
          Word: ({ word, spelling }) => <UserText>{spelling ?? word}</UserText>,
          Played: ({ attempts }) => attempts,
          Missed: ({ attempts, solved }) => <Misses count={attempts - solved} />,
        }}
      />
      {shown.length < played.length && (
        <button type="button" onClick={() => setShowsAll(true)}>
          Show {played.length - shown.length} more
        </button>
      )}
    </section>
  );
}

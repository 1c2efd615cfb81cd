import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Assignment, type AssignmentReport, api } from "../api";
import { uiOf } from "../games/registry";
import { locale, t } from "../text";
import { ActionButton } from "../ui/action-button";
import { Choice } from "../ui/fields";
import { Table } from "../ui/table";
import { UserText } from "../ui/text";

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
  if (pupils.length === 0) return <p class="muted">{t("assignments.nobodyYet")}</p>;

  const { isWonOrLost } = uiOf(gameType).assignment;
  const byName = (a: Pupil, b: Pupil): number => a.name.localeCompare(b.name, locale());
  const byNeed = (a: Pupil, b: Pupil): number =>
    (isWonOrLost ? missesOf(b) - missesOf(a) : a.solved - b.solved) ||
    b.hints - a.hints ||
    a.done - b.done;
  const finished = pupils.filter(({ done }) => done === count).length;

  return (
    <>
      <p>{t("assignments.turnout", { count: pupils.length, finished })}</p>
      <Choice
        label={t("assignments.order")}
        options={[
          [false, t("assignments.byNeed")],
          [true, t("assignments.byName")],
        ]}
        value={isByName}
        onChange={setByName}
      />
      <Table
        title={t("assignments.pupils")}
        class="marks pupils"
        rows={[...pupils].sort((a, b) => (isByName ? 0 : byNeed(a, b)) || byName(a, b))}
        keyOf={(pupil) => pupil.id}
        columns={{
          [t("assignments.column.pupil")]: ({ name }) => <UserText>{name}</UserText>,
          [t("assignments.column.done")]: ({ done, open }) => (
            <>
              {done}/{count}
              {open > 0 && <small> {t("assignments.oneOpen")}</small>}
            </>
          ),
          ...(isWonOrLost
            ? {
                [t("assignments.column.missed")]: (pupil: Pupil) => (
                  <Misses count={missesOf(pupil)} />
                ),
              }
            : {
                [t("assignments.column.words")]: ({ solved }: Pupil) => solved,
                [t("assignments.column.score")]: ({ score }: Pupil) => score,
              }),
          [t("assignments.column.hints")]: ({ hints }) => hints,
          [t("assignments.column.remove")]: (pupil) => (
            <ActionButton
              class="small danger"
              question={t("assignments.removeQuestion", { name: pupil.name })}
              onClick={() => api().removePupil(id, pupil.id).then(onRemoved)}
            >
              <span aria-hidden="true">✕</span>
              <span class="unseen">{t("assignments.removePupil", { name: pupil.name })}</span>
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
      <h2>{t("assignments.hardestWords")}</h2>
      <Table
        title={t("assignments.hardestWords")}
        class="marks"
        rows={shown}
        keyOf={({ word }) => word}
        columns={{
          [t("assignments.column.word")]: ({ word, spelling }) => (
            <UserText>{spelling ?? word}</UserText>
          ),
          [t("assignments.column.played")]: ({ attempts }) => attempts,
          [t("assignments.column.missed")]: ({ attempts, solved }) => (
            <Misses count={attempts - solved} />
          ),
        }}
      />
      {shown.length < played.length && (
        <button type="button" onClick={() => setShowsAll(true)}>
          {t("assignments.showMore", { count: played.length - shown.length })}
        </button>
      )}
    </section>
  );
}

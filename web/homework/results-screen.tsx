import type { VNode } from "preact";
import { type Assignment, api, hasCode } from "../api";
import { KeyNudge } from "../home/key-nudge";
import { LinkToShare } from "../rooms/invitation";
import { QrCode } from "../rooms/qr-code";
import { useLoad } from "../state/requests";
import { fullAddress, goInstead, href } from "../state/route";
import { ActionButton } from "../ui/action-button";
import { Loaded } from "../ui/errors";
import { saveFile } from "../ui/save-file";
import { Screen } from "../ui/screen";
import { when } from "../ui/when";
import { HardestWords, PupilTable } from "./report-tables";
import { Terms } from "./terms";

export function ResultsScreen({ id }: { id: string }): VNode {
  const load = useLoad(() => api().getAssignment(id));
  return (
    <Screen
      title={load.value?.name ?? "Homework"}
      aside={<a href={href("homework")}>All your homework</a>}
    >
      <Loaded load={load}>
        {(assignment) =>
          assignment.isOwner ? (
            <div class="beside">
              <Handout assignment={assignment} />
              <Results assignment={assignment} />
            </div>
          ) : (
            <p class="note">
              Only the teacher who set this homework can see its results.
              <a href={href("homework", id)}>Do the homework</a>
            </p>
          )
        }
      </Loaded>
    </Screen>
  );
}

function Handout({ assignment }: { assignment: Assignment }): VNode {
  const { id, expiresAt } = assignment;
  const address = fullAddress("homework", id);

  async function remove(): Promise<void> {
    try {
      await api().deleteAssignment(id);
    } catch (error) {
      if (!hasCode(error, "not_found")) throw error;
    }
    goInstead("homework");
  }

  return (
    <div class="stack">
      <section class="card">
        <h2>Give your pupils this link</h2>
        <Terms assignment={assignment} />
        <div class="invitation">
          <QrCode address={address} label="QR code of the link" />
        </div>
        <LinkToShare address={address} />
        <p class="minor">
          The homework and its results expire on {when(expiresAt)}. Download them before then.
        </p>
        <div class="row">
          <ActionButton
            class="small danger"
            question="Delete this homework? Its link, its results and the pupils' games will go."
            onClick={remove}
          >
            Delete the homework
          </ActionButton>
        </div>
      </section>
      <KeyNudge />
    </div>
  );
}

function Results({ assignment }: { assignment: Assignment }): VNode {
  const { id, name } = assignment;
  const load = useLoad(() => api().getAssignmentReport(id));
  const download = async (): Promise<void> =>
    saveFile(`${name}.csv`, await api().downloadAssignmentReport(id));
  return (
    <div class="stack">
      <section class="card">
        <div class="row spread">
          <h2>Pupils</h2>
          <div class="row">
            <button type="button" class="small" onClick={load.reload}>
              Refresh
            </button>
            <ActionButton class="small" onClick={download}>
              Download as CSV
            </ActionButton>
          </div>
        </div>
        <Loaded load={load}>
          {({ players }) => (
            <PupilTable assignment={assignment} pupils={players} onRemoved={load.reload} />
          )}
        </Loaded>
      </section>
      {load.value && <HardestWords words={load.value.words} />}
    </div>
  );
}
